-- Format 4: the night of format 3, upgraded by remake.py.
BEGIN TRANSACTION;
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book INTEGER NOT NULL REFERENCES books,
    player INTEGER NOT NULL,
    cost INTEGER NOT NULL,
    won INTEGER NOT NULL
);
INSERT INTO "accounts" VALUES(1,2,1,2600,0);
INSERT INTO "accounts" VALUES(2,1,3,0,0);
INSERT INTO "accounts" VALUES(3,2,3,2600,0);
INSERT INTO "accounts" VALUES(4,1,5,0,0);
INSERT INTO "accounts" VALUES(5,2,5,2600,0);
INSERT INTO "accounts" VALUES(6,2,6,4600,0);
INSERT INTO "accounts" VALUES(7,2,7,2600,0);
INSERT INTO "accounts" VALUES(8,2,8,2600,0);
CREATE TABLE adjustments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER NOT NULL REFERENCES seasons,
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    points REAL NOT NULL,
    date TEXT NOT NULL,
    reason TEXT
);
CREATE TABLE answers (
    night INTEGER NOT NULL REFERENCES scheduled_nights,
    player INTEGER NOT NULL REFERENCES players,
    choice TEXT NOT NULL CHECK (choice IN ('in', 'maybe', 'out')),
    turn INTEGER NOT NULL,
    PRIMARY KEY (night, player)
) WITHOUT ROWID;
INSERT INTO "answers" VALUES(1,1,'in',1);
INSERT INTO "answers" VALUES(1,5,'in',2);
INSERT INTO "answers" VALUES(1,6,'in',3);
CREATE TABLE arrivals (
    id INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    tournament INTEGER NOT NULL REFERENCES tournaments
);
INSERT INTO "arrivals" VALUES(1,1456074443980800033,1);
INSERT INTO "arrivals" VALUES(2,1456074443980800033,2);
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
    joined INTEGER REFERENCES books, begun INTEGER NOT NULL DEFAULT 1,
    UNIQUE (kind, game)
);
INSERT INTO "books" VALUES(1,'tournament',1,'Warm-up','2026-01-01',1,0,0,'{}','{}',0,1,0,0,NULL,1);
INSERT INTO "books" VALUES(2,'tournament',2,'Friday','2026-01-01',0,600,0,'{}','{}',0,0,0,0,NULL,1);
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
CREATE TABLE cash_recordings (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    game INTEGER NOT NULL REFERENCES cash_games ON DELETE CASCADE,
    step INTEGER NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (import, game)
);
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
CREATE TABLE displaced (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    adjustment INTEGER REFERENCES adjustments ON DELETE CASCADE,
    season INTEGER REFERENCES seasons,
    moved_to INTEGER REFERENCES seasons
);
CREATE TABLE dues_terms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER NOT NULL REFERENCES seasons,
    player INTEGER NOT NULL,
    waived INTEGER NOT NULL,
    import INTEGER REFERENCES imports ON DELETE CASCADE
);
CREATE TABLE entries (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    player INTEGER NOT NULL REFERENCES players,
    table_number INTEGER,
    seat_number INTEGER CHECK (seat_number >= 1),
    choosing INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    entries INTEGER NOT NULL CHECK (entries >= 1),
    rebuys INTEGER NOT NULL CHECK (rebuys >= 0),
    addons INTEGER NOT NULL CHECK (addons >= 0),
    out INTEGER,
    dealt INTEGER CHECK (dealt >= 0),
    deal_chips REAL, chips INTEGER CHECK (chips > 0), on_top INTEGER NOT NULL DEFAULT 0, bought_bounty INTEGER NOT NULL DEFAULT 0, reentered_first INTEGER NOT NULL DEFAULT 0, target INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, player),
    CHECK ((table_number IS NULL) = (seat_number IS NULL))
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,3,1,5,0,0,1,0,0,NULL,NULL,NULL,NULL,1,0,0,0);
INSERT INTO "entries" VALUES(1,5,1,6,0,0,1,0,0,1,NULL,NULL,NULL,0,0,0,0);
INSERT INTO "entries" VALUES(2,1,1,2,0,0,1,0,0,NULL,NULL,NULL,NULL,0,0,0,0);
INSERT INTO "entries" VALUES(2,3,2,4,0,0,1,0,0,NULL,NULL,NULL,NULL,0,0,0,0);
INSERT INTO "entries" VALUES(2,5,1,4,0,0,1,0,0,NULL,NULL,NULL,NULL,0,0,0,0);
INSERT INTO "entries" VALUES(2,6,1,3,0,0,1,1,0,NULL,NULL,NULL,NULL,0,0,0,0);
INSERT INTO "entries" VALUES(2,7,2,2,0,0,1,0,0,2,NULL,NULL,NULL,0,0,0,0);
INSERT INTO "entries" VALUES(2,8,2,1,0,0,1,0,0,1,NULL,NULL,NULL,0,0,0,0);
CREATE TABLE forgotten_entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    fingerprint TEXT NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (tournament, fingerprint)
) WITHOUT ROWID;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER REFERENCES seasons,
    tournament INTEGER UNIQUE REFERENCES tournaments,
    import INTEGER REFERENCES imports ON DELETE CASCADE,
    date TEXT NOT NULL,
    name TEXT NOT NULL,
    players INTEGER NOT NULL CHECK (players >= 1),
    buy_in INTEGER NOT NULL CHECK (buy_in >= 0),
    counts INTEGER NOT NULL, held_back INTEGER NOT NULL DEFAULT 0 CHECK (held_back >= 0), from_pot INTEGER NOT NULL DEFAULT 0 CHECK (from_pot >= 0), final INTEGER NOT NULL DEFAULT 0,
    CHECK ((tournament IS NULL) <> (import IS NULL))
);
INSERT INTO "games" VALUES(1,1,NULL,1,'2025-12-19','',2,0,1,0,0,0);
INSERT INTO "games" VALUES(2,1,1,NULL,'2026-01-01','Warm-up',2,0,1,0,0,0);
CREATE TABLE imports (id INTEGER PRIMARY KEY AUTOINCREMENT, season INTEGER REFERENCES seasons, carried_in INTEGER NOT NULL DEFAULT 0);
INSERT INTO "imports" VALUES(1,NULL,0);
CREATE TABLE knockouts (
    tournament INTEGER NOT NULL,
    player INTEGER NOT NULL,
    -- Whether the player rebought, rather than going out.
    rebuy INTEGER NOT NULL,
    number INTEGER NOT NULL,
    share INTEGER NOT NULL,
    winner INTEGER REFERENCES players,
    PRIMARY KEY (tournament, player, rebuy, number, share),
    FOREIGN KEY (tournament, player) REFERENCES entries ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
INSERT INTO "knockouts" VALUES(2,6,1,0,0,NULL);
INSERT INTO "knockouts" VALUES(2,8,0,0,0,NULL);
INSERT INTO "knockouts" VALUES(1,5,0,0,0,3);
INSERT INTO "knockouts" VALUES(2,7,0,0,0,3);
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    step INTEGER NOT NULL,
    at TEXT NOT NULL,
    actor INTEGER REFERENCES players,
    text TEXT NOT NULL
, announced TEXT NOT NULL DEFAULT '{}');
INSERT INTO "log" VALUES(1,1,0,'2026-01-01T00:00:00+00:00',4,'Sign-up for Warm-up is open.','{}');
INSERT INTO "log" VALUES(2,1,1,'2026-01-01T00:00:00+00:00',4,'3 and 5 are in: 2 players.','{}');
INSERT INTO "log" VALUES(3,1,2,'2026-01-01T00:00:00+00:00',4,'Warm-up starts: 2 players at 1 table.
Table 1: the button starts at seat 5.','{}');
INSERT INTO "log" VALUES(4,1,3,'2026-01-01T00:00:00+00:00',4,'5 is out in 2nd, by 3.
3 wins Warm-up!','{}');
INSERT INTO "log" VALUES(5,2,0,'2026-01-01T00:00:00+00:00',4,'Sign-up for Friday is open.','{}');
INSERT INTO "log" VALUES(6,2,1,'2026-01-01T00:00:00+00:00',4,'3, 1, 5, 6, 7 and 8 are in: 6 players.','{}');
INSERT INTO "log" VALUES(7,2,2,'2026-01-01T00:00:00+00:00',4,'Friday starts: 6 players at 2 tables.
Table 1: the button starts at seat 3.
Table 2: the button starts at seat 4.','{}');
INSERT INTO "log" VALUES(8,2,3,'2026-01-01T00:00:00+00:00',4,'The clock is set: 3 levels.
Entries and rebuys close after level 2.
/clock start runs it.','{}');
INSERT INTO "log" VALUES(9,2,3,'2026-01-01T00:00:00+00:00',4,'The clock starts.','{}');
INSERT INTO "log" VALUES(10,2,4,'2026-01-01T00:00:00+00:00',4,'6 rebuys for €20. The pool is €140.','{}');
INSERT INTO "log" VALUES(11,2,5,'2026-01-01T00:00:00+00:00',4,'8 is out in 6th.
€5 in bounty is unclaimed.','{}');
INSERT INTO "log" VALUES(12,2,6,'2026-01-01T00:00:00+00:00',4,'Undone: 8 is out in 6th.
8 is back in, at table 2 seat 1.
6 of 6 players are left. The pool is €140.','{}');
INSERT INTO "log" VALUES(13,2,7,'2026-01-01T00:00:00+00:00',4,'Redone: 8 is out in 6th.
5 of 6 players are left. The pool is €140.
8 is out in 6th.','{}');
INSERT INTO "log" VALUES(14,2,8,'2026-01-01T00:00:00+00:00',4,'A deal for the €140 left to win.','{}');
INSERT INTO "log" VALUES(15,2,9,'2026-01-01T00:00:00+00:00',4,'7 is out in 5th, by 3.
3 collects €5 in bounty.','{}');
CREATE TABLE merges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kept INTEGER NOT NULL,
    gone INTEGER NOT NULL UNIQUE,
    details TEXT NOT NULL
);
INSERT INTO "merges" VALUES(1,3,2,'{"kept":{"id":3,"name":"Al","account":1456074443980800043,"name_chosen":false},"gone":{"id":2,"name":"Al","account":null,"name_chosen":false},"name":"Al","moved_codes":["p603630580c11"],"former_name":"was al","former_holder":null,"receipts":{"tournament":"{\"entered\": {}, \"removed\": {}, \"knockouts\": [], \"acted\": [], \"wordings\": [], \"snapshots\": [], \"dropped_snapshots\": [], \"dropped_entries\": [], \"dropped_knockouts\": []}","league":"{\"games\": [1], \"adjustments\": []}","ledger":"{\"played\": [], \"alone\": [], \"accounts.player\": [], \"payments.payer\": [], \"payments.payee\": [], \"payments.recorder\": [], \"settlement_lines.payer\": [], \"settlement_lines.payee\": []}"}}');
CREATE TABLE namesakes (
    member INTEGER NOT NULL,
    guest INTEGER NOT NULL,
    different INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (member, guest)
) WITHOUT ROWID;
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subject_kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    nonce TEXT NOT NULL,
    report TEXT NOT NULL,
    pings TEXT NOT NULL, notifies INTEGER NOT NULL DEFAULT 1,
    FOREIGN KEY (subject_kind, subject_id) REFERENCES subjects ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(25,'tournament',2,'post','f7a2e4d8c77113e420cfadec','{"lead":"7 is out in 5th, by 3.","blocks":["3 collects €5 in bounty.","Table 1 must send a player to table 2. Table 1: who is due the big blind?","Table 2 could break now. It stays open in case players come back."],"notes":["Step 9"],"controls":[[{"label":"1","press":"big-blind:2:9:1","tone":"main"},{"label":"6","press":"big-blind:2:9:6","tone":"main"},{"label":"5","press":"big-blind:2:9:5","tone":"main"},{"label":"Break table 2","press":"break:2:9:2"}],[{"label":"Bust","press":"pick:2:bust"},{"label":"Undo","press":"undo:2:9"},{"label":"Panel","press":"panel:2"}]]}','[]',1);
INSERT INTO "outbox" VALUES(26,'tournament',2,'panel','dc4558cba431154ad3041abe','','[]',0);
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
, import INTEGER REFERENCES imports ON DELETE CASCADE);
CREATE TABLE payouts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fund TEXT NOT NULL CHECK (fund IN ('pot', 'jackpot')),
    season INTEGER REFERENCES seasons,
    date TEXT NOT NULL,
    cents INTEGER NOT NULL CHECK (cents > 0),
    carried INTEGER NOT NULL
, import INTEGER REFERENCES imports ON DELETE CASCADE);
CREATE TABLE player_codes (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
, import INTEGER REFERENCES imports ON DELETE CASCADE);
INSERT INTO "player_codes" VALUES(1,'p6799c1e3e53b',1,NULL);
INSERT INTO "player_codes" VALUES(2,'p603630580c11',3,NULL);
INSERT INTO "player_codes" VALUES(3,'p230d9e368c49',3,NULL);
INSERT INTO "player_codes" VALUES(4,'was al',3,NULL);
INSERT INTO "player_codes" VALUES(5,'p965f543ebea4',4,NULL);
INSERT INTO "player_codes" VALUES(6,'pbc4577f0b26b',5,NULL);
INSERT INTO "player_codes" VALUES(7,'p0dedf8d578fe',6,NULL);
INSERT INTO "player_codes" VALUES(8,'pa9ccd3822d4c',7,NULL);
INSERT INTO "player_codes" VALUES(9,'pceeba2df4fcb',8,NULL);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    account INTEGER UNIQUE,
    -- Until a name is chosen, a member's follows their nickname.
    name_chosen INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "players" VALUES(1,'Bea',NULL,0);
INSERT INTO "players" VALUES(3,'Al',1456074443980800043,1);
INSERT INTO "players" VALUES(4,'Dana',1456074443980800035,0);
INSERT INTO "players" VALUES(5,'Cy',NULL,0);
INSERT INTO "players" VALUES(6,'Di',NULL,0);
INSERT INTO "players" VALUES(7,'Eli',NULL,0);
INSERT INTO "players" VALUES(8,'Fay',NULL,0);
CREATE TABLE "pot_holds" (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments,
    season INTEGER NOT NULL REFERENCES seasons,
    from_pot INTEGER NOT NULL CHECK (from_pot >= 0),
    started INTEGER NOT NULL
, final INTEGER NOT NULL DEFAULT 1);
CREATE TABLE remembered_answers (
    id INTEGER PRIMARY KEY,
    question TEXT NOT NULL UNIQUE,
    answer TEXT NOT NULL
);
CREATE TABLE removed_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    season INTEGER REFERENCES seasons,
    at TEXT NOT NULL
);
CREATE TABLE results (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    place INTEGER NOT NULL CHECK (place >= 1),
    knockouts INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    bounties INTEGER NOT NULL,
    spent INTEGER NOT NULL,
    rebuys INTEGER NOT NULL, bounties_won REAL NOT NULL DEFAULT 0, target REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (game, player)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,1,0,0,0,0,0,0.0,0.0);
INSERT INTO "results" VALUES(1,3,2,0,0,0,0,0,0.0,0.0);
INSERT INTO "results" VALUES(2,3,1,1,0,0,0,0,0.0,0.0);
INSERT INTO "results" VALUES(2,5,2,0,0,0,0,0,0.0,0.0);
CREATE TABLE scheduled_nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel INTEGER NOT NULL,
    name TEXT NOT NULL,
    starts TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'upcoming'
        CHECK (status IN ('upcoming', 'opened', 'cancelled', 'missed')),
    cap INTEGER CHECK (cap >= 2),
    note TEXT NOT NULL DEFAULT '',
    like_tournament INTEGER REFERENCES tournaments,
    remind_at TEXT,
    turns INTEGER NOT NULL DEFAULT 0
, rules TEXT NOT NULL DEFAULT '{"name": ""}', repeat TEXT NOT NULL DEFAULT 'none'
    CHECK (repeat IN ('none', 'weekly', 'fortnightly', 'monthly')), first_start TEXT, follows INTEGER REFERENCES scheduled_nights, cash INTEGER NOT NULL DEFAULT 0);
INSERT INTO "scheduled_nights" VALUES(1,1456074443980800034,'Next week','2026-01-09T18:30:00+00:00','upcoming',2,'Bring chairs',NULL,'2026-01-08T18:30:00+00:00',3,'{"name": ""}','none',NULL,NULL,0);
CREATE TABLE screens (
    channel INTEGER PRIMARY KEY,
    secret TEXT NOT NULL UNIQUE
);
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    points TEXT NOT NULL,
    best_of INTEGER CHECK (best_of >= 1),
    knockout_points REAL NOT NULL,
    attendance_points REAL NOT NULL,
    current INTEGER NOT NULL
, hold_back_cents INTEGER NOT NULL DEFAULT 0, hold_back_percent REAL NOT NULL DEFAULT 0, dues INTEGER NOT NULL DEFAULT 0, min_nights INTEGER NOT NULL DEFAULT 0, target TEXT NOT NULL DEFAULT 'none', target_points REAL NOT NULL DEFAULT 0);
INSERT INTO "seasons" VALUES(1,'Spring','linear',NULL,0.0,0.0,1,0,10.0,0,0,'none',0.0);
CREATE TABLE settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    director_role INTEGER,
    currency TEXT NOT NULL,
    timezone TEXT NOT NULL
, zone_chosen INTEGER NOT NULL DEFAULT 0);
INSERT INTO "settings" VALUES(1,NULL,'€','Europe/Berlin',1);
CREATE TABLE settlement_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book INTEGER NOT NULL REFERENCES books,
    payer INTEGER NOT NULL,
    payee INTEGER NOT NULL,
    cents INTEGER NOT NULL
);
CREATE TABLE snapshots (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    step INTEGER NOT NULL,
    what TEXT NOT NULL,
    state TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0, room_step INTEGER, levels TEXT, brief TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (tournament, step)
);
INSERT INTO "snapshots" VALUES(1,1,'3 and 5 are in.','{"rules":{"name":"Warm-up","buy_in":0,"fee":0,"bounty":0,"chips":10000,"rebuy":null,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true,"added":0,"rebuy_bounty":false},"status":"signup","closed":false,"draws":0,"started_at":null,"tables":{},"entries":{},"deal_payouts":null,"prize_told":false,"cashbox_used":false}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(1,2,'Warm-up starts.','{"rules":{"name":"Warm-up","buy_in":0,"fee":0,"bounty":0,"chips":10000,"rebuy":null,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true,"added":0,"rebuy_bounty":false},"status":"signup","closed":false,"draws":0,"started_at":null,"tables":{},"entries":{"3":{"player":3,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"5":{"player":5,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null}},"deal_payouts":null,"prize_told":false,"cashbox_used":false}',0,2,NULL,'');
INSERT INTO "snapshots" VALUES(1,3,'5 is out in 2nd, by 3.','{"rules":{"name":"Warm-up","buy_in":0,"fee":0,"bounty":0,"chips":10000,"rebuy":null,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true,"added":0,"rebuy_bounty":false},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"3":{"player":3,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"5":{"player":5,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null}},"deal_payouts":null,"prize_told":false,"cashbox_used":false}',0,NULL,NULL,'the bust of 5.');
INSERT INTO "snapshots" VALUES(2,1,'3, 1, 5, 6, 7 and 8 are in.','{"rules":{"name":"Friday","buy_in":2000,"fee":100,"bounty":500,"chips":10000,"rebuy":2000,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":4,"tables":null,"mover":"big-blind","breaks":"auto","counts":true,"added":0,"rebuy_bounty":false},"status":"signup","closed":false,"draws":0,"started_at":null,"tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":false}},"entries":{},"deal_payouts":null,"prize_told":false,"cashbox_used":false}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,2,'Friday starts.','{"rules":{"name":"Friday","buy_in":2000,"fee":100,"bounty":500,"chips":10000,"rebuy":2000,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":4,"tables":null,"mover":"big-blind","breaks":"auto","counts":true,"added":0,"rebuy_bounty":false},"status":"signup","closed":false,"draws":0,"started_at":null,"tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":false}},"entries":{"1":{"player":1,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"3":{"player":3,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"5":{"player":5,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"6":{"player":6,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"7":{"player":7,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"8":{"player":8,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null}},"deal_payouts":null,"prize_told":false,"cashbox_used":false}',0,2,NULL,'');
INSERT INTO "snapshots" VALUES(2,4,'6 rebuys for €20.','{"rules":{"name":"Friday","buy_in":2000,"fee":100,"bounty":500,"chips":10000,"rebuy":2000,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":4,"tables":null,"mover":"big-blind","breaks":"auto","counts":true,"added":0,"rebuy_bounty":false},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true},"2":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"1":{"player":1,"seat":[1,2],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"3":{"player":3,"seat":[2,4],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"5":{"player":5,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"6":{"player":6,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[2,2],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[2,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null}},"deal_payouts":null,"prize_told":false,"cashbox_used":false}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,7,'8 is out in 6th.','{"rules":{"name":"Friday","buy_in":2000,"fee":100,"bounty":500,"chips":10000,"rebuy":2000,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":4,"tables":null,"mover":"big-blind","breaks":"auto","counts":true,"added":0,"rebuy_bounty":false},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true},"2":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"1":{"player":1,"seat":[1,2],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"3":{"player":3,"seat":[2,4],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"5":{"player":5,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"6":{"player":6,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":1,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[[]],"collected":0,"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[2,2],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[2,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null}},"deal_payouts":null,"prize_told":false,"cashbox_used":false}',0,7,NULL,'the bust of 8.');
INSERT INTO "snapshots" VALUES(2,9,'7 is out in 5th, by 3.','{"rules":{"name":"Friday","buy_in":2000,"fee":100,"bounty":500,"chips":10000,"rebuy":2000,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":4,"tables":null,"mover":"big-blind","breaks":"auto","counts":true,"added":0,"rebuy_bounty":false},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true},"2":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"1":{"player":1,"seat":[1,2],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"3":{"player":3,"seat":[2,4],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"5":{"player":5,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"6":{"player":6,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":1,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[[]],"collected":0,"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[2,2],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[2,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":1,"knocked_out_by":[[]],"rebuys_lost_to":[],"collected":0,"dealt":null,"deal_chips":null}},"deal_payouts":null,"prize_told":false,"cashbox_used":false}',0,9,NULL,'the bust of 7.');
CREATE TABLE subjects (
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    panel INTEGER,
    deadline TEXT, passing INTEGER, role INTEGER,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;
INSERT INTO "subjects" VALUES('schedule',1,1456074443980800034,1456074443980800043,'2026-01-08T18:30:00+00:00',NULL,NULL);
INSERT INTO "subjects" VALUES('tournament',1,1456074443980800033,1456074443980800048,NULL,NULL,NULL);
INSERT INTO "subjects" VALUES('tournament',2,1456074443980800033,1456074443980800059,'1970-01-01T00:00:00+00:00',1456074443980800070,NULL);
CREATE TABLE tables (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL CHECK (number >= 1),
    seats INTEGER CHECK (seats >= 2),
    dealer TEXT NOT NULL CHECK (dealer IN ('none', 'first', 'last')),
    disabled INTEGER NOT NULL,
    open INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
INSERT INTO "tables" VALUES(1,1,NULL,'none',0,1);
INSERT INTO "tables" VALUES(2,1,NULL,'none',0,1);
INSERT INTO "tables" VALUES(2,2,NULL,'none',0,1);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel INTEGER NOT NULL,
    seed TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('signup', 'running', 'finished', 'cancelled')),
    closed INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    started_at TEXT,
    rules TEXT NOT NULL,
    step INTEGER NOT NULL,
    room_step INTEGER NOT NULL,
    clock TEXT NOT NULL,
    proposal TEXT, deal_payouts TEXT, prize_told INTEGER NOT NULL DEFAULT 0, expired_step INTEGER NOT NULL DEFAULT 0, counts TEXT NOT NULL DEFAULT '{}', pot TEXT NOT NULL DEFAULT '{}', final TEXT, scheduled INTEGER NOT NULL DEFAULT 0, renamed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tournaments" VALUES(1,1456074443980800033,'5ab9a671d7a8194abc05240075d434c5','finished',0,1,'2026-01-01T00:00:00+00:00','{"name":"Warm-up","buy_in":0,"fee":0,"bounty":0,"chips":10000,"rebuy":null,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true,"added":0,"rebuy_bounty":false}',3,2,'{"levels":[],"generated":false,"close_after":null,"state":"unstarted","reading":{"index":0,"seconds_left":0.0},"taken_at":null,"announced":-1,"alerts":{"ping":false,"warn":0},"warned":false}',NULL,'null',0,0,'{}','{}',NULL,0,0);
INSERT INTO "tournaments" VALUES(2,1456074443980800033,'c90ea54eda2933e24a16d314c03145a8','running',0,1,'2026-01-01T00:00:00+00:00','{"name":"Friday","buy_in":2000,"fee":100,"bounty":500,"chips":10000,"rebuy":2000,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":4,"tables":null,"mover":"big-blind","breaks":"auto","counts":true,"added":0,"rebuy_bounty":false}',9,9,'{"levels":[{"minutes":20,"small":25,"big":50,"ante":0,"colour_up":[]},{"minutes":20,"small":50,"big":100,"ante":0,"colour_up":[]},{"minutes":20,"small":100,"big":200,"ante":0,"colour_up":[]}],"generated":false,"close_after":2,"state":"running","reading":{"index":0,"seconds_left":1200.0},"taken_at":"2026-01-01T00:00:00Z","announced":0,"alerts":{"ping":false,"warn":0},"warned":false}','{"step":8,"players":[1,6,5,7,3],"prizes":[8500,5500],"play_for":0,"stacks":null,"splits":{"agreed":[4000,2000,2000,1000,5000]},"split_from":null,"round_to":null,"voting_on":null,"opened":0,"votes":{}}','null',0,0,'{}','{}',NULL,0,0);
CREATE INDEX codes_by_player ON player_codes (player);
CREATE INDEX tournaments_by_channel ON tournaments (channel);
CREATE UNIQUE INDEX one_live_per_channel ON tournaments (channel)
    WHERE status IN ('signup', 'running');
CREATE UNIQUE INDEX one_player_per_seat ON entries (tournament, table_number, seat_number)
    WHERE out IS NULL;
CREATE INDEX log_by_tournament ON log (tournament);
CREATE UNIQUE INDEX one_current_season ON seasons (current) WHERE current;
CREATE INDEX results_by_player ON results (player);
CREATE INDEX arrivals_by_channel ON arrivals (channel);
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX log_by_actor ON log (actor);
CREATE INDEX games_by_import ON games (import);
CREATE INDEX games_by_season ON games (season);
CREATE INDEX merges_by_kept ON merges (kept);
CREATE INDEX adjustments_by_season ON adjustments (season);
CREATE INDEX adjustments_by_import ON adjustments (import);
CREATE INDEX adjustments_by_player ON adjustments (player);
CREATE INDEX knockouts_by_winner ON knockouts (winner);
CREATE INDEX upcoming_by_channel ON scheduled_nights (channel) WHERE status = 'upcoming';
CREATE INDEX answers_by_player ON answers (player);
CREATE TRIGGER note_rename AFTER UPDATE OF rules ON tournaments
WHEN json_extract(old.rules, '$.name') <> json_extract(new.rules, '$.name')
BEGIN UPDATE tournaments SET renamed = 1 WHERE id = new.id; END;
CREATE VIEW players_with_nights AS
SELECT id, name, account,
       (SELECT count(*) FROM results
        WHERE player = players.id AND game NOT IN (SELECT game FROM removed_games)) AS nights
FROM players;
CREATE INDEX displaced_by_game ON displaced (game);
CREATE INDEX displaced_by_adjustment ON displaced (adjustment);
CREATE INDEX books_by_joined ON books (joined);
CREATE INDEX accounts_by_book ON accounts (book);
CREATE INDEX settlement_lines_by_book ON settlement_lines (book);
CREATE INDEX payments_by_book ON payments (book);
CREATE INDEX cash_games_by_channel ON cash_games (channel);
CREATE INDEX cash_entries_by_game ON cash_entries (game);
CREATE VIEW live_finals AS SELECT tournament, season, from_pot, started FROM pot_holds WHERE final;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',26);
INSERT INTO "sqlite_sequence" VALUES('players',8);
INSERT INTO "sqlite_sequence" VALUES('imports',1);
INSERT INTO "sqlite_sequence" VALUES('games',2);
INSERT INTO "sqlite_sequence" VALUES('merges',1);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
INSERT INTO "sqlite_sequence" VALUES('scheduled_nights',1);
INSERT INTO "sqlite_sequence" VALUES('books',2);
INSERT INTO "sqlite_sequence" VALUES('accounts',8);
INSERT INTO "sqlite_sequence" VALUES('payments',0);
COMMIT;
PRAGMA user_version = 4;
