"""The committed sound files are clean and balanced, and the score behind them is in tune."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import numpy as np
import pytest
import soundfile

from baker.audio import instruments
from baker.audio.effect import Effect
from baker.audio.filters import highpass
from baker.audio.loudness import burst_loudness, sustained_loudness
from baker.audio.mixdown import MUSIC_LOUDNESS
from baker.audio.notation import Note, frequency, read_chords, read_melody, read_pitch
from baker.audio.ogg import write_ogg
from baker.audio.score import Melody, Tune
from baker.audio.signals import RATE, clock, gain, samples, seeded
from baker.folders import SOUND


def all_of(kind):
    """Returns each object of that kind that a module of sound holds, alone or in a tuple."""
    packages = map(import_module, ("baker.audio.effects", "baker.audio.tunes", "baker.maze.sound"))
    names = (
        each.name for package in packages for each in iter_modules(package.__path__, f"{package.__name__}.")
    )
    modules = map(import_module, names)
    held = (value for module in modules for value in vars(module).values())
    items = (item for value in held for item in (value if type(value) is tuple else [value]))
    return tuple({item.name: item for item in items if isinstance(item, kind)}.values())


EFFECTS, TUNES = all_of(Effect), all_of(Tune)

each_effect = pytest.mark.parametrize("effect", EFFECTS, ids=lambda effect: effect.name)
each_tune = pytest.mark.parametrize("tune", TUNES, ids=lambda tune: tune.name)


@cache
def decoded(folder, name):
    sound, rate = soundfile.read(SOUND / folder / f"{name}.ogg", dtype="float32")
    assert rate == RATE
    return sound


@pytest.mark.parametrize(("folder", "sounds"), [("effects", EFFECTS), ("music", TUNES)])
def test_every_file_comes_from_a_recipe(folder, sounds):
    assert sorted(path.stem for path in (SOUND / folder).glob("*.ogg")) == sorted(
        sound.name for sound in sounds
    )


@each_effect
def test_an_effect_is_short_mono_and_as_loud_as_planned(effect):
    sound = decoded("effects", effect.name)
    assert sound.ndim == 1
    assert 0.05 < len(sound) / RATE < 4
    assert np.abs(sound).max() < gain(-1)
    assert burst_loudness(sound) == pytest.approx(effect.loudness, abs=1)


@each_effect
def test_an_effect_starts_promptly_and_neither_end_clicks(effect):
    level = np.abs(decoded("effects", effect.name))
    assert max(level[0], level[-1]) < gain(-40)
    assert level[: samples(0.06)].max() > level.max() * gain(-26)


@each_effect
def test_an_effect_carries_on_speakers_without_bass(effect):
    sound = decoded("effects", effect.name)
    assert burst_loudness(highpass(sound, 200)) > burst_loudness(sound) - 3


@pytest.mark.parametrize("name", ["pincer", "rope_snap", "sidestep", "bagged"])
def test_an_effect_that_is_heard_often_is_brief_and_well_below_a_hit(name):
    sound = decoded("effects", name)
    assert len(sound) / RATE < 0.35
    assert burst_loudness(sound) < burst_loudness(decoded("effects", "hit")) - 6


@each_tune
def test_a_tune_is_a_small_stereo_file_of_over_a_minute(tune):
    path = SOUND / "music" / f"{tune.name}.ogg"
    assert soundfile.info(path).channels == 2
    assert soundfile.info(path).duration > 60
    assert path.stat().st_size < 900_000


@each_tune
def test_a_tune_is_as_loud_as_the_others_and_does_not_clip(tune):
    sound = decoded("music", tune.name)
    assert np.abs(sound).max() < gain(-1)
    assert sustained_loudness(sound) == pytest.approx(MUSIC_LOUDNESS, abs=0.5)


def test_the_music_sits_below_most_effects():
    assert np.median([effect.loudness for effect in EFFECTS]) > MUSIC_LOUDNESS + 3


@each_tune
def test_a_tune_loops_without_a_click_or_a_gap(tune):
    sound = decoded("music", tune.name)
    reach = samples(0.015)
    end, start = sound[-reach:], sound[:reach]
    usual_step = np.abs(np.diff(sound[-RATE:], axis=0)).max()
    assert np.abs(start[0] - end[-1]).max() < usual_step / 2
    assert np.abs(start[0]).max() < gain(-40)
    assert 0.4 < start.std() / end.std() < 2.5


@each_tune
def test_melodies_fill_their_sections_and_rest_on_their_chords(tune):
    for section in tune.sections:
        progression = read_chords(section.chords, tune.pulses_per_bar)
        half_bar = tune.pulses_per_bar / 2
        for melody in (part for part in section.parts if isinstance(part, Melody)):
            assert melody.text.count("|") + 1 == progression.bars
            notes = melody.notes(progression)
            stressed = [note for note in notes if note.start % half_bar == 0 or note.length >= half_bar]
            assert [note for note in stressed if not progression.at(note.start).holds(note.pitch)] == []


@pytest.mark.parametrize("name", ["title", "ghost", "volcanic", "boss", "ending", "maze", "maze_fight"])
def test_a_tune_quotes_the_dotted_note_and_rising_fifth_of_the_main_theme(name):
    tune = next(tune for tune in TUNES if tune.name == name)
    parts = [part for section in tune.sections for part in section.parts if isinstance(part, Melody)]
    openings = [read_melody(part.text, tune.pulses_per_bar)[:3] for part in parts]
    shapes = [(a.length / b.length, b.pitch - a.pitch, c.pitch - a.pitch) for a, b, c in openings]
    assert (3, 0, 7) in shapes


@pytest.mark.parametrize("pitch", ["G3", "A4", "F5"])
@pytest.mark.parametrize(
    "instrument",
    [
        instruments.accordion,
        instruments.bell,
        instruments.chime,
        instruments.choir,
        instruments.cuatro,
        instruments.fiddle,
        instruments.guitar,
        instruments.horn,
        instruments.marimba,
        instruments.music_box,
        instruments.musical_saw,
        instruments.steel_pan,
        instruments.strings,
        instruments.upright_bass,
        instruments.whistle,
        instruments.xylophone,
    ],
)
def test_an_instrument_is_in_tune(instrument, pitch):
    hertz = frequency(read_pitch(pitch))
    note = instrument(hertz, 0.55, seeded(pitch))
    power = np.abs(np.fft.rfft(note, 2 * RATE))[1:] ** 2
    cents = 1200 * np.log2(np.fft.rfftfreq(2 * RATE, 1 / RATE)[1:] / hertz)
    near = np.abs(cents) < 200
    assert power[near].sum() > 0.05 * power.sum()
    assert abs(np.average(cents[near], weights=power[near])) < 8


def test_a_melody_is_read_with_its_rests_and_accidentals():
    assert read_melody("C4:2 r | F#4:0.5 Bb3:2.5", 3) == [
        Note(0, 2, 60),
        Note(3, 0.5, 66),
        Note(3.5, 2.5, 58),
    ]


@pytest.mark.parametrize(("text", "complaint"), [("C4:3 | D4:2", "bar 2"), ("H4:3", "'H4'")])
def test_a_slip_in_a_melody_is_pointed_out(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_melody(text, 3)


def test_loudness_agrees_with_the_standard_on_its_reference_tone():
    assert sustained_loudness(np.sin(2 * np.pi * 997 * clock(10))) == pytest.approx(-3.01, abs=0.2)


def test_writing_a_sound_twice_gives_the_same_playable_bytes(tmp_path):
    tone = 0.5 * np.sin(2 * np.pi * 440 * clock(0.5))
    first, second = (write_ogg(tmp_path / folder / "tone.ogg", tone, 0.5) for folder in ("first", "second"))
    assert first.read_bytes() == second.read_bytes()
    assert soundfile.read(first)[0] == pytest.approx(tone, abs=0.05)
