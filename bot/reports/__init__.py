"""Values turned into reports, which Discord and the terminal each lay out."""
