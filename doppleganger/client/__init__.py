"""All that needs a window. It turns input into commands and shows events; it decides no rule."""
