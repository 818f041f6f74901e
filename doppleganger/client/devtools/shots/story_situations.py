"""The situations of `doppleganger shot` in which somebody has something new to say."""

from doppleganger.campaign.campaign import new_progress
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import BEACH, SEED, quietly_ashore, wait, watch
from doppleganger.core.events import Spoke
from doppleganger.game.game import Game


def _remark(shell: Shell) -> None:
    """She is back aboard after a death, and speaks to the first who has heard of it."""
    content = shell.content
    progress = new_progress(content.rules, SEED, content.islands.zones[BEACH].island.id)
    progress.deaths, progress.just_fell = 1, True
    progress.flags += [f"met_{person}" for person in content.rules.people]
    watch(shell, game := Game(content, progress))
    speaker = next(iter(content.rules.remarks.values())).who
    game.talk(content.rules.pack.scenarios[content.rules.people[speaker].scenario])
    wait(shell, 2)


def _banter(shell: Shell) -> None:
    line = next(iter(shell.content.rules.banter.values())).lines[0]
    watch(shell, quietly_ashore(shell, BEACH)).hud.notice(Spoke(line.who, line.says, line.mood, idly=True))


STORY_SITUATIONS = {"remark": _remark, "banter": _banter}
