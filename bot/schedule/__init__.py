"""Upcoming nights: who is in, the waitlist and the reminder."""
