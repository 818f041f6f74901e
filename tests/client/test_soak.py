"""Random clicks, keys, resizes and changes of focus, for longer with `SOAK_MINUTES=N`."""

import os
import shutil
import time
from itertools import count
from random import Random

from pymunk import Vec2d

from doppleganger.client.screens.play import PlayScreen
from doppleganger.saves import slots
from doppleganger.saves.format import SavedGame, read_as
from tests.client.player import LEFT, RIGHT
from tests.soak.test_rules import LATE_GAME, check_the_campaign

KEYS = [
    *"qwer12ikcjyoasd",
    "Tab",
    "Escape",
    "Return",
    "space",
    "Up",
    "Down",
    "Left",
    "Right",
    "F1",
    "F2",
    "F3",
    "F4",
    "F5",
    "F6",
]
SIZES = [(1280, 720), (640, 360), (1001, 777), (1400, 500), (700, 880)]


def resize(window, size):
    """It waits for the system's answer, or the next click could be aimed outside the window."""
    window.set_size(*size)
    for _ in range(5):
        window.dispatch_events()
        time.sleep(0.05)
    window.dispatch_events()


def do_something(player, rng):
    window, roll = player.window, rng.random()
    canvas, spots = (
        window.picture.box,
        [name for name, spot in player.shell.ui.hotspots.shown.items() if spot.click],
    )
    anywhere = Vec2d(rng.uniform(1, canvas.width - 2), rng.uniform(1, canvas.height - 2))
    if roll < 0.4 and spots:
        player.click(rng.choice(spots), rng.choice([LEFT, LEFT, LEFT, RIGHT]))
    elif roll < 0.6:
        player.click(anywhere, rng.choice([LEFT, LEFT, RIGHT]))
    elif roll < 0.66 and (things := getattr(getattr(player.shell.top, "session", None), "scene", None)):
        x, y = player.on_target(rng.choice(list(things.world.things.values())))
        player.click(Vec2d(min(max(x, 1), canvas.width - 2), min(max(y, 1), canvas.height - 2)))
    elif roll < 0.95:
        player.press(rng.choice(KEYS))
    elif roll < 0.97:
        resize(window, rng.choice(SIZES))
    else:
        player.send(rng.choice(["on_deactivate", "on_activate", "on_close"]))
    # Without a window manager, there would be no way back from full screen.
    player.shell.quitting = player.shell.settings.full_screen = False
    for _ in range(rng.choice([1, 1, 3, 12])):
        window.on_update(0.1)
    player.look()


def test_nothing_that_a_monkey_does_raises_or_strands_her(launch_on_the_desktop, home, window):
    until, screens, size = (
        time.monotonic() + 60 * float(os.environ.get("SOAK_MINUTES", "0")),
        set(),
        window.size,
    )
    slots.save(slots.slot_file(home, 1), "Late", read_as(SavedGame, LATE_GAME).progress)
    try:
        for seed in count(int(os.environ.get("SOAK_SEED", "0"))):
            (home / "settings.json").unlink(missing_ok=True)
            shutil.rmtree(home / "checkpoints", ignore_errors=True)
            rng, player = Random(seed), launch_on_the_desktop()
            for widget in (["title/load", "slot/1"], ["title/maze"], ["title/new_game", "slot/2"])[seed % 3]:
                player.click(widget)
            if seed % 6 == 3:
                player.game.put_ashore(rng.choice(list(player.shell.content.islands.zones.values())))
                player.session.submit()
            for _ in range(300 if until > time.monotonic() else 40):
                do_something(player, rng)
                screens.add(player.screen)
                if isinstance(player.shell.screens[0], PlayScreen):
                    check_the_campaign(player.game)
            if seed >= 1 and time.monotonic() > until:
                break
    finally:
        resize(window, size)
    print(f"{seed + 1} games, and these screens: {sorted(screens)}")
    assert len(screens) >= 5
