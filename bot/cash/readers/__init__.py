"""Typed results, ledgers and sheets, as the games that they hold."""
