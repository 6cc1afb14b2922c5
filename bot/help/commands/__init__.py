"""/help and /checkup."""
