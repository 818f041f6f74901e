"""The maze's tunes and sound effects."""
