"""Who is who: names, guests, accounts, and this server's settings."""
