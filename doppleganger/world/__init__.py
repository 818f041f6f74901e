"""One zone in real time. `state` holds it, `step` advances it, and each other module is one set of rules."""
