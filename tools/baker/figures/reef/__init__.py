"""The creatures of the reef, which have learned to walk since the tide left them."""
