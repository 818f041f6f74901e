"""The mixer plays the baked sounds and music. With no sound device it does nothing."""

import io
import logging
import math
import random
from functools import cache, lru_cache
from pathlib import Path

import soundfile
from pyglet import media

from doppleganger.content.sounds import SOUND
from doppleganger.saves.settings import LOUDEST, Settings

_GAIN = 0.7
_MOST_AT_ONCE = 12
_SHORTEST_REPEAT = 0.06
_CROSS_FADE = 1.0
_DUCKED = 0.25
_PITCH_SPREAD = 0.07
_FANFARE = "drop.unique"
"""It is never crowded out or played over itself, and the other sounds are hushed while it begins."""
_HUSH_SECONDS, _HUSHED = 1.5, 0.45
_VOYAGE_JINGLES = {"whisper_taken", "whisper_third", "voyage_won", "voyage_home", "voyage_lost"}
_JINGLES = {
    *_VOYAGE_JINGLES,
    "cleared",
    "level_up",
    "unlock",
    "save",
    "death",
    "quest",
    "unique",
    "map_piece",
    _FANFARE,
}
"""The music is turned down under these sounds."""
_IN_TUNE = {*_JINGLES, "drop.common", "drop.fine", "drop.rare"}
"""These sounds are played at their own pitch."""


class Audio:
    def __init__(self, settings: Settings, *, silent: bool = False) -> None:
        self._settings = settings
        self._audible = not silent and _has_device()
        self._now = 0.0
        self._voices: list[tuple[float, media.Player]] = []
        self._last_played: dict[str, float] = {}
        self._tunes: dict[str, media.Player] = {}
        self._tune = ""
        self._ducked_until = 0.0

    @property
    def muted(self) -> bool:
        return self._settings.muted

    def play(self, effect: str) -> None:
        if not self._audible or self.muted or not self._has_room_for(effect):
            return
        if (source := _effect(effect)) is None:
            return
        pitch = 1 if effect in _IN_TUNE else 1 + random.uniform(-_PITCH_SPREAD, _PITCH_SPREAD)
        ends = self._now + source.duration / pitch
        hush = _HUSHED if self._since(_FANFARE) < _HUSH_SECONDS else 1
        voice = _started(source, _gain(self._settings.effects_volume) * hush, pitch=pitch)
        self._voices.append((ends + 0.1, voice))
        self._last_played[effect] = self._now
        if effect in _JINGLES:
            self._ducked_until = max(self._ducked_until, ends - _CROSS_FADE / 2)

    def play_music(self, tune: str) -> None:
        self._tune = tune
        if self._audible and tune and tune not in self._tunes and (source := _music(tune)):
            self._tunes[tune] = _started(source, 0, loop=True)

    def update(self, seconds: float) -> None:
        self._now += seconds
        for ends, voice in self._voices:
            if ends <= self._now or self.muted:
                voice.delete()
        self._voices = [(ends, voice) for ends, voice in self._voices if ends > self._now and not self.muted]
        level = (
            0
            if self.muted
            else _gain(self._settings.music_volume) * (_DUCKED if self._now < self._ducked_until else 1)
        )
        step = 1 if self.muted else seconds * _GAIN / _CROSS_FADE
        for tune, player in list(self._tunes.items()):
            wanted = level if tune == self._tune else 0
            player.volume += max(-step, min(step, wanted - player.volume))
            if tune != self._tune and player.volume <= 0:
                self._tunes.pop(tune).delete()

    def close(self) -> None:
        for player in [*self._tunes.values(), *(voice for _, voice in self._voices)]:
            player.delete()
        self._tunes, self._voices = {}, []

    def _has_room_for(self, effect: str) -> bool:
        if effect == _FANFARE:
            return self._since(effect) >= _HUSH_SECONDS
        return self._since(effect) >= _SHORTEST_REPEAT and len(self._voices) < _MOST_AT_ONCE

    def _since(self, effect: str) -> float:
        return self._now - self._last_played.get(effect, -math.inf)


def _gain(volume: int) -> float:
    """The volume is squared, so that its steps sound even."""
    return _GAIN * (volume / LOUDEST) ** 2


@cache
def has_effect(name: str) -> bool:
    return (SOUND / "effects" / f"{name}.ogg").is_file()


def _has_device() -> bool:
    driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
    return driver is not None and type(driver).__name__ != "SilentDriver"


def _started(source: media.Source, volume: float, *, pitch: float = 1, loop: bool = False) -> media.Player:
    player = media.Player()
    player.volume, player.pitch, player.loop = volume, pitch, loop
    player.queue(source)
    player.play()
    return player


@cache
def _effect(name: str) -> media.Source | None:
    return _decoded(SOUND / "effects" / f"{name}.ogg")


@lru_cache(maxsize=2)
def _music(name: str) -> media.Source | None:
    return _decoded(SOUND / "music" / f"{name}.ogg")


def _decoded(file: Path) -> media.Source | None:
    """Decode a file by way of WAV, the one format that pyglet reads on every system."""
    try:
        samples, rate = soundfile.read(file, dtype="int16")
    except soundfile.SoundFileError:
        logging.getLogger(__name__).warning("%s: the sound is missing or cannot be read", file)
        return None
    wave = io.BytesIO()
    soundfile.write(wave, samples, rate, format="WAV")
    wave.seek(0)
    return media.load("sound.wav", file=wave, streaming=False)
