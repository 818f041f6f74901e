"""This package sets up the scenes that `doppleganger shot` takes pictures of."""
