"""One zone in real time. `state` holds it, and `step` advances it by a tick."""
