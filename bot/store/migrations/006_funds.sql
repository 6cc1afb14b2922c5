-- Money that left a fund outside any night. Who got it is in the book of kind 'payout' with this
-- id. What was `carried` went to the next season's pot, and has no book.
CREATE TABLE payouts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fund TEXT NOT NULL CHECK (fund IN ('pot', 'jackpot')),
    season INTEGER REFERENCES seasons,
    date TEXT NOT NULL,
    cents INTEGER NOT NULL CHECK (cents > 0),
    carried INTEGER NOT NULL
);

-- Any night can have part of a pot. A final's row goes when it ends, and its game has the amount.
ALTER TABLE live_finals RENAME TO pot_holds;
ALTER TABLE pot_holds ADD COLUMN final INTEGER NOT NULL DEFAULT 1;
CREATE VIEW live_finals AS SELECT tournament, season, from_pot, started FROM pot_holds WHERE final;

-- A game in sign-up has put nothing in a fund yet.
ALTER TABLE books ADD COLUMN begun INTEGER NOT NULL DEFAULT 1;
