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

-- The log of a renamed night has titles that the night no longer has, which an erasure must reach.
-- Earlier formats kept a rename only as a line of the log.
ALTER TABLE tournaments ADD COLUMN renamed INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET renamed = 1
WHERE id IN (SELECT tournament FROM log WHERE text LIKE '%Changed%name %');
CREATE TRIGGER note_rename AFTER UPDATE OF rules ON tournaments
WHEN json_extract(old.rules, '$.name') <> json_extract(new.rules, '$.name')
BEGIN UPDATE tournaments SET renamed = 1 WHERE id = new.id; END;

-- A removed night, while Undo can bring it back. Its game has no season meanwhile, and keeps its
-- results, so that a merge or an erasure reaches them.
CREATE TABLE removed_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    season INTEGER REFERENCES seasons,
    at TEXT NOT NULL
);

DROP VIEW players_with_nights;
CREATE VIEW players_with_nights AS
SELECT id, name, account,
       (SELECT count(*) FROM results
        WHERE player = players.id AND game NOT IN (SELECT game FROM removed_games)) AS nights
FROM players;

-- What directors have answered about a sheet's header, so that the next such sheet needs no answers.
CREATE TABLE remembered_answers (
    id INTEGER PRIMARY KEY,
    question TEXT NOT NULL UNIQUE,
    answer TEXT NOT NULL
);

-- What an import replaced, or took from another season, so that its Undo can put that back.
-- A replaced night has no `moved_to`, and waits in removed_games.
CREATE TABLE displaced (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    adjustment INTEGER REFERENCES adjustments ON DELETE CASCADE,
    season INTEGER REFERENCES seasons,
    moved_to INTEGER REFERENCES seasons
);
CREATE INDEX displaced_by_game ON displaced (game);
CREATE INDEX displaced_by_adjustment ON displaced (adjustment);

-- The import that said who a name or a player_id means. Its Undo takes that back too.
ALTER TABLE player_codes ADD COLUMN import INTEGER REFERENCES imports ON DELETE CASCADE;

-- The ledger. A book is one game's page. In every table, the party 0 is the cash box.
CREATE TABLE books (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    game INTEGER NOT NULL,
    name TEXT NOT NULL,
    date TEXT NOT NULL,
    over INTEGER NOT NULL,
    fees INTEGER NOT NULL DEFAULT 0,
    added INTEGER NOT NULL DEFAULT 0,
    to_funds TEXT NOT NULL DEFAULT '{}',
    from_funds TEXT NOT NULL DEFAULT '{}',
    -- A director has said that whatever is not recorded is unpaid.
    on_credit INTEGER NOT NULL DEFAULT 0,
    -- It was over before there was a ledger, and counts as settled until someone works on it.
    archived INTEGER NOT NULL DEFAULT 0,
    -- How many times its settlement has been made.
    editions INTEGER NOT NULL DEFAULT 0,
    posted INTEGER NOT NULL DEFAULT 0,
    -- The book under which it is settled with other games.
    joined INTEGER REFERENCES books,
    UNIQUE (kind, game)
);
CREATE INDEX books_by_joined ON books (joined);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book INTEGER NOT NULL REFERENCES books,
    player INTEGER NOT NULL,
    cost INTEGER NOT NULL,
    won INTEGER NOT NULL
);
CREATE INDEX accounts_by_book ON accounts (book);

CREATE TABLE settlement_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book INTEGER NOT NULL REFERENCES books,
    payer INTEGER NOT NULL,
    payee INTEGER NOT NULL,
    cents INTEGER NOT NULL
);
CREATE INDEX settlement_lines_by_book ON settlement_lines (book);

CREATE TABLE payments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book INTEGER NOT NULL REFERENCES books,
    payer INTEGER NOT NULL,
    payee INTEGER NOT NULL,
    cents INTEGER NOT NULL CHECK (cents > 0),
    purpose TEXT NOT NULL,
    recorder INTEGER,
    at TEXT NOT NULL,
    line INTEGER UNIQUE REFERENCES settlement_lines
);
CREATE INDEX payments_by_book ON payments (book);

-- Each tournament gets a book of the same id. One that is over counts as settled.
INSERT INTO books (id, kind, game, name, date, over, archived, on_credit, fees, added, to_funds,
                   from_funds)
