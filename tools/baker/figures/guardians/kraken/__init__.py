"""The kraken's baby, who takes the ghost for a toy."""
