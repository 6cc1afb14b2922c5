"""Players' names and a server's settings, with no I/O."""
