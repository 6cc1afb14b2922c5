-- Nights that were stored in format 1 get what later formats hold. A file in format 2 or 3 may have
-- such nights too. The functions named format_1_... are in format_1.py.

-- A row for each rebuy, with no winner.
WITH RECURSIVE rebought (tournament, player, number) AS (
    SELECT tournament, player, rebuys - 1 FROM entries WHERE rebuys > 0
    UNION ALL
    SELECT tournament, player, number - 1 FROM rebought WHERE number > 0
)
INSERT OR IGNORE INTO knockouts SELECT tournament, player, 1, number, 0, NULL FROM rebought;

-- The payouts that a deal was made on.
UPDATE tournaments SET deal_payouts = (
    SELECT format_1_payouts(rules, count(*), sum(entries), sum(rebuys), sum(addons))
    FROM entries WHERE tournament = id
)
WHERE coalesce(deal_payouts, 'null') = 'null'
  AND id IN (SELECT tournament FROM entries WHERE dealt IS NOT NULL);

-- The same in what Undo and Redo go to, and in what a merge has put aside for a split.
UPDATE snapshots SET state = format_1_state(state) WHERE state <> format_1_state(state);
UPDATE merges
SET details = json_set(
    details, '$.receipts.tournament',
    format_1_receipt(json_extract(details, '$.receipts.tournament'))
)
WHERE json_type(details, '$.receipts.tournament') = 'text';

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
