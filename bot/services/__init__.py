"""The only write path: lock, load, rule, save, queue posts."""
