"""The clipboard is the window's. With no window, text is copied only within the game."""

from typing import Protocol


class Clipboard(Protocol):
    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...


class OwnClipboard:
    def __init__(self) -> None:
        self._text = ""

    def get_clipboard_text(self) -> str:
        return self._text

    def set_clipboard_text(self, text: str) -> None:
        self._text = text
