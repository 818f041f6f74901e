"""Where baked files go."""

from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
ART = PROJECT / "resources" / "art"
SOUND = PROJECT / "resources" / "sound"
TILESETS = PROJECT / "islands" / "tilesets"
