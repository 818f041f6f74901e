"""The rules of voyages on the Uncharted Sea, apart from what happens on an islet."""
