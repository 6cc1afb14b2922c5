-- Deleting a player or an import checks each row that could refer to it.
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX knockouts_by_winner ON knockouts (winner);
CREATE INDEX log_by_actor ON log (actor);
CREATE INDEX games_by_import ON games (import);
CREATE INDEX games_by_season ON games (season);
CREATE INDEX merges_by_kept ON merges (kept);

-- The snapshots up to this step were dropped for their age, so none of them may come back.
ALTER TABLE tournaments ADD COLUMN expired_step INTEGER NOT NULL DEFAULT 0;
