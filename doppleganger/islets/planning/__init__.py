"""An islet's plan: its ways, where its set pieces and clearings lie, and the land round them."""
