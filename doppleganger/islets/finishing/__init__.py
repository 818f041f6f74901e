"""The last touches to an islet: paint, and props that she walks through. None of them moves a wall."""
