"""What Cleón is made of."""

from baker.solid import Material

SOFT = (-0.45, 0.1, 0.8)
BONE = Material("f0e4c8", steps=(-0.6, -0.05, 0.8), tones=("604850", "9c8078", "ccb89c", "f0e4c8", "fffce8"))
FLESH = Material("94a088", steps=SOFT)
SCARLET = Material(
    "e02c30", steps=(-0.35, 0.15, 0.8), tones=("581430", "8c1834", "bc2034", "e43034", "ff6044")
)
GOLD = Material("ffc838", steps=SOFT)
FELT = Material("38304c", steps=SOFT, tones=("1c1428", "282038", "342c48", "463c5c", "645878"))
LEATHER = Material("744030", steps=SOFT)
IRON = Material("687088", steps=SOFT, gloss=0.3)
CHAR = "301424"
