"""The maze's spells and skills: what they look like when they land, and their icons."""
