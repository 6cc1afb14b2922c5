"""Hold'em and Omaha: cards and ranges as people write them, hand strengths, and equity.

Tables are built or loaded on first use, so importing this costs next to nothing.
"""
