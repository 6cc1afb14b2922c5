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
