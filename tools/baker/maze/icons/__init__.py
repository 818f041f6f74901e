"""The maze's gear, relics, button symbols and marks, in the style of `baker.interface`."""
