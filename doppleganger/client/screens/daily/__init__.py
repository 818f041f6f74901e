"""The daily voyage, which is a game of its own, apart from the slots and the checkpoints."""
