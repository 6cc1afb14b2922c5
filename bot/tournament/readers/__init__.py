"""Who is playing, as hosts type and save it."""
