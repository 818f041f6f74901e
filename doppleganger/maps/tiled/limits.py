"""These limits are far above real use, and stop a small file from asking for all the memory or time."""

from doppleganger.core.errors import InputError

MAX_SIDE = 1024
MAX_MEGABYTES = 64
"""This limit holds for one file, and for all a map's tile layers once unpacked."""
MAX_BYTES = MAX_MEGABYTES << 20
MAX_OBJECTS = 100_000
MAX_LAYERS = 1024
MAX_TILES = 1 << 18
MAX_DEPTH = 100
MAX_PICTURE_SIDE = 8192
MAX_PICTURE_MEGABYTES = 260
"""The largest picture fits in this even as a BMP. Pillow reads a WebP whole, only to measure it."""
MAX_COORDINATE = 10_000_000
PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
"""Only these formats are read. For some others, such as PostScript, Pillow would start another program."""

TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep"


class LimitError(InputError):
    """This error ends the reading even for a caller who goes on past other faults."""
