-- Whether the player bought the optional bounty.
ALTER TABLE entries ADD COLUMN bought_bounty INTEGER NOT NULL DEFAULT 0;
-- Whether their first re-entry came before any rebuy.
ALTER TABLE entries ADD COLUMN reentered_first INTEGER NOT NULL DEFAULT 0;
