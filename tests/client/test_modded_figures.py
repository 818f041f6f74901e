"""Whatever a mod has a figure do can be drawn."""

from doppleganger.core.events import AbilityUsed
from doppleganger.game.content import load_content
from doppleganger.world.actors import Dummy
from tests.modding import ability, do, write_mod


def test_a_figure_with_no_spin_keeps_its_pose(launch, tmp_path):
    twirl = ability("twirl", do("protect"), Animation="spin")
    mod = write_mod(tmp_path / "mod", abilities=[twirl], characters=[{"Id": "dummy", "Abilities": ["twirl"]}])
    player = launch(content=load_content(mod))
    player.start_new_game()
    world, figures = player.game.world, player.session.scene.figures
    dummy = next(actor for actor in world.actors.values() if isinstance(actor, Dummy))
    before = figures.picture_of(dummy)[0]
    figures.notice(AbilityUsed(dummy.id, "twirl", "dummy", charged=False))
    assert figures.picture_of(dummy)[0] is before
