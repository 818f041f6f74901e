"""The devices together give one intent. A new kind of device is a module of its own, listed here."""

from doppleganger.client.input.intent import Device, InputContext, Intent, combined
from doppleganger.client.input.keyboard import Keyboard
from doppleganger.client.input.mouse import Mouse
from doppleganger.saves.settings import Settings


class Devices:
    def __init__(self, settings: Settings) -> None:
        self.mouse, self.keyboard = Mouse(), Keyboard(settings)
        self.connected: list[Device] = [self.mouse, self.keyboard]

    def take_intent(self, context: InputContext) -> Intent:
        return combined([device.take_intent(context) for device in self.connected])

    def let_go(self) -> None:
        for device in self.connected:
            device.let_go()
