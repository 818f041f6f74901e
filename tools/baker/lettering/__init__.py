"""The game's pixel font, drawn glyph by glyph."""
