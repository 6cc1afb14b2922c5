-- A removed night, while Undo can bring it back. Its game has no season meanwhile, and keeps its
-- results, so that a merge or an erasure reaches them. Games after `last_game` came later.
CREATE TABLE removed_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    season INTEGER REFERENCES seasons,
    at TEXT NOT NULL,
    last_game INTEGER NOT NULL
);

DROP VIEW players_with_nights;
CREATE VIEW players_with_nights AS
SELECT id, name, account,
       (SELECT count(*) FROM results
        WHERE player = players.id AND game NOT IN (SELECT game FROM removed_games)) AS nights
FROM players;
