"""The carnivorous giant, its seedlings, and the roots and spores that it attacks with."""
