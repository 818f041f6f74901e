"""The props of the reef that the sea left."""
