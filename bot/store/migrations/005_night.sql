-- A night's terms with the season pot, and what makes it a season's final. Both are JSON.
ALTER TABLE tournaments ADD COLUMN pot TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tournaments ADD COLUMN final TEXT;

-- A player's own starting stack, where it is not the night's.
ALTER TABLE entries ADD COLUMN chips INTEGER CHECK (chips > 0);
