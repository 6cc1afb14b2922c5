"""What the ledger's buttons do. A game's commands call these too."""
