"""Islands that are drawn as text, for `island new`."""
