"""The interface's colours. A ramp has five tones, from violet shadow to yellow light."""

Ramp = tuple[str, ...]

INK = "#1a0e24"
WHITE = "#fffdf0"

WOOD: Ramp = ("#3d1f28", "#61332a", "#874c2e", "#ad6c39", "#d49854")
DARK_WOOD: Ramp = ("#1d1120", "#2a1823", "#321d26", "#392229", "#472b2d")
BRASS: Ramp = ("#6b3626", "#a8642a", "#dc9c34", "#f7cd55", "#fff4b0")
ROPE: Ramp = ("#4f2e2c", "#86593c", "#b78a54", "#dcb878", "#f5e0a6")
PARCHMENT: Ramp = ("#8f5e3e", "#c79c66", "#e2c48c", "#eed7a4", "#f9ebc4")
STEEL: Ramp = ("#3c3a5e", "#646c94", "#98a6c4", "#cfdcea", "#ffffff")
IRON: Ramp = ("#1f1830", "#332c4a", "#4d4864", "#6f6c88", "#9a9ab0")
BONE: Ramp = ("#6e5470", "#ab94a0", "#dccab8", "#f6ecd4", "#fffdf0")
SKIN: Ramp = ("#7c3c40", "#bc6c54", "#eaa478", "#fcce9c", "#fff0cc")
LEATHER: Ramp = ("#47222e", "#743a30", "#a45c36", "#cc8648", "#ecb870")
RED: Ramp = ("#4c1234", "#8a1a3a", "#c42a3c", "#ee5448", "#ffa078")
ORANGE: Ramp = ("#7a2428", "#c44a20", "#f28024", "#ffb43c", "#ffec98")
GREEN: Ramp = ("#16443e", "#1f7a44", "#3fb448", "#8ce058", "#e2ffa0")
TEAL: Ramp = ("#123c54", "#17727e", "#2cb4ac", "#7cecd4", "#e0fff4")
BLUE: Ramp = ("#1e1c60", "#2438a4", "#2c68dc", "#4ca8f8", "#b0ecff")
VIOLET: Ramp = ("#34185c", "#5c2aa0", "#9048dc", "#c484f8", "#f4d4ff")
NAVY: Ramp = ("#150f2c", "#221c48", "#332e68", "#4c4a90", "#7474b8")
GLASS: Ramp = ("#3c4468", "#566c90", "#7c9cb8", "#b4d8e4", "#f4ffff")
