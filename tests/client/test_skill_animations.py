"""Each skill shows its own animation, and summoned spirits are drawn."""

import pytest
from pymunk import Vec2d

from doppleganger.client.drawing.sprites import frames
from doppleganger.client.scene.poses import facing_name
from doppleganger.client.screens.title import start_playing
from doppleganger.content.art_index import looks
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import AssignSkill, Cast
from doppleganger.world.abilities.use import use
from doppleganger.world.loadout import grant
from tests.arena import START, Play
from tests.modding import ability, damage, do, enemy, modded_rules, skill_for

SPIRITS = ("twin", "twin_gunner", "twin_guard", "wisp")
AIM = START + Vec2d(4, 0)
ABILITIES = [
    ability("at_once", do("protect"), Animation="heft"),
    ability("wound_up", do("protect"), Animation="hurl", Windup=0.2, Recovery=0.02),
    ability("jump", do("dash", Tiles=4), Animation="leap"),
    ability("slow_jump", do("dash", Tiles=4), Animation="leap", Windup=0.2, Recovery=0.6),
    ability("jump_back", do("dash", Tiles=3, Backward=True), Animation="recoil"),
    ability("borrowed", do("protect"), Animation="bite", Tags=["melee"]),
    ability("plain_blow", do("protect"), Tags=["melee"], Windup=0.1),
    *(ability(f"call_{look}", do("summon", Enemy=f"test_{look}"), Animation="beckon") for look in SPIRITS),
    ability("spirit_blow", do("area", damage(), Radius=1)),
]


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    return modded_rules(
        tmp_path_factory,
        abilities=ABILITIES,
        skills=[skill_for(each["Id"]) for each in ABILITIES[:-1]],
        enemies=[enemy(f"test_{look}", "spirit_blow", Look=look) for look in SPIRITS],
    )


@pytest.fixture
def play(modded, launch, tmp_path):
    play = Play.in_arena(modded, tmp_path / "islands")
    play.player = launch(content=play.game.content)
    start_playing(play.player.shell, play.game, slot=1)
    return play


def press(play, name):
    play.game.campaign.grant(f"{name}_skill")
    play.player.session.submit(AssignSkill(0, f"{name}_skill"))
    play.player.session.submit(Cast(0, AIM))


def film(play, seconds, actor=None):
    """Her frame and her place, tick by tick."""
    actor, reel = actor or play.captain, []
    for _ in range(ticks(seconds)):
        play.player.look()
        reel.append((play.player.session.scene.figures.picture_of(actor)[0], actor.at))
        play.player.window.on_update(TICK)
    return reel


def in_order(reel, *animations):
    """The frames of those animations that the reel shows, without those that only repeat the last."""
    wanted = [frame for name in animations for frame in frames(f"captain/{name}/se")]
    shown = [wanted.index(frame) for frame, _ in reel if frame in wanted]
    return [number for at, number in enumerate(shown) if not at or number != shown[at - 1]], len(wanted)


@pytest.mark.parametrize(
    ("name", "animations"),
    [
        ("at_once", ["heft.strike"]),
        ("wound_up", ["hurl.windup", "hurl.strike"]),
        ("jump", ["leap.strike"]),
        ("slow_jump", ["leap.windup", "leap.strike"]),
        ("jump_back", ["recoil.strike"]),
        ("borrowed", ["backslash.strike"]),
    ],
)
def test_every_frame_is_shown_once_and_then_she_stands(play, name, animations):
    press(play, name)
    reel = film(play, 1.3)
    shown, count = in_order(reel, *animations)
    assert shown == list(range(count))
    assert reel[-1][0] in frames("captain/idle/se")


def test_she_is_in_the_air_in_the_middle_of_a_leap_and_lands_where_it_ends(play):
    press(play, "jump")
    reel = film(play, 0.6)
    midway = min(reel, key=lambda each: each[1].get_distance(START + Vec2d(2, 0)))[0]
    assert midway.anchor_y - midway.height > 20
    landed = next(at for frame, at in reel if frame is frames("captain/leap.strike/se")[-1])
    assert landed.get_distance(AIM) < 0.1


def test_a_usual_attack_does_not_hide_a_skill(play):
    press(play, "at_once")
    press(play, "plain_blow")
    assert play.captain.casting
    assert in_order(film(play, 0.5), "heft.strike") == ([0, 1, 2, 3], 4)


def test_the_ghost_whirls_too(play):
    ghost = play.raise_ghost(Vec2d(2, 0))
    whirling = next(name for name, each in play.world.library.abilities.items() if each.animation == "whirl")
    use(play.world, ghost, grant(play.world.library, whirling, "test"), AIM, instant=True)
    shown = {frame for frame, _ in film(play, 0.5, ghost)}
    assert shown >= set(frames(f"ghost/whirl.strike/{facing_name(ghost.facing)}"))


@pytest.mark.parametrize("look", SPIRITS)
def test_a_summoned_spirit_is_drawn_as_it_walks_and_fights(play, look):
    play.dummy(Vec2d(-3, 0))
    press(play, f"call_{look}")
    shown = set()
    for _ in range(40):
        play.player.wait(0.1)
        shown |= {each.frame for each in play.player.session.scene.figures.shown}
    for animation in ("walk", "attack.windup", "attack.strike"):
        named = f"{look}/{animation}/"
        assert any(shown.intersection(frames(named + facing)) for facing in looks(named)), animation
