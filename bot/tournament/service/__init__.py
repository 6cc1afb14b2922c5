"""The only path by which a tournament changes: lock, load, apply, save, queue the posts."""
