from pymunk import Vec2d

from doppleganger.client.devtools.shots.quest_situations import at_step
from doppleganger.client.hud.minimap import pins
from doppleganger.core.isometric import to_tiles
from doppleganger.world.monsters import rouse, spawn
from tests.client.test_crew import shown_text


def test_the_tracker_shows_each_step_and_gives_way_to_a_fight(player):
    screen = at_step("vacancy", 1, player.shell)
    scene, tracker = screen.session.scene, screen.hud.tracker
    text, box = shown_text(player), tracker.box()
    assert ("Put the ghost" in text, "/12" in text, "Gather ghost iron 0/3" in text) == (True, True, True)
    assert [pin for pin, _ in pins(scene)].count("quest") == 1
    assert box.right < player.shell.ui.canvas.box.centre_x - 150
    crab = spawn(scene.world, "crab", scene.world.captain.at, pack=99)
    rouse(scene.world, crab)
    screen.hud.update(0.2)
    assert "Gather" not in shown_text(player)
    box = tracker.box()
    crab.at += to_tiles(Vec2d(box.centre_x, box.bottom) - scene.camera.on_canvas(crab.at))
    screen.hud.update(0.2)
    assert tracker.box() is None
