"""The front door: what is on here, the way to everything else, and a server's first steps."""
