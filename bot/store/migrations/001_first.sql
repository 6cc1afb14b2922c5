-- Amounts are cents and times are UTC. Text in log, snapshots and outbox holds no names: it
-- refers to players by id, so that a rename or an erasure reaches all of it.

CREATE TABLE settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    director_role INTEGER,
    currency TEXT NOT NULL,
    timezone TEXT NOT NULL
);
INSERT INTO settings VALUES (1, NULL, '', 'UTC');

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    account INTEGER UNIQUE,
    -- Until a name is chosen, a member's follows their nickname.
    name_chosen INTEGER NOT NULL DEFAULT 0
);

-- What a sheet's player_id column calls a player. The first of a player's is the one exported.
CREATE TABLE player_codes (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX codes_by_player ON player_codes (player);

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel INTEGER NOT NULL,
    seed TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('signup', 'running', 'finished', 'cancelled')),
    closed INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    started_at TEXT,
    rules TEXT NOT NULL,
    step INTEGER NOT NULL,
    room_step INTEGER NOT NULL,
    clock TEXT NOT NULL,
    proposal TEXT,
    panel INTEGER
);
CREATE INDEX tournaments_by_channel ON tournaments (channel);
CREATE UNIQUE INDEX one_live_per_channel ON tournaments (channel)
    WHERE status IN ('signup', 'running');

CREATE TABLE tables (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL CHECK (number >= 1),
    seats INTEGER CHECK (seats >= 2),
    dealer TEXT NOT NULL CHECK (dealer IN ('none', 'first', 'last')),
    disabled INTEGER NOT NULL,
    open INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;

CREATE TABLE entries (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    player INTEGER NOT NULL REFERENCES players,
    table_number INTEGER,
    seat_number INTEGER CHECK (seat_number >= 1),
    choosing INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    entries INTEGER NOT NULL CHECK (entries >= 1),
    rebuys INTEGER NOT NULL CHECK (rebuys >= 0),
    addons INTEGER NOT NULL CHECK (addons >= 0),
    out INTEGER,
    dealt INTEGER CHECK (dealt >= 0),
    deal_chips REAL,
    PRIMARY KEY (tournament, player),
    CHECK ((table_number IS NULL) = (seat_number IS NULL))
) WITHOUT ROWID;
CREATE UNIQUE INDEX one_player_per_seat ON entries (tournament, table_number, seat_number)
    WHERE out IS NULL;

CREATE TABLE knockouts (
    tournament INTEGER NOT NULL,
    player INTEGER NOT NULL,
    number INTEGER NOT NULL,
    winner INTEGER REFERENCES players,
    PRIMARY KEY (tournament, player, number),
    FOREIGN KEY (tournament, player) REFERENCES entries ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

CREATE TABLE snapshots (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    step INTEGER NOT NULL,
    what TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (tournament, step)
);

CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    step INTEGER NOT NULL,
    at TEXT NOT NULL,
    actor INTEGER REFERENCES players,
    text TEXT NOT NULL
);
CREATE INDEX log_by_tournament ON log (tournament);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    kind TEXT NOT NULL CHECK (kind IN ('post', 'clock', 'panel')),
    nonce TEXT NOT NULL,
    report TEXT NOT NULL,
    pings TEXT NOT NULL
);

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    points TEXT NOT NULL,
    best_of INTEGER CHECK (best_of >= 1),
    knockout_points REAL NOT NULL,
    attendance_points REAL NOT NULL,
    current INTEGER NOT NULL
);
CREATE UNIQUE INDEX one_current_season ON seasons (current) WHERE current;

CREATE TABLE imports (id INTEGER PRIMARY KEY AUTOINCREMENT);

-- A league night is a finished tournament's results, rewritten with it, or an imported night.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER REFERENCES seasons,
    tournament INTEGER UNIQUE REFERENCES tournaments,
    import INTEGER REFERENCES imports ON DELETE CASCADE,
    date TEXT NOT NULL,
    name TEXT NOT NULL,
    players INTEGER NOT NULL CHECK (players >= 1),
    buy_in INTEGER NOT NULL CHECK (buy_in >= 0),
    counts INTEGER NOT NULL,
    CHECK ((tournament IS NULL) <> (import IS NULL))
);

CREATE TABLE results (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    place INTEGER NOT NULL CHECK (place >= 1),
    knockouts INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    bounties INTEGER NOT NULL,
    spent INTEGER NOT NULL,
    rebuys INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) WITHOUT ROWID;
CREATE INDEX results_by_player ON results (player);
