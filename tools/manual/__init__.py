"""The parts of `tools/reference.py`, and the prose of the pages that it writes."""
