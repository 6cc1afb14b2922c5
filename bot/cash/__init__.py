"""Cash games: buy-ins and cash-outs, with no places."""
