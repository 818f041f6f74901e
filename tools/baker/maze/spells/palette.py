"""Ramps for spells, beside those of the interface. The ones that shine end in white."""

from baker.interface.palette import WHITE, Ramp

FLAME: Ramp = ("#5c1428", "#b82c24", "#f06820", "#ffa830", "#ffe070", WHITE)
COOLING: Ramp = ("#241828", "#3c2838", "#5c3840", *FLAME[1:])
WATER: Ramp = ("#162058", "#1e409c", "#2874d8", "#48b0f4", "#a4e8ff", WHITE)
STORM: Ramp = ("#28307c", "#4864d8", "#80b8ff", "#ffe860", WHITE)
WIND: Ramp = ("#245058", "#4c9490", "#8cd4bc", "#c8f8dc", WHITE)
ROCK: Ramp = ("#2c1a24", "#54342e", "#82573c", "#b08450", "#e0bc7c")
DUST: Ramp = ("#44302e", "#6c5040", "#947454", "#bc9c70", "#dcc494")
HOLY: Ramp = ("#8c5020", "#e09c30", "#ffd458", "#fff0a8", WHITE)
VOID: Ramp = ("#e0b4ff", "#9c54e8", "#54249c", "#28104c", "#0c0618")
EDGE: Ramp = ("#3c3a5e", "#7484b8", "#b4c8e8", "#e4f0fc", WHITE)
LIFE: Ramp = ("#124c40", "#20a05c", "#5ce088", "#b8ffc0", WHITE)
CURSE: Ramp = ("#300c34", "#84186c", "#d42c94", "#ff78c0", "#ffe0f0")
VENOM: Ramp = ("#1c2c1c", "#3c5c1c", "#6c9820", "#acd430", "#e8fc88")
SMOKE: Ramp = ("#2c2838", "#484458", "#6c6880", "#9894a8", "#c8c4d0")
