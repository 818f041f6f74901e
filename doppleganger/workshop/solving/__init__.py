"""The solver plays a zone's gates in every order, to learn whether it can be won."""
