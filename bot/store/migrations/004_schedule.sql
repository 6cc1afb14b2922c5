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
