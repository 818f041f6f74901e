"""The tavern where heroes are hired."""
