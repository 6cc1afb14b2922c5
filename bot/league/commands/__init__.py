"""/league, and the buttons under its replies."""
