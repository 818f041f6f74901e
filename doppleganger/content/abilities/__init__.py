"""The schemas of abilities, statuses and triggers. Each kind of effect has its own in `world.abilities`."""
