-- What a director has said of one player's dues: waived, or owed though they have not played yet.
CREATE TABLE dues_terms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER NOT NULL REFERENCES seasons,
    player INTEGER NOT NULL,
    waived INTEGER NOT NULL,
    import INTEGER REFERENCES imports ON DELETE CASCADE
);
-- Dues that were paid on another server go when their import is undone.
ALTER TABLE payments ADD COLUMN import INTEGER REFERENCES imports ON DELETE CASCADE;
-- The same goes for an import's payouts, and for what an earlier season there left to this pot.
ALTER TABLE payouts ADD COLUMN import INTEGER REFERENCES imports ON DELETE CASCADE;
ALTER TABLE imports ADD COLUMN season INTEGER REFERENCES seasons;
ALTER TABLE imports ADD COLUMN carried_in INTEGER NOT NULL DEFAULT 0;
