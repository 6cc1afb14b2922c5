"""A night from sign-up to results: seating, money, deals and the clock."""
