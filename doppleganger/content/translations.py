"""Every word that a player reads, by key, in Spanish and English."""

import locale
import os
import re
import sys
from enum import StrEnum

from stats import Pack

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_REGION = re.compile(r"[-_.].*")
_TOO_LONG = 1e7
_WINDOWS_SPANISH = 0x0A


class Language(StrEnum):
    SPANISH = "es"
    ENGLISH = "en"

    @classmethod
    def _missing_(cls, value: object) -> "Language | None":
        """`ES`, `es-MX`, `es_ES.UTF-8` and `Español` are all Spanish."""
        word = _REGION.sub("", str(value).strip().casefold())
        return next((language for language in cls if word in {language, *_NAMES[language]}), None)


_NAMES = {Language.SPANISH: ("spanish", "español", "castellano"), Language.ENGLISH: ("english", "inglés")}


def placeholders_in(line: str) -> list[str]:
    return _PLACEHOLDER.findall(line)


class Translator:
    def __init__(self, pack: Pack, language: Language) -> None:
        self._pack, self.language = pack, language

    def __call__(self, key: str, /, **values: object) -> str:
        """An unknown key reads as itself, so a map may give a plain name where a key is expected."""
        line = self._pack.translate(key, self.language)
        return _PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), line) if values else line

    def number(self, value: float, decimals: int = 0, *, signed: bool = False) -> str:
        form = f".{decimals}f" if abs(value) < _TOO_LONG else ".1e"
        digits = format(value, "+" * signed + form)
        return digits.replace(".", self("format/decimal_mark"))


def system_language() -> Language:
    if sys.platform == "win32":
        import ctypes

        spanish = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_SPANISH
    else:
        settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        spanish = (next(filter(None, settings), None) or locale.getlocale()[0] or "").startswith("es")
    return Language.SPANISH if spanish else Language.ENGLISH
