"""/league."""
