"""The bottom of the HUD: health and mana, the skill, sidestep and potion keys, and timed effects."""

import math
from functools import partial

from doppleganger.campaign.potions import are_potions_forbidden
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED, HEADING_OUTLINED
from doppleganger.client.drawing.palette import FAINT, GHOST, GOLD, NIGHT, WHITE, WORSE, Colour
from doppleganger.client.drawing.sprites import looped, sprite
from doppleganger.client.hud.timed_effects import draw_timed_effects
from doppleganger.client.input.actions import POTION_ACTIONS, SKILL_ACTIONS
from doppleganger.client.play.session import Session
from doppleganger.client.ui.descriptions import comparison, skill_lines
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import Line, item_icon, skill_icon
from doppleganger.content.binds import Bind, Pool, bound
from doppleganger.core.clock import TICK
from doppleganger.core.commands import Drink
from doppleganger.core.errors import Reason
from doppleganger.core.items import Item
from doppleganger.saves.controls import Control
from doppleganger.world.abilities.formulas import holds
from doppleganger.world.abilities.skills import ability_of
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.abilities.use import cooldown_of, preview_context, why_unaffordable, why_unusable
from doppleganger.world.loadout import GrantedAbility
from doppleganger.world.state import World
from stats import Sheet

WIDTH, HEIGHT = 254, 46
GLOBE = 64
_LIQUID_TOP, _LIQUID_DEPTH = 3, 42
"""The globe's frame leaves these rows of the liquid in sight."""
_PITCH = SLOT + 2
_GAP = 4
_LONG_KEYCAP = 46
_UNAFFORDABLE = Colour(0.4, 0.45, 0.8)
_SPENT = Colour(0.5, 0.5, 0.5, 0.6)


