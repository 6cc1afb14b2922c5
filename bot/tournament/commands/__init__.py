"""Slash commands. Each acknowledges, calls one service and shows its report."""
