"""The bottom of the HUD: health and mana, the skill and potion keys, and timed effects."""

import math
from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import GOLD, NIGHT, WHITE, Colour
from doppleganger.client.drawing.sprites import looped, sprite
from doppleganger.client.hud.timed_effects import draw_timed_effects
from doppleganger.client.input.actions import POTION_ACTIONS, SKILL_ACTIONS
from doppleganger.client.play.session import Session
from doppleganger.client.ui.descriptions import comparison, skill_lines
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import item_icon, skill_icon
from doppleganger.content.binds import Bind, Pool
from doppleganger.core.clock import TICK
from doppleganger.core.commands import Drink
from doppleganger.core.items import Item
from doppleganger.world.abilities.formulas import holds
from doppleganger.world.abilities.skills import ability_of
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.abilities.use import cooldown_of, mana_cost, preview_context
from stats import Sheet

WIDTH, HEIGHT = 222, 46
GLOBE = 64
_LIQUID_TOP, _LIQUID_DEPTH = 3, 42
"""The globe's frame leaves these rows of the liquid in sight."""
_PITCH = SLOT + 2
_GAP_BEFORE_POTIONS = 8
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
    first = first.moved(len(SKILL_ACTIONS) * _PITCH + _GAP_BEFORE_POTIONS, 0)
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
    canvas.draw(sprite("ui/globe.frame"), x, y)
    amount = ui.say.whole_points(sheet, stat)
    ui.text(f"{amount}/{pool.maximum:.0f}", x, y - 7, WHITE, BODY_OUTLINED, "centre")
    if ui.hotspots.add(f"globe/{name}", whole):
        ui.tooltip = ui.say.explanation(sheet.explain(stat))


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
        usable = captain.mana.current >= mana_cost(world, context, ability) and holds(
            world, context, ability.if_
        )
        tint = WHITE if usable or charged else _UNAFFORDABLE
        if ui.slot(f"skill_key/{key}", box, icon, open_skills, tint=tint, selected=charged):
            ui.tooltip = skill_lines(ui.say, world.campaign, skill)
        if waiting := captain.ticks_until_ready(granted.id, world.tick):
            face = box.inset(3)
            shade = math.ceil(face.height * min(1, waiting / max(cooldown_of(world, context, ability), 1)))
            ui.canvas.fill(Box(face.x, face.bottom - shade, face.width, shade), NIGHT.faded(0.75))
            ui.text(str(math.ceil(waiting * TICK)), box.centre_x, box.y + 9, WHITE, BODY_OUTLINED, "centre")
    ui.keycap(SKILL_ACTIONS[key], box.centre_x, box.y - 9)


def _draw_potion(ui: Ui, session: Session, key: int, box: Box) -> None:
    campaign, potion = session.game.campaign, session.game.progress.potion_keys[key]
    if potion is None:
        ui.slot(f"potion_key/{key}", box, None)
    else:
        icon, count = item_icon(campaign.rules, potion), campaign.drinks_of(potion)
        drink = partial(session.submit, Drink(potion))
        if ui.slot(f"potion_key/{key}", box, icon, drink, count=count, tint=WHITE if count else _SPENT):
            ui.tooltip = comparison(ui.say, campaign, Item(id=potion))
    ui.keycap(POTION_ACTIONS[key], box.centre_x, box.y - 9)
