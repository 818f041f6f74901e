"""The icons of the ring's whispers, and of the omens."""

from pathlib import Path

from baker.interface.whispers import arms, omens, spirits, weather
from baker.sheet import write_sheet


def bake() -> list[Path]:
    whispers = weather.icons() | arms.icons() | spirits.icons()
    icons = {f"whisper/{name}": icon for name, icon in whispers.items()}
    icons |= {f"omen/{name}": icon for name, icon in omens.icons().items()}
    icons["mark/forbidden"] = omens.forbidden()
    return write_sheet("whisper_icons", {name: [icon.centred()] for name, icon in icons.items()})
