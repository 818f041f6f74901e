"""The pieces of gear that have names of their own, a module to a slot. Each one's shape tells its power."""
