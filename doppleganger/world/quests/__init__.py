"""The steps of quests that are done in a zone."""
