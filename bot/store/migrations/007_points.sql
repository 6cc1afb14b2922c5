-- A season's dues, its target and how many nights qualify for its final.
ALTER TABLE seasons ADD COLUMN dues INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN min_nights INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN target TEXT NOT NULL DEFAULT 'none';
ALTER TABLE seasons ADD COLUMN target_points REAL NOT NULL DEFAULT 0;

-- How many bounties a player won, and their part of the points for the night's target.
ALTER TABLE results ADD COLUMN bounties_won REAL NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN target REAL NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN target INTEGER NOT NULL DEFAULT 0;

-- Until now, every knockout in a night with a bounty won one.
UPDATE results SET bounties_won = knockouts WHERE game IN (
    SELECT games.id FROM games JOIN tournaments ON tournaments.id = tournament
    WHERE json_extract(rules, '$.bounty') > 0
);
