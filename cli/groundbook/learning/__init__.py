"""Learning from mistakes: the agent's memory, and a run's evidence as a trail or a packet."""