def tray_box(window: Box) -> Box:
    return Box(window.centre_x - WIDTH // 2, window.bottom - HEIGHT, WIDTH, HEIGHT)


def draw_tray(ui: Ui, session: Session, open_skills: Action) -> None:
    box, sheet = tray_box(ui.canvas.box), session.game.campaign.sheet
    ui.hotspots.add("tray", box)
    ui.frame("tray", box)
    _draw_globe(ui, "health", sheet, Bind.HEALTH, box.x - GLOBE // 2 + 4, box.bottom - GLOBE // 2)
    _draw_globe(ui, "mana", sheet, Bind.MANA, box.right + GLOBE // 2 - 4, box.bottom - GLOBE // 2)
    first = Box(box.x + 12, box.y + 8, SLOT, SLOT)
    for key in range(len(SKILL_ACTIONS)):
        _draw_skill(ui, session, key, first.moved(key * _PITCH, 0), open_skills)
    first = first.moved(len(SKILL_ACTIONS) * _PITCH + _GAP, 0)
    _draw_sidestep(ui, session.game.world, first)
    first = first.moved(_PITCH + _GAP, 0)
    for key in range(len(POTION_ACTIONS)):
        _draw_potion(ui, session, key, first.moved(key * _PITCH, 0))
    share = sheet.experience / sheet.experience_needed if sheet.experience_needed else 1
    ui.bar(Box(box.x + 12, box.bottom - 7, box.width - 24, 5), share, GOLD)
    draw_timed_effects(ui, session.game.world, box.right + GLOBE, box.bottom)


def _draw_globe(ui: Ui, name: str, sheet: Sheet, bind: Bind, x: int, y: int) -> None:
    pool, stat = Pool(sheet, bind), sheet.pack.binds[bind]
    liquid, canvas = looped(f"ui/globe.{name}", ui.seconds * 0.8), ui.canvas
    whole, dry = liquid.box_at(x, y), _LIQUID_TOP + round(_LIQUID_DEPTH * (1 - pool.share))
    canvas.draw(sprite("ui/globe.empty"), x, y)
    if pool.share:
        wet = Box(0, dry, whole.width, whole.height - dry)
        canvas.draw_part(liquid, wet, wet.moved(whole.x, whole.y))
    reserve = min(bound(sheet, Bind.MANA_RESERVE), pool.maximum) if bind is Bind.MANA else 0
    if reserve > 0:
        _draw_reserve(ui, whole, reserve / pool.maximum, dry)
    canvas.draw(sprite("ui/globe.frame"), x, y)
    amount = ui.say.whole_points(sheet, stat)
    ui.text(f"{amount}/{pool.maximum:.0f}", x, y - 7, WHITE, BODY_OUTLINED, "centre")
    if ui.hotspots.add(f"globe/{name}", whole):
        kept = [Line(ui.say("hud/mana_reserve", mana=ui.say.figure(reserve)), GHOST)] if reserve > 0 else []
        ui.tooltip = [*ui.say.explanation(sheet.explain(stat)), *kept]


def _draw_reserve(ui: Ui, liquid: Box, share: float, dry: int) -> None:
    """The ring's share of the mana has the ghost's colour, under a line that stays when it is spent."""
    radius = _LIQUID_DEPTH / 2
    line = min(round(_LIQUID_DEPTH * (1 - share)), _LIQUID_DEPTH - 2)
    for row in range(line, _LIQUID_DEPTH):
        half = math.ceil(math.sqrt(radius**2 - (row + 0.5 - radius) ** 2)) + 1
        if row == line or _LIQUID_TOP + row >= dry:
            strip = Box(liquid.centre_x - half, liquid.y + _LIQUID_TOP + row, 2 * half, 1)
            ui.canvas.fill(strip, GHOST.faded(1 if row == line else 0.6))
            if row == line:
                ui.canvas.fill(strip.moved(0, -1), NIGHT)


def _draw_skill(ui: Ui, session: Session, key: int, box: Box, open_skills: Action) -> None:
    world, skill = session.game.world, session.game.progress.skill_keys[key]
    if skill is None or (granted := ability_of(world, skill)) is None:
        ui.slot(f"skill_key/{key}", box, None, open_skills)
    else:
        captain, ability = world.captain, granted.ability
        context = preview_context(world, captain, granted, captain.at)
        icon = sprite(f"skill/{ability.icon}") if ability.icon else skill_icon(world.rules, skill)
        charged = any(
            each.kind.spent_by and each.context.granter == skill
            for each in statuses_of(world, captain).values()
        )
        usable = holds(world, context, ability.if_) and not why_unaffordable(world, context, ability)
        if world.captor and why_unusable(world, captain, granted, captain.at) is Reason.GHOST_SWALLOWED:
            usable = False
        tint = WHITE if usable or charged else _UNAFFORDABLE
        if ui.slot(f"skill_key/{key}", box, icon, open_skills, tint=tint, selected=charged):
            ui.tooltip = skill_lines(ui.say, world.campaign, skill)
        _draw_cooldown(ui, world, granted, box)
    ui.keycap(SKILL_ACTIONS[key], box.centre_x, box.y - 9)


def _draw_sidestep(ui: Ui, world: World, box: Box) -> None:
    """If another control has taken its key, it shows a warning in place of the key."""
    granted, winner = world.captain.loadout.sidestep, ui.settings.control_on_key_of(Control.SIDESTEP)
    if granted is None:
        ui.slot("sidestep", box, None)
        return
    has_its_key = winner is Control.SIDESTEP
    icon = sprite(f"skill/{granted.ability.icon or 'sidestep'}")
    if ui.slot("sidestep", box, icon, tint=WHITE if has_its_key else _SPENT):
        context = preview_context(world, world.captain, granted, world.captain.at)
        seconds = ui.say.figure(cooldown_of(world, context, granted.ability) * TICK)
        taken = ui.say("hud/key_taken", key=ui.key_label(winner), control=ui.say(f"control/{winner}"))
        ui.tooltip = [
            Line(ui.say.name(granted.id), GOLD),
            Line(ui.say("hud/cooldown", seconds=seconds), FAINT),
            Line(ui.say.description(granted.id)) if has_its_key else Line(taken, WORSE),
        ]
    _draw_cooldown(ui, world, granted, box)
    if has_its_key:
        ui.keycap(Control.SIDESTEP, box.centre_x, box.y - 9, _LONG_KEYCAP)
    else:
        ui.text("!", box.centre_x, box.y - 10, WORSE, HEADING_OUTLINED, "centre")


def _draw_cooldown(ui: Ui, world: World, granted: GrantedAbility, box: Box) -> None:
    captain = world.captain
    if waiting := captain.ticks_until_ready(granted.id, world.tick):
        cooldown = cooldown_of(world, preview_context(world, captain, granted, captain.at), granted.ability)
        face = box.inset(3)
        shade = math.ceil(face.height * min(1, waiting / max(cooldown, 1)))
        ui.canvas.fill(Box(face.x, face.bottom - shade, face.width, shade), NIGHT.faded(0.75))
        ui.text(str(math.ceil(waiting * TICK)), box.centre_x, box.y + 9, WHITE, BODY_OUTLINED, "centre")


def _draw_potion(ui: Ui, session: Session, key: int, box: Box) -> None:
    campaign, potion = session.game.campaign, session.game.progress.potion_keys[key]
    if potion is None:
        ui.slot(f"potion_key/{key}", box, None)
    elif are_potions_forbidden(campaign):
        if ui.slot(f"potion_key/{key}", box, item_icon(campaign.rules, potion), tint=_SPENT):
            ui.tooltip = [Line(ui.say.name(potion), GOLD), Line(ui.say("refused/omen_forbids"), WORSE)]
        ui.canvas.draw(sprite("mark/forbidden"), box.centre_x, box.centre_y)
    else:
        icon, count = item_icon(campaign.rules, potion), campaign.drinks_of(potion)
        drink = partial(session.submit, Drink(potion))
        if ui.slot(f"potion_key/{key}", box, icon, drink, count=count, tint=WHITE if count else _SPENT):
            ui.tooltip = comparison(ui.say, campaign, Item(id=potion))
    ui.keycap(POTION_ACTIONS[key], box.centre_x, box.y - 9)
