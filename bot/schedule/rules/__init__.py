"""What may happen to a scheduled night, with no I/O."""
