-- Whatever the bot posts about, such as a tournament: its channel, the message that is its panel,
-- and when it next needs waking. A feature names the kind, and the id is that feature's own.
CREATE TABLE subjects (
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    panel INTEGER,
    deadline TEXT,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;

-- A deadline in the past wakes a running clock at once, and it then stores its real one.
INSERT INTO subjects
SELECT 'tournament', id, channel, panel,
       iif(json_extract(clock, '$.state') = 'running', '2000-01-01T00:00:00+00:00', NULL)
FROM tournaments;
ALTER TABLE tournaments DROP COLUMN panel;

ALTER TABLE outbox RENAME TO tournament_outbox;
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subject_kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    nonce TEXT NOT NULL,
    report TEXT NOT NULL,
    pings TEXT NOT NULL,
    FOREIGN KEY (subject_kind, subject_id) REFERENCES subjects ON DELETE CASCADE
);
INSERT INTO outbox
SELECT id, 'tournament', tournament, kind, nonce, report, pings FROM tournament_outbox;
DROP TABLE tournament_outbox;

-- The payouts, as JSON, at the moment of a deal. Later changes to the pool scale them.
ALTER TABLE tournaments ADD COLUMN deal_payouts TEXT;
ALTER TABLE tournaments ADD COLUMN prize_told INTEGER NOT NULL DEFAULT 0;

-- A player who was forgotten in mid-night, until it ends. See `fingerprint`.
CREATE TABLE forgotten_entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    fingerprint TEXT NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (tournament, fingerprint)
) WITHOUT ROWID;

-- Each time that a tournament was made in a channel, or brought to one.
CREATE TABLE arrivals (
    id INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    tournament INTEGER NOT NULL REFERENCES tournaments
);
CREATE INDEX arrivals_by_channel ON arrivals (channel);
INSERT INTO arrivals (channel, tournament) SELECT channel, id FROM tournaments ORDER BY id;

-- An undone snapshot is one that Redo goes to. See Snapshot for the others.
ALTER TABLE snapshots ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE snapshots ADD COLUMN room_step INTEGER;
ALTER TABLE snapshots ADD COLUMN levels TEXT;
ALTER TABLE snapshots ADD COLUMN brief TEXT NOT NULL DEFAULT '';
UPDATE snapshots SET room_step = step
WHERE step = (SELECT room_step FROM tournaments WHERE id = tournament);
UPDATE snapshots SET what = substr(what, 1, instr(what, '. The pool is '))
WHERE instr(what, '. The pool is ');

-- A player with how many league nights they have a result in.
CREATE VIEW players_with_nights AS
SELECT id, name, account, (SELECT count(*) FROM results WHERE player = players.id) AS nights
FROM players;

-- Two records made one, with all that it takes to part them again. `gone` has no row in players,
-- and `kept` has none while it is merged into a third.
CREATE TABLE merges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kept INTEGER NOT NULL,
    gone INTEGER NOT NULL UNIQUE,
    details TEXT NOT NULL
);

-- Whether a member is the guest of the same name. A row outlasts a merge of its players, so that
-- taking the merge back brings back the question, or its answer.
CREATE TABLE namesakes (
    member INTEGER NOT NULL,
    guest INTEGER NOT NULL,
    different INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (member, guest)
) WITHOUT ROWID;
INSERT INTO namesakes (member, guest)
SELECT member.id, guest.id
FROM players AS member JOIN players AS guest ON lower(guest.name) = lower(member.name)
WHERE member.account IS NOT NULL AND guest.account IS NULL;

-- Deleting a player or an import checks each row that could refer to it.
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX log_by_actor ON log (actor);
CREATE INDEX games_by_import ON games (import);
CREATE INDEX games_by_season ON games (season);
CREATE INDEX merges_by_kept ON merges (kept);

-- The snapshots up to this step were dropped for their age, so none of them may come back.
ALTER TABLE tournaments ADD COLUMN expired_step INTEGER NOT NULL DEFAULT 0;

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


-- The cash box, and the latest chip counts as JSON.
ALTER TABLE entries ADD COLUMN collected INTEGER NOT NULL DEFAULT 0 CHECK (collected >= 0);
ALTER TABLE tournaments ADD COLUMN cashbox_used INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN counts TEXT NOT NULL DEFAULT '{}';

-- A row for each winner of each lost stack, or one with no winner where none is known.
ALTER TABLE knockouts RENAME TO single_knockouts;
CREATE TABLE knockouts (
    tournament INTEGER NOT NULL,
    player INTEGER NOT NULL,
    -- Whether the player rebought, rather than going out.
    rebuy INTEGER NOT NULL,
    number INTEGER NOT NULL,
    share INTEGER NOT NULL,
    winner INTEGER REFERENCES players,
    PRIMARY KEY (tournament, player, rebuy, number, share),
    FOREIGN KEY (tournament, player) REFERENCES entries ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
INSERT INTO knockouts SELECT tournament, player, 0, number, 0, winner FROM single_knockouts;
DROP TABLE single_knockouts;
CREATE INDEX knockouts_by_winner ON knockouts (winner);

-- Whether a post sounds on phones, and the message that the next passing post replaces.
ALTER TABLE outbox ADD COLUMN notifies INTEGER NOT NULL DEFAULT 1;
ALTER TABLE subjects ADD COLUMN passing INTEGER;

-- The secret in the link to each channel's screen.
CREATE TABLE screens (
    channel INTEGER PRIMARY KEY,
    secret TEXT NOT NULL UNIQUE
);
