"""Scheduled nights as reports."""
