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
