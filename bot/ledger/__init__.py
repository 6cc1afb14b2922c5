"""Money that changed hands, in any kind of game: the cash box, settling up and balances."""
