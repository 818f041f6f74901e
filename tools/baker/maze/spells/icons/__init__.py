"""The icons of the heroes' skills."""
