"""The rules of a tournament, its clock and a season. No I/O: time and randomness are given."""
