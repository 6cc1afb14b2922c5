"""What a book holds, and what follows from it."""
