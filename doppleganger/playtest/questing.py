"""How the bot does quests, from the tracker's objectives and the marks on the maps. It knows none by name."""

from collections import Counter
from collections.abc import Container

from pymunk import Vec2d

from doppleganger.campaign.objectives import Objective
from doppleganger.campaign.quests import offers_a_quest, steps_done
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Cast, Command, WalkTo
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import Perception, is_walk_in_view
from doppleganger.world.actors import Enemy
from doppleganger.world.quests.marks import QuestMark, quest_marks
from doppleganger.world.quests.sites import stands_on

_PATIENCE = ticks(150)
"""The bot gives a step up after this long on it, fights aside, so that none can hold it for good."""
_A_TRY = _PATIENCE // 4
"""A trip to a step, or a try at protecting, costs this much patience."""
_MARK_APPEARS = ticks(0.5)
"""A new step is marked a moment after the last is done, and must not be given up meanwhile."""
_WAITS_FOR_RAIDERS = ticks(4)
_ON_THE_SPOT, _BY_THE_WARD, _RAISES_WITHIN, _GUARDS_WITHIN = 0.4, 2.0, 3.0, 6.0


class QuestPlanner:
    def __init__(self, game: Game, route: Container[str], between_clicks: int) -> None:
        self._game, self._route, self._between_clicks = game, route, between_clicks
        self._spent: Counter[tuple[str, int]] = Counter()
        self._pursued: Vec2d | None = None
        self._defence: object = None
        self._guarded_at = self._waits_since = 0
        self._pursued_at = -_MARK_APPEARS

    def next_zone(self) -> str | None:
        """Return a zone that has been cleared and that a quest leads back to. The rest lie on the way."""
        cleared = self._game.progress.cleared
        zones = (each.zone for each in self._objectives())
        return next((zone for zone in zones if zone and zone in cleared and zone in self._route), None)

    def calls_aboard(self) -> bool:
        return any(each.zone == self._game.content.islands.ship.id for each in self._objectives())

    def hunts_here(self) -> bool:
        """Tell whether a quest wants kills in this zone, and some of that kind are left."""
        world = self._game.world
        wanted = {each.step.enemy for each in self._objectives() if each.step and each.zone == world.zone.id}
        return any(enemy.kind_id in wanted for enemy in world.enemies)

    def worth_leaving_the_ward_for(self, enemies: list[Enemy]) -> list[Enemy]:
        """While it guards something, the bot lets no other fight draw it away."""
        if (defence := self._game.world.questing.defence) is None:
            return enemies
        return [
            each for each in enemies if each in defence.raiders or each.gap_to(defence.ward) <= _GUARDS_WITHIN
        ]

    def set_sail_for(self, zone: str) -> None:
        for each in self._objectives() if zone in self._game.progress.cleared else ():
            self._spent[each.quest, each.number] += _A_TRY * (each.zone == zone)

    def give_up_here(self) -> None:
        """Drop the steps that lead to this zone, where there is nothing left to do for them."""
        for each in self._objectives():
            if each.zone == self._game.world.zone.id:
                self._spent[each.quest, each.number] = _PATIENCE

    def pursue(self, perception: Perception, navigator: Navigator, *, thorough: bool) -> list[Command] | None:
        """Return None if there is nothing to do. Unless `thorough`, only what is in sight is done."""
        world = self._game.world
        if (asking := self._ask_for_quests(perception, navigator)) is not None:
            return asking
        marks = [mark for mark in quest_marks(world) if self._spent[self._step_of(mark)] < _PATIENCE]
        at_hand = [
            mark
            for mark in marks
            if thorough
            or mark.asks == "guard"
            or mark.at == self._pursued
            or (perception.on_screen(mark.at) and perception.ground.connects(world.captain.at, mark.at))
        ]
        if not at_hand:
            self._pursued = None
            return [] if self._game.progress.ticks < self._pursued_at + _MARK_APPEARS else None
        # The bot keeps to one mark, or it would waver between two that are equally near.
        mark = min(
            at_hand, key=lambda each: (each.at != self._pursued, each.at.get_distance(world.captain.at))
        )
        self._spent[self._step_of(mark)] += self._between_clicks
        self._pursued, self._pursued_at = mark.at, self._game.progress.ticks
        if mark.thing:
            return navigator.use(mark.thing)
        if mark.asks == "guard":
            return self._guard(mark, navigator)
        return self._stand([each for each in marks if each.quest == mark.quest], navigator)

    def _objectives(self) -> list[Objective]:
        return [each for each in self._game.objectives if self._spent[each.quest, each.number] < _PATIENCE]

    def _step_of(self, mark: QuestMark) -> tuple[str, int]:
        return mark.quest, steps_done(self._game.campaign, mark.quest)

    def _ask_for_quests(self, perception: Perception, navigator: Navigator) -> list[Command] | None:
        """Talk to whoever is marked as having a quest."""
        game = self._game
        for thing in (game.world.usable if game.aboard else perception.things)(ThingKind.PERSON):
            person = thing.person or ""
            if offers_a_quest(game.campaign, person) and self._spent[person, -1] < _A_TRY // 2:
                self._spent[person, -1] += self._between_clicks
                return navigator.use(thing)
        return None

    def _guard(self, mark: QuestMark, navigator: Navigator) -> list[Command]:
        world = self._game.world
        if world.questing.defence is not self._defence:
            self._defence = world.questing.defence
            self._spent[self._step_of(mark)] += _A_TRY
        if world.tick - self._guarded_at != self._between_clicks:
            self._waits_since = world.tick
        self._guarded_at, defence = world.tick, world.questing.defence
        # A raider that never comes into sight is shooting from beyond it, and the minimap pins it.
        raider = next((each for each in defence.raiders if each.alive), None) if defence else None
        if raider and world.tick - self._waits_since > _WAITS_FOR_RAIDERS:
            return navigator.head_for(raider.at)
        return (
            [] if world.captain.at.get_distance(mark.at) <= _BY_THE_WARD else self._walk(mark.at, navigator)
        )

    def _stand(self, marks: list[QuestMark], navigator: Navigator) -> list[Command]:
        """The ghost goes first. If it stands elsewhere, a swap from its site puts it there."""
        world = self._game.world
        hers, ghosts = ([mark.at for mark in marks if mark.asks == asks] for asks in ("captain", "ghost"))
        if ghosts and not stands_on(world.ghost, ghosts):
            keys, skill = world.campaign.progress.skill_keys, world.rules.tuning.start_skill
            distance = world.captain.at.get_distance(ghosts[0])
            can_raise = not world.ghost and distance <= _RAISES_WITHIN and is_walk_in_view(world, ghosts[0])
            if (can_raise or distance <= _ON_THE_SPOT) and skill in keys:
                return [Cast(keys.index(skill), ghosts[0])]
            return self._walk(ghosts[0], navigator)
        return self._walk(hers[0], navigator) if hers and not stands_on(world.captain, hers) else []

    def _walk(self, spot: Vec2d, navigator: Navigator) -> list[Command]:
        if not is_walk_in_view(self._game.world, spot):
            return navigator.head_for(spot)
        navigator.stop()
        return [WalkTo(spot)]
