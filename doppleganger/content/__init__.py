"""The data in `resources/`, validated once and then immutable."""
