"""What the Commandant and his ballista are made of."""

from baker.solid import Material

SOFT = (-0.45, 0.1, 0.8)
BRIGHT = (-0.7, -0.2, 0.9)
SKIN = Material("f8b890", steps=BRIGHT)
RUDDY = Material("f48870", steps=SOFT)
WIG = Material("f4f0ff", steps=BRIGHT)
LINEN = Material("fff8ec", steps=BRIGHT)
NAVY = Material("2c58d8", steps=(-0.35, 0.15, 0.8), tones=("181c58", "1c308c", "2444b4", "2c5cdc", "5890f8"))
SCARLET = Material("e43034", steps=SOFT, tones=("581430", "8c1834", "bc2034", "e43034", "ff6044"))
GOLD = Material("ffc838", steps=SOFT)
PEACOCK = Material("18a070", steps=BRIGHT)
OAK = Material("8c4c30", steps=SOFT, shift=lambda points: -1 * (points[:, 0] % 7 < 1))
YEW = Material("e08830", steps=SOFT)
STEEL = Material("b8c8e0", steps=SOFT, gloss=0.4)
IRON = Material("4c506c", steps=SOFT, gloss=0.3)
BLACKING = Material("343452", steps=SOFT, tones=("1c1830", "28243e", "343452", "44486c", "7080ac"))
WAX = Material("402838", steps=SOFT, tones=("1c1424", "281828", "342030", "402838", "604050"))
CORD = Material("fff0c8", glow=True, outline=False)
SMOKE = Material("d8c4a8", steps=BRIGHT, outline=False)
INK = "301424"
