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
    from_pot INTEGER NOT NULL CHECK (from_pot >= 0),
    started INTEGER NOT NULL
);

-- A night's terms with the season pot, and what makes it a season's final. Both are JSON.
ALTER TABLE tournaments ADD COLUMN pot TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tournaments ADD COLUMN final TEXT;

-- Whether a night was opened from the schedule.
ALTER TABLE tournaments ADD COLUMN scheduled INTEGER NOT NULL DEFAULT 0;

-- Whether /setup has been given a time zone, which tells a chosen UTC from the default.
ALTER TABLE settings ADD COLUMN zone_chosen INTEGER NOT NULL DEFAULT 0;

-- A player's own starting stack, where it is not the night's.
ALTER TABLE entries ADD COLUMN chips INTEGER CHECK (chips > 0);

-- The role that a subject's panel pings, until the panel has been posted once.
ALTER TABLE subjects ADD COLUMN role INTEGER;

-- A night that is announced ahead. `remind_at` is NULL once no reminder is due, and `turns` counts
-- the answers ever given, so that no turn is used twice.
CREATE TABLE scheduled_nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel INTEGER NOT NULL,
    name TEXT NOT NULL,
    starts TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'upcoming'
        CHECK (status IN ('upcoming', 'opened', 'cancelled', 'missed')),
    cap INTEGER CHECK (cap >= 2),
    note TEXT NOT NULL DEFAULT '',
    like_tournament INTEGER REFERENCES tournaments,
    remind_at TEXT,
    turns INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX upcoming_by_channel ON scheduled_nights (channel) WHERE status = 'upcoming';

-- Of those who are in, the earliest turns have the seats and the rest are the waitlist.
CREATE TABLE answers (
    night INTEGER NOT NULL REFERENCES scheduled_nights,
    player INTEGER NOT NULL REFERENCES players,
    choice TEXT NOT NULL CHECK (choice IN ('in', 'maybe', 'out')),
    turn INTEGER NOT NULL,
    PRIMARY KEY (night, player)
) WITHOUT ROWID;
CREATE INDEX answers_by_player ON answers (player);
