"""The archers' fort, and the autumn farmland round it."""