SELECT t.id, 'tournament', t.id, json_extract(rules, '$.name'),
       coalesce(games.date, date(started_at),
                (SELECT date(max(at)) FROM log WHERE tournament = t.id), date('now')),
       status IN ('finished', 'cancelled'), status IN ('finished', 'cancelled'), cashbox_used,
       (status <> 'cancelled') * json_extract(rules, '$.fee')
           * (SELECT coalesce(sum(entries), 0) FROM entries WHERE tournament = t.id),
       (status <> 'cancelled') * coalesce(json_extract(rules, '$.added'), 0),
       iif(held_back, json_object('the season pot', held_back), '{}'),
       iif(from_pot, json_object('the season pot', from_pot), '{}')
FROM tournaments AS t LEFT JOIN games ON games.tournament = t.id AND status = 'finished';

INSERT INTO accounts (book, player, cost, won)
SELECT t.id, e.player,
       (status <> 'cancelled') * (
           e.entries * (json_extract(rules, '$.buy_in') + json_extract(rules, '$.fee')
                        + json_extract(rules, '$.bounty'))
           + e.rebuys * (coalesce(json_extract(rules, '$.rebuy'), 0)
                         + iif(json_extract(rules, '$.rebuy_bounty'),
                               json_extract(rules, '$.bounty'), 0))
           + e.addons * coalesce(json_extract(rules, '$.addon'), 0)),
       coalesce(prize + bounties, 0)
FROM entries AS e JOIN tournaments AS t ON t.id = e.tournament
LEFT JOIN games ON games.tournament = t.id AND status = 'finished'
LEFT JOIN results ON results.game = games.id AND results.player = e.player;

-- What has been won in a live night follows from its rules. Waking it at once stores that.
UPDATE subjects SET deadline = '1970-01-01T00:00:00+00:00'
WHERE kind = 'tournament' AND id IN (SELECT game FROM books WHERE NOT over);

-- Cash box marks become payments, as do those of the entries that a merge put aside.
CREATE TEMP TABLE marks (id INTEGER PRIMARY KEY, tournament, player, cents);
INSERT INTO marks (tournament, player, cents)
SELECT tournament, player, collected FROM entries WHERE collected
UNION ALL
SELECT json_extract(value, '$.tournament'), gone, json_extract(value, '$.collected')
FROM merges, json_each(json_extract(details, '$.receipts.tournament'), '$.dropped_entries')
WHERE json_extract(value, '$.collected');

-- Whose each mark has been, merge after merge.
CREATE TEMP TABLE holders AS
WITH RECURSIVE held (mark, player) AS (
    SELECT id, player FROM marks
    UNION SELECT mark, kept FROM held JOIN merges ON gone = player
)
SELECT * FROM held;

INSERT INTO payments (id, book, payer, payee, cents, purpose, at)
SELECT marks.id, tournament, holders.player, 0, cents, 'in',
       coalesce((SELECT max(at) FROM log WHERE log.tournament = marks.tournament
                 AND text LIKE 'The cash box is marked%'), date || 'T12:00:00+00:00')
FROM marks JOIN holders ON mark = marks.id JOIN books ON books.id = tournament
WHERE holders.player NOT IN (SELECT gone FROM merges);

-- An earlier merge gets a receipt from the ledger too, so that a split parts the money.
UPDATE merges SET details = json_set(
    details,
    '$.receipts.ledger', format_3_ledger_receipt(
        json_extract(details, '$.receipts.tournament'),
        (SELECT json_group_array(mark) FROM holders WHERE player = gone)
    ),
    '$.receipts.tournament', format_3_unmarked(
        json_extract(details, '$.receipts.tournament'), 'a change to the cash box.'
    )
)
WHERE json_type(details, '$.receipts.tournament') = 'text';

DROP TABLE marks;
DROP TABLE holders;
DELETE FROM snapshots WHERE what = 'a change to the cash box.';
ALTER TABLE entries DROP COLUMN collected;
ALTER TABLE tournaments DROP COLUMN cashbox_used;

-- Who takes the unclaimed bounties. Until now that was whoever held first place.
ALTER TABLE entries ADD COLUMN on_top INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET on_top = 1
WHERE out IS NULL AND tournament IN (SELECT id FROM tournaments WHERE status = 'finished');
UPDATE snapshots SET state = json_set(state, '$.entries', json((
    SELECT json_group_object(key, json_set(value, '$.on_top', json_extract(value, '$.out') IS NULL))
    FROM json_each(state, '$.entries')
)))
WHERE json_extract(state, '$.status') = 'finished';

