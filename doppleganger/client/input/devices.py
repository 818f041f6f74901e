"""The devices together give one intent. A new kind of device is a module of its own, listed here."""

from dataclasses import replace

from pymunk import Vec2d

from doppleganger.client.input.intent import Device, Intent, combined
from doppleganger.client.input.keyboard import Keyboard
from doppleganger.client.input.mouse import Mouse
from doppleganger.saves.settings import Settings


class Devices:
    def __init__(self, settings: Settings) -> None:
        self.mouse, self.keyboard = Mouse(), Keyboard(settings)
        self._all: list[Device] = [self.mouse, self.keyboard]
        self._aim: Vec2d | None = None

    def take_intent(self) -> Intent:
        """The aim stays where a device last put it."""
        intent = combined([device.take_intent() for device in self._all])
        if intent.aim is not None:
            self._aim = intent.aim
        return replace(intent, aim=self._aim)

    def let_go(self) -> None:
        for device in self._all:
            device.let_go()
