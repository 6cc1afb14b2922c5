-- What each counting night keeps for the season's final: cents of each buy-in, or a percentage.
ALTER TABLE seasons ADD COLUMN hold_back_cents INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN hold_back_percent REAL NOT NULL DEFAULT 0;

-- What a night put in its season's pot, and what a final paid out of it.
ALTER TABLE games ADD COLUMN held_back INTEGER NOT NULL DEFAULT 0 CHECK (held_back >= 0);
ALTER TABLE games ADD COLUMN from_pot INTEGER NOT NULL DEFAULT 0 CHECK (from_pot >= 0);
ALTER TABLE games ADD COLUMN final INTEGER NOT NULL DEFAULT 0;

-- A final that is being played, and the part of the pot that it holds until it ends.
CREATE TABLE live_finals (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments,
    season INTEGER NOT NULL REFERENCES seasons,
    from_pot INTEGER NOT NULL CHECK (from_pot >= 0)
);
