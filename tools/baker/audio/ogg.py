"""Writes Ogg Vorbis files whose bytes are the same on every bake."""

import io
import zlib
from collections.abc import Iterator
from pathlib import Path

import soundfile

from baker.audio.signals import RATE, Signal

# libsndfile can overflow its stack on one long write.
BLOCK = 8192

SERIAL = slice(14, 18)
CHECKSUM = slice(22, 26)
HEADER_SIZE = 27
MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write_ogg(path: Path, signal: Signal, quality: float) -> Path:
    """`quality` runs from 0 (smallest) to 1 (best)."""
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded,
        "w",
        RATE,
        channels=signal.ndim,
        format="OGG",
        subtype="VORBIS",
        compression_level=1 - quality,
    ) as file:
        for start in range(0, len(signal), BLOCK):
            file.write(signal[start : start + BLOCK])
    # The encoder picks the stream's serial number at random.
    serial = zlib.crc32(path.stem.encode()) >> 1
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"".join(_renumbered(page, serial) for page in _pages(encoded.getvalue())))
    return path


def _pages(stream: bytes) -> Iterator[bytearray]:
    start = 0
    while start < len(stream):
        table = start + HEADER_SIZE
        body = table + stream[table - 1]
        end = body + sum(stream[table:body])
        yield bytearray(stream[start:end])
        start = end


def _renumbered(page: bytearray, serial: int) -> bytearray:
    page[SERIAL] = serial.to_bytes(4, "little")
    page[CHECKSUM] = bytes(4)
    # Ogg's checksum is zlib's with the bits in the opposite order, and without the two inversions.
    mirrored = zlib.crc32(page.translate(MIRRORED_BYTES), 0xFFFFFFFF) ^ 0xFFFFFFFF
    page[CHECKSUM] = mirrored.to_bytes(4, "big").translate(MIRRORED_BYTES)
    return page
