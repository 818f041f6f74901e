"""Recording a game as its start and commands, and playing it again."""
