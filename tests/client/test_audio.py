import pytest

from doppleganger.client.audio import mixer as audio
from doppleganger.client.audio.sound_cues import ALWAYS, report_of
from doppleganger.core.words import Slot
from doppleganger.saves.settings import Settings


class Voice:
    deleted = False

    def __init__(self, volume):
        self.volume = volume

    def delete(self):
        self.deleted = True


def listen(monkeypatch, settings=None):
    voices = []
    monkeypatch.setattr(audio, "_has_device", lambda: True)
    monkeypatch.setattr(audio, "_started", lambda _, volume, **__: voices.append(Voice(volume)) or voices[-1])
    return audio.Audio(settings or Settings()), voices


def test_all_that_the_content_names_has_a_sound(content):
    rules = content.rules
    effects = {
        *ALWAYS.values(),
        *(report_of(kind.look) for kind in rules.gear.values() if kind.slot is Slot.FIREARM),
    }
    foes = [kind for kind in rules.enemies.values() if not kind.ghostly]
    effects |= {f"{e.voice or e.look}_{cue}" for e in foes for cue in ("windup", "attack", "death")}
    files = [f"effects/{name}" for name in effects] + [
        f"music/{z.entry.music}" for z in content.islands.zones.values()
    ]
    assert [file for file in files if not (audio.SOUND / f"{file}.ogg").is_file()] == []


def test_a_burst_of_one_effect_plays_once_and_mute_stops_it(monkeypatch):
    sound, voices = listen(monkeypatch, settings := Settings())
    for _ in range(9):
        sound.play("hit")
    settings.muted = True
    sound.update(0.01)
    sound.play("coin")
    assert [voice.deleted for voice in voices] == [True]


def test_tunes_cross_fade(monkeypatch):
    sound, voices = listen(monkeypatch)
    sound.play_music("title")
    sound.update(2)
    sound.play_music("ship")
    sound.update(0.5)
    assert [round(voice.volume, 2) for voice in voices] == [0.35, 0.35]
    sound.update(0.6)
    assert [voice.deleted for voice in voices] == [True, False]


def test_real_players_start_and_stop_on_whatever_driver_there_is(monkeypatch):
    monkeypatch.setattr(audio, "_has_device", lambda: True)
    started, start = [], audio._started
    monkeypatch.setattr(
        audio, "_started", lambda *given, **named: started.append(start(*given, **named)) or started[-1]
    )
    sound = audio.Audio(Settings())
    sound.play_music("ship")
    assert (started[0].playing, started[0].loop, started[0].source.duration > 60) == (True, True, True)
    sound.close()


def test_music_and_effects_have_a_volume_each(monkeypatch):
    sound, voices = listen(monkeypatch, Settings(music_volume=5, effects_volume=0))
    sound.play_music("ship")
    sound.play("hit")
    sound.update(5)
    assert [voice.volume for voice in voices] == [pytest.approx(0.7 / 4), 0]


def test_a_uniques_fanfare_is_never_crowded_out_or_doubled_and_hushes_the_rest(monkeypatch):
    sound, voices = listen(monkeypatch)
    for _ in range(20):
        sound.play("toll")
        sound.update(0.07)
    crowd = len(voices)
    for _ in range(3):
        sound.play("drop.unique")
        sound.update(0.07)
    assert (crowd < 20, len(voices)) == (True, crowd + 1)
    for wait in (1.1, 1):
        sound.update(wait)
        sound.play("hit")
    fanfare, hushed, usual = (voice.volume for voice in voices[crowd:])
    assert hushed * 2 < usual == fanfare
