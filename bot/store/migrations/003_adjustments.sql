-- Points given or taken away outside any night. Those entered together share an import, which is
-- what Undo deletes. The reason may name its player, so it is NULL once they are forgotten.
CREATE TABLE adjustments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER NOT NULL REFERENCES seasons,
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    points REAL NOT NULL,
    date TEXT NOT NULL,
    reason TEXT
);
CREATE INDEX adjustments_by_season ON adjustments (season);
CREATE INDEX adjustments_by_import ON adjustments (import);
CREATE INDEX adjustments_by_player ON adjustments (player);
