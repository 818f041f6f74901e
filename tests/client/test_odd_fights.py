"""The window can show whatever happens in a fight, however unlikely."""

from pymunk import Vec2d

from doppleganger.core.commands import Console
from doppleganger.core.events import AbilityUsed, Dodged
from doppleganger.game.content import load_content
from doppleganger.world.actors import Dummy
from tests.modding import ability, do, write_mod


def test_a_hit_in_the_tick_in_which_the_captain_leaves_is_heard_in_the_zone_that_she_left(player):
    player.start_new_game()
    game = player.game
    player.session.submit(Console("teleport caribbean/1", Vec2d.zero()))
    world, heard = game.world, []
    player.session.listeners.append(heard.append)
    world.emit(Dodged(world.enemies[-1].id))
    player.session.submit(Console("teleport ship/1", Vec2d.zero()))
    assert (game.aboard, Dodged in map(type, heard)) == (True, True)


def test_a_figure_with_no_whirl_keeps_its_pose(launch, tmp_path):
    twirl = ability("twirl", do("protect"), Animation="whirl")
    mod = write_mod(tmp_path / "mod", abilities=[twirl], characters=[{"Id": "dummy", "Abilities": ["twirl"]}])
    player = launch(content=load_content(mod))
    player.start_new_game()
    world, figures = player.game.world, player.session.scene.figures
    dummy = next(actor for actor in world.actors.values() if isinstance(actor, Dummy))
    before = figures.picture_of(dummy)[0]
    figures.notice(AbilityUsed(dummy.id, "twirl", "dummy", charged=False))
    assert figures.picture_of(dummy)[0] is before
