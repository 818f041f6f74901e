"""The hazaña tree's panel."""
