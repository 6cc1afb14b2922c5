"""The ledger's transactions."""
