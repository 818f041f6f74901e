"""Each kind of effect has one module, with its keys beside what it does. `kinds` lists them."""
