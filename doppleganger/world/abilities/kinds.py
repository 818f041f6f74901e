"""The kinds of effect by their `Do`, and the library that is read with them."""

from functools import lru_cache

from doppleganger.content.library import Library, read_library
from doppleganger.content.rules import Rules
from doppleganger.world.abilities.effect import Effect
from doppleganger.world.abilities.effects.area import Area
from doppleganger.world.abilities.effects.cue import PlayCue
from doppleganger.world.abilities.effects.damage import Damage
from doppleganger.world.abilities.effects.dash import Dash
from doppleganger.world.abilities.effects.ghost import Dismiss, RaiseGhost
from doppleganger.world.abilities.effects.glare import Glare
from doppleganger.world.abilities.effects.heal import Drain, Heal
from doppleganger.world.abilities.effects.mirror import Mirror
from doppleganger.world.abilities.effects.projectile import Projectile
from doppleganger.world.abilities.effects.protect import Protect
from doppleganger.world.abilities.effects.push import Pull, Push
from doppleganger.world.abilities.effects.recharge import Recharge
from doppleganger.world.abilities.effects.status import Cleanse, GiveStatus
from doppleganger.world.abilities.effects.stun import Stagger, Stun
from doppleganger.world.abilities.effects.summon import Summon
from doppleganger.world.abilities.effects.swallow import Swallow
from doppleganger.world.abilities.effects.swap import Swap
from doppleganger.world.abilities.effects.teleport import Teleport
from doppleganger.world.abilities.effects.use import UseAbility

EFFECT_KINDS: dict[str, type[Effect]] = {
    "area": Area,
    "glare": Glare,
    "projectile": Projectile,
    "damage": Damage,
    "heal": Heal,
    "drain": Drain,
    "status": GiveStatus,
    "cleanse": Cleanse,
    "push": Push,
    "pull": Pull,
    "stun": Stun,
    "stagger": Stagger,
    "protect": Protect,
    "dash": Dash,
    "teleport": Teleport,
    "swap": Swap,
    "summon": Summon,
    "raise_ghost": RaiseGhost,
    "dismiss": Dismiss,
    "swallow": Swallow,
    "use": UseAbility,
    "mirror": Mirror,
    "recharge": Recharge,
    "cue": PlayCue,
}


@lru_cache(maxsize=4)
def library_of(rules: Rules) -> Library:
    """Raise PackError. The game's own is read only when a game begins, which lets the title open sooner."""
    return read_library(rules, EFFECT_KINDS)
