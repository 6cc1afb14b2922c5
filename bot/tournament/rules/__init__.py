"""The rules of a tournament and its clock. No I/O: time and randomness are given."""
