"""The drowned bell-ringer, who lives in his bell and is stone deaf."""
