"""The only path by which a tournament changes: lock, load, rule, save, queue the posts."""