-- A scheduled night keeps the settings that it will open with. Only the latest night of a series
-- has `repeat`; its dates are counted from `first_start`.
ALTER TABLE scheduled_nights ADD COLUMN rules TEXT NOT NULL DEFAULT '{"name": ""}';
ALTER TABLE scheduled_nights ADD COLUMN repeat TEXT NOT NULL DEFAULT 'none'
    CHECK (repeat IN ('none', 'weekly', 'fortnightly', 'monthly'));
ALTER TABLE scheduled_nights ADD COLUMN first_start TEXT;
ALTER TABLE scheduled_nights ADD COLUMN follows INTEGER REFERENCES scheduled_nights;
ALTER TABLE scheduled_nights ADD COLUMN cash INTEGER NOT NULL DEFAULT 0;

-- Those already announced take the settings of their `like`, or of the channel's last night played.
UPDATE scheduled_nights SET rules = coalesce((
    SELECT json_set(json_remove(t.rules, '$.counts', '$.added'), '$.name', '')
    FROM tournaments AS t
    WHERE iif(like_tournament, t.id = like_tournament,
              t.channel = scheduled_nights.channel AND t.final IS NULL)
    ORDER BY t.status = 'cancelled' AND t.started_at IS NULL, t.id DESC LIMIT 1
), rules);

-- Cash games, played here or elsewhere. `remedy` is who bears a difference in the count.
CREATE TABLE cash_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    date TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('live', 'ended', 'cancelled')),
    remedy TEXT CHECK (remedy IN ('winners', 'everyone', 'box')),
    channel INTEGER,
    buy_in INTEGER,
    stakes TEXT NOT NULL,
    import INTEGER REFERENCES imports ON DELETE SET NULL,
    step INTEGER NOT NULL
);
CREATE INDEX cash_games_by_channel ON cash_games (channel);

-- `step` added the entry, and `struck` is the step that removed or corrected it.
CREATE TABLE cash_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES cash_games ON DELETE CASCADE,
    player INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('in', 'out')),
    cents INTEGER NOT NULL CHECK (cents >= 0),
    recorder INTEGER,
    at TEXT NOT NULL,
    turn INTEGER NOT NULL,
    step INTEGER NOT NULL,
    struck INTEGER
);
CREATE INDEX cash_entries_by_game ON cash_entries (game);

-- What Undo can take back, each with the game's status and remedy from before it.
CREATE TABLE cash_steps (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES cash_games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    recorder INTEGER NOT NULL,
    at TEXT NOT NULL,
    status TEXT NOT NULL,
    remedy TEXT,
    UNIQUE (game, number)
);

-- What an import did to a cash game: added it (step 0), or replaced its entries at that step.
-- `source` is the same for every copy of one PokerNow ledger.
CREATE TABLE cash_recordings (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    game INTEGER NOT NULL REFERENCES cash_games ON DELETE CASCADE,
    step INTEGER NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (import, game)
);

-- Whether the player bought the optional bounty.
ALTER TABLE entries ADD COLUMN bought_bounty INTEGER NOT NULL DEFAULT 0;
-- Whether their first re-entry came before any rebuy.
ALTER TABLE entries ADD COLUMN reentered_first INTEGER NOT NULL DEFAULT 0;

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

-- What a director has said of one player's dues: waived, or owed though they have not played yet.
CREATE TABLE dues_terms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER NOT NULL REFERENCES seasons,
    player INTEGER NOT NULL,
    waived INTEGER NOT NULL,
    import INTEGER REFERENCES imports ON DELETE CASCADE
);
-- Dues that were paid on another server go when their import is undone.
ALTER TABLE payments ADD COLUMN import INTEGER REFERENCES imports ON DELETE CASCADE;
-- The same goes for an import's payouts, and for what an earlier season there left to this pot.
ALTER TABLE payouts ADD COLUMN import INTEGER REFERENCES imports ON DELETE CASCADE;
ALTER TABLE imports ADD COLUMN season INTEGER REFERENCES seasons;
ALTER TABLE imports ADD COLUMN carried_in INTEGER NOT NULL DEFAULT 0;

-- The moves, busts and buttons that a line of the log says, as JSON with players as tags.
ALTER TABLE log ADD COLUMN announced TEXT NOT NULL DEFAULT '{}';
