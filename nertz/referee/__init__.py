"""A match under a clock: who plays, in which order moves count, and what each player is told."""
