"""A season as reports, pictures and spreadsheets."""
