-- 1.sql, after the last code to write format 3 had opened it and merged Hana into Kit.
BEGIN TRANSACTION;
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
CREATE TABLE arrivals (
    id INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    tournament INTEGER NOT NULL REFERENCES tournaments
);
INSERT INTO "arrivals" VALUES(1,1456074443980800037,1);
INSERT INTO "arrivals" VALUES(2,1456074443980800037,2);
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
    deal_chips REAL, collected INTEGER NOT NULL DEFAULT 0 CHECK (collected >= 0), chips INTEGER CHECK (chips > 0),
    PRIMARY KEY (tournament, player),
    CHECK ((table_number IS NULL) = (seat_number IS NULL))
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,2,1,4,0,0,1,0,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "entries" VALUES(1,4,1,9,0,0,1,0,0,1,NULL,NULL,0,NULL);
INSERT INTO "entries" VALUES(1,5,1,5,0,0,1,0,0,2,NULL,NULL,0,NULL);
INSERT INTO "entries" VALUES(1,6,1,7,0,0,1,0,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "entries" VALUES(2,2,1,3,0,0,1,0,0,1,NULL,NULL,0,NULL);
INSERT INTO "entries" VALUES(2,7,1,7,0,0,1,0,0,NULL,6000,NULL,0,NULL);
INSERT INTO "entries" VALUES(2,8,1,8,0,0,1,1,0,NULL,5000,NULL,0,NULL);
INSERT INTO "entries" VALUES(2,9,1,5,0,0,1,0,1,5,4000,NULL,0,NULL);
INSERT INTO "entries" VALUES(2,10,1,4,0,0,1,2,0,4,2500,NULL,0,NULL);
INSERT INTO "entries" VALUES(2,11,1,6,0,0,1,0,0,3,NULL,NULL,0,NULL);
INSERT INTO "entries" VALUES(2,12,1,1,0,0,1,0,0,2,NULL,NULL,0,NULL);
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
CREATE TABLE imports (id INTEGER PRIMARY KEY AUTOINCREMENT);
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
INSERT INTO "knockouts" VALUES(1,5,0,0,0,NULL);
INSERT INTO "knockouts" VALUES(2,2,0,0,0,NULL);
INSERT INTO "knockouts" VALUES(2,9,0,0,0,NULL);
INSERT INTO "knockouts" VALUES(1,4,0,0,0,2);
INSERT INTO "knockouts" VALUES(2,12,0,0,0,7);
INSERT INTO "knockouts" VALUES(2,10,0,0,0,8);
INSERT INTO "knockouts" VALUES(2,11,0,0,0,10);
CREATE TABLE live_finals (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments,
    season INTEGER NOT NULL REFERENCES seasons,
    from_pot INTEGER NOT NULL CHECK (from_pot >= 0),
    started INTEGER NOT NULL
);
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    step INTEGER NOT NULL,
    at TEXT NOT NULL,
    actor INTEGER REFERENCES players,
    text TEXT NOT NULL
);
INSERT INTO "log" VALUES(1,1,0,'2026-01-01T00:00:00+00:00',1,'Sign-up for Thursday is open.');
INSERT INTO "log" VALUES(2,1,1,'2026-01-01T00:00:00+00:00',1,'2, 6, 4, 5 and 6 are in: 5 players.');
INSERT INTO "log" VALUES(3,1,2,'2026-01-01T00:00:00+00:00',1,'Thursday starts: 5 players at 1 table.
Table 1: the button starts at seat 2.');
INSERT INTO "log" VALUES(4,1,3,'2026-01-01T00:00:00+00:00',1,'6 rebuys for 10. The pool is 60.');
INSERT INTO "log" VALUES(5,1,4,'2026-01-01T00:00:00+00:00',1,'6 rebuys for 10. The pool is 70.');
INSERT INTO "log" VALUES(6,1,5,'2026-01-01T00:00:00+00:00',1,'4 is out in 5th, by 2.
2 collects 5 in bounty.');
INSERT INTO "log" VALUES(7,1,6,'2026-01-01T00:00:00+00:00',1,'5 is out in 4th.
5 in bounty is unclaimed.');
INSERT INTO "log" VALUES(8,1,7,'2026-01-01T00:00:00+00:00',1,'Thursday is cancelled.');
INSERT INTO "log" VALUES(9,2,0,'2026-01-01T00:00:00+00:00',1,'Sign-up for Friday is open.');
INSERT INTO "log" VALUES(10,2,1,'2026-01-01T00:00:00+00:00',1,'7, 8, 9, 10, 11, 12 and 2 are in: 7 players.');
INSERT INTO "log" VALUES(11,2,2,'2026-01-01T00:00:00+00:00',1,'Friday starts: 7 players at 1 table.
Table 1: the button starts at seat 6.');
INSERT INTO "log" VALUES(12,2,3,'2026-01-01T00:00:00+00:00',1,'10 rebuys for 15. The pool is 155.');
INSERT INTO "log" VALUES(13,2,4,'2026-01-01T00:00:00+00:00',1,'10 rebuys for 15. The pool is 170.');
INSERT INTO "log" VALUES(14,2,5,'2026-01-01T00:00:00+00:00',1,'8 rebuys for 15. The pool is 185.');
INSERT INTO "log" VALUES(15,2,6,'2026-01-01T00:00:00+00:00',1,'9 takes an add-on for 10. The pool is 195.');
INSERT INTO "log" VALUES(16,2,7,'2026-01-01T00:00:00+00:00',1,'2 is out in 7th.
5 in bounty is unclaimed.');
INSERT INTO "log" VALUES(17,2,8,'2026-01-01T00:00:00+00:00',1,'12 is out in 6th, by 7.
7 collects 5 in bounty.');
INSERT INTO "log" VALUES(18,2,9,'2026-01-01T00:00:00+00:00',1,'11 is out in 5th, by 10.
10 collects 5 in bounty.');
INSERT INTO "log" VALUES(19,2,10,'2026-01-01T00:00:00+00:00',1,'A deal for the 195 left to win.');
INSERT INTO "log" VALUES(20,2,11,'2026-01-01T00:00:00+00:00',1,'The custom deal was agreed aloud: 10 25, 9 40, 7 60 and 8 50.
Play goes on for places and 20.');
INSERT INTO "log" VALUES(21,2,12,'2026-01-01T00:00:00+00:00',1,'10 is out in 4th, by 8, and wins 25.
8 collects 5 in bounty.');
INSERT INTO "log" VALUES(22,2,13,'2026-01-01T00:00:00+00:00',1,'9 is out in 3rd, and wins 40.
5 in bounty is unclaimed.');
CREATE TABLE merges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kept INTEGER NOT NULL,
    gone INTEGER NOT NULL UNIQUE,
    details TEXT NOT NULL
);
INSERT INTO "merges" VALUES(1,6,3,'{"kept":{"id":6,"name":"Kit","account":null,"name_chosen":false},"gone":{"id":3,"name":"Hana","account":null,"name_chosen":false},"name":"Kit","moved_codes":["pe0836b9b634d"],"former_name":"was hana","former_holder":null,"receipts":{"tournament":"{\"entered\":{},\"removed\":{},\"knockouts\":[],\"acted\":[],\"dropped_out\":[],\"wordings\":[{\"table\":\"log\",\"column\":\"text\",\"tournament\":1,\"key\":2,\"players\":[3,6]},{\"table\":\"log\",\"column\":\"text\",\"tournament\":1,\"key\":4,\"players\":[3]},{\"table\":\"log\",\"column\":\"text\",\"tournament\":1,\"key\":5,\"players\":[3]}],\"snapshots\":[],\"dropped_snapshots\":[{\"tournament\":1,\"step\":1,\"what\":\"2, 3, 4, 5 and 6 are in: 5 players.\",\"state\":\"{\\\"rules\\\":{\\\"name\\\":\\\"Thursday\\\",\\\"buy_in\\\":1000,\\\"fee\\\":0,\\\"bounty\\\":500,\\\"chips\\\":10000,\\\"rebuy\\\":1000,\\\"rebuy_chips\\\":null,\\\"max_rebuys\\\":null,\\\"addon\\\":null,\\\"addon_chips\\\":null,\\\"max_addons\\\":1,\\\"reentry\\\":false,\\\"max_reentries\\\":null,\\\"places\\\":null,\\\"curve\\\":\\\"standard\\\",\\\"percentages\\\":null,\\\"round_to\\\":null,\\\"min_cash\\\":null,\\\"seats\\\":9,\\\"tables\\\":null,\\\"mover\\\":\\\"big-blind\\\",\\\"breaks\\\":\\\"auto\\\",\\\"counts\\\":true},\\\"status\\\":\\\"signup\\\",\\\"closed\\\":false,\\\"draws\\\":0,\\\"started_at\\\":null,\\\"tables\\\":{},\\\"entries\\\":{}}\",\"undone\":0,\"room_step\":null,\"levels\":null,\"brief\":\"\"},{\"tournament\":1,\"step\":2,\"what\":\"Thursday starts: 5 players at 1 table.\",\"state\":\"{\\\"rules\\\":{\\\"name\\\":\\\"Thursday\\\",\\\"buy_in\\\":1000,\\\"fee\\\":0,\\\"bounty\\\":500,\\\"chips\\\":10000,\\\"rebuy\\\":1000,\\\"rebuy_chips\\\":null,\\\"max_rebuys\\\":null,\\\"addon\\\":null,\\\"addon_chips\\\":null,\\\"max_addons\\\":1,\\\"reentry\\\":false,\\\"max_reentries\\\":null,\\\"places\\\":null,\\\"curve\\\":\\\"standard\\\",\\\"percentages\\\":null,\\\"round_to\\\":null,\\\"min_cash\\\":null,\\\"seats\\\":9,\\\"tables\\\":null,\\\"mover\\\":\\\"big-blind\\\",\\\"breaks\\\":\\\"auto\\\",\\\"counts\\\":true},\\\"status\\\":\\\"signup\\\",\\\"closed\\\":false,\\\"draws\\\":0,\\\"started_at\\\":null,\\\"tables\\\":{},\\\"entries\\\":{\\\"2\\\":{\\\"player\\\":2,\\\"seat\\\":null,\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"3\\\":{\\\"player\\\":3,\\\"seat\\\":null,\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"4\\\":{\\\"player\\\":4,\\\"seat\\\":null,\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"5\\\":{\\\"player\\\":5,\\\"seat\\\":null,\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"6\\\":{\\\"player\\\":6,\\\"seat\\\":null,\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null}}}\",\"undone\":0,\"room_step\":null,\"levels\":null,\"brief\":\"\"},{\"tournament\":1,\"step\":3,\"what\":\"3 rebuys for 10.\",\"state\":\"{\\\"rules\\\":{\\\"name\\\":\\\"Thursday\\\",\\\"buy_in\\\":1000,\\\"fee\\\":0,\\\"bounty\\\":500,\\\"chips\\\":10000,\\\"rebuy\\\":1000,\\\"rebuy_chips\\\":null,\\\"max_rebuys\\\":null,\\\"addon\\\":null,\\\"addon_chips\\\":null,\\\"max_addons\\\":1,\\\"reentry\\\":false,\\\"max_reentries\\\":null,\\\"places\\\":null,\\\"curve\\\":\\\"standard\\\",\\\"percentages\\\":null,\\\"round_to\\\":null,\\\"min_cash\\\":null,\\\"seats\\\":9,\\\"tables\\\":null,\\\"mover\\\":\\\"big-blind\\\",\\\"breaks\\\":\\\"auto\\\",\\\"counts\\\":true},\\\"status\\\":\\\"running\\\",\\\"closed\\\":false,\\\"draws\\\":1,\\\"started_at\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"tables\\\":{\\\"1\\\":{\\\"seats\\\":null,\\\"dealer\\\":\\\"none\\\",\\\"disabled\\\":false,\\\"open\\\":true}},\\\"entries\\\":{\\\"2\\\":{\\\"player\\\":2,\\\"seat\\\":[1,4],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"3\\\":{\\\"player\\\":3,\\\"seat\\\":[1,2],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"4\\\":{\\\"player\\\":4,\\\"seat\\\":[1,9],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"5\\\":{\\\"player\\\":5,\\\"seat\\\":[1,5],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"6\\\":{\\\"player\\\":6,\\\"seat\\\":[1,7],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null}}}\",\"undone\":0,\"room_step\":null,\"levels\":null,\"brief\":\"\"},{\"tournament\":1,\"step\":4,\"what\":\"3 rebuys for 10.\",\"state\":\"{\\\"rules\\\":{\\\"name\\\":\\\"Thursday\\\",\\\"buy_in\\\":1000,\\\"fee\\\":0,\\\"bounty\\\":500,\\\"chips\\\":10000,\\\"rebuy\\\":1000,\\\"rebuy_chips\\\":null,\\\"max_rebuys\\\":null,\\\"addon\\\":null,\\\"addon_chips\\\":null,\\\"max_addons\\\":1,\\\"reentry\\\":false,\\\"max_reentries\\\":null,\\\"places\\\":null,\\\"curve\\\":\\\"standard\\\",\\\"percentages\\\":null,\\\"round_to\\\":null,\\\"min_cash\\\":null,\\\"seats\\\":9,\\\"tables\\\":null,\\\"mover\\\":\\\"big-blind\\\",\\\"breaks\\\":\\\"auto\\\",\\\"counts\\\":true},\\\"status\\\":\\\"running\\\",\\\"closed\\\":false,\\\"draws\\\":1,\\\"started_at\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"tables\\\":{\\\"1\\\":{\\\"seats\\\":null,\\\"dealer\\\":\\\"none\\\",\\\"disabled\\\":false,\\\"open\\\":true}},\\\"entries\\\":{\\\"2\\\":{\\\"player\\\":2,\\\"seat\\\":[1,4],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"3\\\":{\\\"player\\\":3,\\\"seat\\\":[1,2],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":1,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"4\\\":{\\\"player\\\":4,\\\"seat\\\":[1,9],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"5\\\":{\\\"player\\\":5,\\\"seat\\\":[1,5],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"6\\\":{\\\"player\\\":6,\\\"seat\\\":[1,7],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null}}}\",\"undone\":0,\"room_step\":null,\"levels\":null,\"brief\":\"\"},{\"tournament\":1,\"step\":5,\"what\":\"4 is out in 5th, by 2.\",\"state\":\"{\\\"rules\\\":{\\\"name\\\":\\\"Thursday\\\",\\\"buy_in\\\":1000,\\\"fee\\\":0,\\\"bounty\\\":500,\\\"chips\\\":10000,\\\"rebuy\\\":1000,\\\"rebuy_chips\\\":null,\\\"max_rebuys\\\":null,\\\"addon\\\":null,\\\"addon_chips\\\":null,\\\"max_addons\\\":1,\\\"reentry\\\":false,\\\"max_reentries\\\":null,\\\"places\\\":null,\\\"curve\\\":\\\"standard\\\",\\\"percentages\\\":null,\\\"round_to\\\":null,\\\"min_cash\\\":null,\\\"seats\\\":9,\\\"tables\\\":null,\\\"mover\\\":\\\"big-blind\\\",\\\"breaks\\\":\\\"auto\\\",\\\"counts\\\":true},\\\"status\\\":\\\"running\\\",\\\"closed\\\":false,\\\"draws\\\":1,\\\"started_at\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"tables\\\":{\\\"1\\\":{\\\"seats\\\":null,\\\"dealer\\\":\\\"none\\\",\\\"disabled\\\":false,\\\"open\\\":true}},\\\"entries\\\":{\\\"2\\\":{\\\"player\\\":2,\\\"seat\\\":[1,4],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"3\\\":{\\\"player\\\":3,\\\"seat\\\":[1,2],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":2,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"4\\\":{\\\"player\\\":4,\\\"seat\\\":[1,9],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"5\\\":{\\\"player\\\":5,\\\"seat\\\":[1,5],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"6\\\":{\\\"player\\\":6,\\\"seat\\\":[1,7],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null}}}\",\"undone\":0,\"room_step\":null,\"levels\":null,\"brief\":\"\"},{\"tournament\":1,\"step\":6,\"what\":\"5 is out in 4th.\",\"state\":\"{\\\"rules\\\":{\\\"name\\\":\\\"Thursday\\\",\\\"buy_in\\\":1000,\\\"fee\\\":0,\\\"bounty\\\":500,\\\"chips\\\":10000,\\\"rebuy\\\":1000,\\\"rebuy_chips\\\":null,\\\"max_rebuys\\\":null,\\\"addon\\\":null,\\\"addon_chips\\\":null,\\\"max_addons\\\":1,\\\"reentry\\\":false,\\\"max_reentries\\\":null,\\\"places\\\":null,\\\"curve\\\":\\\"standard\\\",\\\"percentages\\\":null,\\\"round_to\\\":null,\\\"min_cash\\\":null,\\\"seats\\\":9,\\\"tables\\\":null,\\\"mover\\\":\\\"big-blind\\\",\\\"breaks\\\":\\\"auto\\\",\\\"counts\\\":true},\\\"status\\\":\\\"running\\\",\\\"closed\\\":false,\\\"draws\\\":1,\\\"started_at\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"tables\\\":{\\\"1\\\":{\\\"seats\\\":null,\\\"dealer\\\":\\\"none\\\",\\\"disabled\\\":false,\\\"open\\\":true}},\\\"entries\\\":{\\\"2\\\":{\\\"player\\\":2,\\\"seat\\\":[1,4],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"3\\\":{\\\"player\\\":3,\\\"seat\\\":[1,2],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":2,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"4\\\":{\\\"player\\\":4,\\\"seat\\\":[1,9],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":1,\\\"knocked_out_by\\\":[2],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"5\\\":{\\\"player\\\":5,\\\"seat\\\":[1,5],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"6\\\":{\\\"player\\\":6,\\\"seat\\\":[1,7],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null}}}\",\"undone\":0,\"room_step\":6,\"levels\":null,\"brief\":\"\"},{\"tournament\":1,\"step\":7,\"what\":\"Thursday is cancelled.\",\"state\":\"{\\\"rules\\\":{\\\"name\\\":\\\"Thursday\\\",\\\"buy_in\\\":1000,\\\"fee\\\":0,\\\"bounty\\\":500,\\\"chips\\\":10000,\\\"rebuy\\\":1000,\\\"rebuy_chips\\\":null,\\\"max_rebuys\\\":null,\\\"addon\\\":null,\\\"addon_chips\\\":null,\\\"max_addons\\\":1,\\\"reentry\\\":false,\\\"max_reentries\\\":null,\\\"places\\\":null,\\\"curve\\\":\\\"standard\\\",\\\"percentages\\\":null,\\\"round_to\\\":null,\\\"min_cash\\\":null,\\\"seats\\\":9,\\\"tables\\\":null,\\\"mover\\\":\\\"big-blind\\\",\\\"breaks\\\":\\\"auto\\\",\\\"counts\\\":true},\\\"status\\\":\\\"running\\\",\\\"closed\\\":false,\\\"draws\\\":1,\\\"started_at\\\":\\\"2026-01-01T00:00:00Z\\\",\\\"tables\\\":{\\\"1\\\":{\\\"seats\\\":null,\\\"dealer\\\":\\\"none\\\",\\\"disabled\\\":false,\\\"open\\\":true}},\\\"entries\\\":{\\\"2\\\":{\\\"player\\\":2,\\\"seat\\\":[1,4],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"3\\\":{\\\"player\\\":3,\\\"seat\\\":[1,2],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":2,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"4\\\":{\\\"player\\\":4,\\\"seat\\\":[1,9],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":1,\\\"knocked_out_by\\\":[2],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"5\\\":{\\\"player\\\":5,\\\"seat\\\":[1,5],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":2,\\\"knocked_out_by\\\":[null],\\\"dealt\\\":null,\\\"deal_chips\\\":null},\\\"6\\\":{\\\"player\\\":6,\\\"seat\\\":[1,7],\\\"choosing\\\":false,\\\"moves\\\":0,\\\"entries\\\":1,\\\"rebuys\\\":0,\\\"addons\\\":0,\\\"out\\\":null,\\\"knocked_out_by\\\":[],\\\"dealt\\\":null,\\\"deal_chips\\\":null}}}\",\"undone\":0,\"room_step\":null,\"levels\":null,\"brief\":\"\"}],\"dropped_entries\":[{\"tournament\":1,\"player\":3,\"table_number\":1,\"seat_number\":2,\"choosing\":0,\"moves\":0,\"entries\":1,\"rebuys\":2,\"addons\":0,\"out\":null,\"dealt\":null,\"deal_chips\":null,\"collected\":0,\"chips\":null}],\"dropped_knockouts\":[]}","league":"{\"games\": [], \"adjustments\": []}"}}');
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
CREATE TABLE player_codes (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
);
INSERT INTO "player_codes" VALUES(1,'p98e4c1dd7aa4',1);
INSERT INTO "player_codes" VALUES(2,'pffa1c2e71913',2);
INSERT INTO "player_codes" VALUES(3,'pe0836b9b634d',6);
INSERT INTO "player_codes" VALUES(4,'p97f27da754fb',4);
INSERT INTO "player_codes" VALUES(5,'p3282bed9d464',5);
INSERT INTO "player_codes" VALUES(6,'p2ee6346b4aef',6);
INSERT INTO "player_codes" VALUES(7,'p20e498c9a959',7);
INSERT INTO "player_codes" VALUES(8,'pffa65dfc86ea',8);
INSERT INTO "player_codes" VALUES(9,'p1694eeb0c9c2',9);
INSERT INTO "player_codes" VALUES(10,'pe2b2356645ca',10);
INSERT INTO "player_codes" VALUES(11,'p3d77ce838610',11);
INSERT INTO "player_codes" VALUES(12,'peac771ba9969',12);
INSERT INTO "player_codes" VALUES(13,'was hana',6);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL CHECK (name <> ''),
    account INTEGER UNIQUE,
    -- Until a name is chosen, a member's follows their nickname.
    name_chosen INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "players" VALUES(1,'Dana',1456074443980800031,0);
INSERT INTO "players" VALUES(2,'Gus',NULL,0);
INSERT INTO "players" VALUES(4,'Ivo',NULL,0);
INSERT INTO "players" VALUES(5,'Jo',NULL,0);
INSERT INTO "players" VALUES(6,'Kit',NULL,0);
INSERT INTO "players" VALUES(7,'Al',NULL,0);
INSERT INTO "players" VALUES(8,'Bea',NULL,0);
INSERT INTO "players" VALUES(9,'Cy',NULL,0);
INSERT INTO "players" VALUES(10,'Di',NULL,0);
INSERT INTO "players" VALUES(11,'Eli',NULL,0);
INSERT INTO "players" VALUES(12,'Fay',NULL,0);
CREATE TABLE results (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    place INTEGER NOT NULL CHECK (place >= 1),
    knockouts INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    bounties INTEGER NOT NULL,
    spent INTEGER NOT NULL,
    rebuys INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) WITHOUT ROWID;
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
);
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
, hold_back_cents INTEGER NOT NULL DEFAULT 0, hold_back_percent REAL NOT NULL DEFAULT 0);
CREATE TABLE settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    director_role INTEGER,
    currency TEXT NOT NULL,
    timezone TEXT NOT NULL
, zone_chosen INTEGER NOT NULL DEFAULT 0);
INSERT INTO "settings" VALUES(1,NULL,'','UTC',0);
CREATE TABLE snapshots (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    step INTEGER NOT NULL,
    what TEXT NOT NULL,
    state TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0, room_step INTEGER, levels TEXT, brief TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (tournament, step)
);
INSERT INTO "snapshots" VALUES(2,1,'7, 8, 9, 10, 11, 12 and 2 are in: 7 players.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"signup","closed":false,"draws":0,"started_at":null,"tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":false}},"entries":{}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,2,'Friday starts: 7 players at 1 table.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"signup","closed":false,"draws":0,"started_at":null,"tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":false}},"entries":{"2":{"player":2,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"8":{"player":8,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"9":{"player":9,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"10":{"player":10,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"11":{"player":11,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":null,"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null}}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,3,'10 rebuys for 15.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"2":{"player":2,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[1,7],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[1,8],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"9":{"player":9,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"10":{"player":10,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"11":{"player":11,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":[1,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null}}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,4,'10 rebuys for 15.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"2":{"player":2,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[1,7],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[1,8],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"9":{"player":9,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"10":{"player":10,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":1,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"11":{"player":11,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":[1,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null}}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,5,'8 rebuys for 15.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"2":{"player":2,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[1,7],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[1,8],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"9":{"player":9,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"10":{"player":10,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":2,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"11":{"player":11,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":[1,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null}}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,6,'9 takes an add-on for 10.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"2":{"player":2,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[1,7],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[1,8],"choosing":false,"moves":0,"entries":1,"rebuys":1,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"9":{"player":9,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"10":{"player":10,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":2,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"11":{"player":11,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":[1,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null}}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,7,'2 is out in 7th.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"2":{"player":2,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[1,7],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[1,8],"choosing":false,"moves":0,"entries":1,"rebuys":1,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"9":{"player":9,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":1,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"10":{"player":10,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":2,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"11":{"player":11,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":[1,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null}}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,8,'12 is out in 6th, by 7.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"2":{"player":2,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":1,"knocked_out_by":[null],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[1,7],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[1,8],"choosing":false,"moves":0,"entries":1,"rebuys":1,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"9":{"player":9,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":1,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"10":{"player":10,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":2,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"11":{"player":11,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":[1,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null}}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,9,'11 is out in 5th, by 10.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"2":{"player":2,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":1,"knocked_out_by":[null],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[1,7],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[1,8],"choosing":false,"moves":0,"entries":1,"rebuys":1,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"9":{"player":9,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":1,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"10":{"player":10,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":2,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"11":{"player":11,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":[1,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":2,"knocked_out_by":[7],"dealt":null,"deal_chips":null}}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,11,'The custom deal was agreed aloud: 10 25, 9 40, 7 60 and 8 50.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"running","closed":false,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"2":{"player":2,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":1,"knocked_out_by":[null],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[1,7],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"8":{"player":8,"seat":[1,8],"choosing":false,"moves":0,"entries":1,"rebuys":1,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"9":{"player":9,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":1,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"10":{"player":10,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":2,"addons":0,"out":null,"knocked_out_by":[],"dealt":null,"deal_chips":null},"11":{"player":11,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":3,"knocked_out_by":[10],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":[1,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":2,"knocked_out_by":[7],"dealt":null,"deal_chips":null}}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,12,'10 is out in 4th, by 8, and wins 25.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"running","closed":true,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"2":{"player":2,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":1,"knocked_out_by":[null],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[1,7],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":6000,"deal_chips":null},"8":{"player":8,"seat":[1,8],"choosing":false,"moves":0,"entries":1,"rebuys":1,"addons":0,"out":null,"knocked_out_by":[],"dealt":5000,"deal_chips":null},"9":{"player":9,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":1,"out":null,"knocked_out_by":[],"dealt":4000,"deal_chips":null},"10":{"player":10,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":2,"addons":0,"out":null,"knocked_out_by":[],"dealt":2500,"deal_chips":null},"11":{"player":11,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":3,"knocked_out_by":[10],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":[1,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":2,"knocked_out_by":[7],"dealt":null,"deal_chips":null}}}',0,NULL,NULL,'');
INSERT INTO "snapshots" VALUES(2,13,'9 is out in 3rd, and wins 40.','{"rules":{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true},"status":"running","closed":true,"draws":1,"started_at":"2026-01-01T00:00:00Z","tables":{"1":{"seats":null,"dealer":"none","disabled":false,"open":true}},"entries":{"2":{"player":2,"seat":[1,3],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":1,"knocked_out_by":[null],"dealt":null,"deal_chips":null},"7":{"player":7,"seat":[1,7],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":null,"knocked_out_by":[],"dealt":6000,"deal_chips":null},"8":{"player":8,"seat":[1,8],"choosing":false,"moves":0,"entries":1,"rebuys":1,"addons":0,"out":null,"knocked_out_by":[],"dealt":5000,"deal_chips":null},"9":{"player":9,"seat":[1,5],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":1,"out":null,"knocked_out_by":[],"dealt":4000,"deal_chips":null},"10":{"player":10,"seat":[1,4],"choosing":false,"moves":0,"entries":1,"rebuys":2,"addons":0,"out":4,"knocked_out_by":[8],"dealt":2500,"deal_chips":null},"11":{"player":11,"seat":[1,6],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":3,"knocked_out_by":[10],"dealt":null,"deal_chips":null},"12":{"player":12,"seat":[1,1],"choosing":false,"moves":0,"entries":1,"rebuys":0,"addons":0,"out":2,"knocked_out_by":[7],"dealt":null,"deal_chips":null}}}',0,13,NULL,'');
CREATE TABLE subjects (
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    panel INTEGER,
    deadline TEXT, passing INTEGER, role INTEGER,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;
INSERT INTO "subjects" VALUES('tournament',1,1456074443980800037,NULL,NULL,NULL,NULL);
INSERT INTO "subjects" VALUES('tournament',2,1456074443980800037,1456074443980800042,NULL,NULL,NULL);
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
    proposal TEXT, deal_payouts TEXT, prize_told INTEGER NOT NULL DEFAULT 0, expired_step INTEGER NOT NULL DEFAULT 0, cashbox_used INTEGER NOT NULL DEFAULT 0, counts TEXT NOT NULL DEFAULT '{}', pot TEXT NOT NULL DEFAULT '{}', final TEXT, scheduled INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tournaments" VALUES(1,1456074443980800037,'seed','cancelled',0,1,'2026-01-01T00:00:00+00:00','{"name":"Thursday","buy_in":1000,"fee":0,"bounty":500,"chips":10000,"rebuy":1000,"rebuy_chips":null,"max_rebuys":null,"addon":null,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":null,"curve":"standard","percentages":null,"round_to":null,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true}',7,6,'{"levels":[],"generated":false,"close_after":null,"state":"unstarted","reading":{"index":0,"seconds_left":0.0},"taken_at":null,"announced":-1}',NULL,NULL,0,0,0,'{}','{}',NULL,0);
INSERT INTO "tournaments" VALUES(2,1456074443980800037,'seed','running',1,1,'2026-01-01T00:00:00+00:00','{"name":"Friday","buy_in":2000,"fee":0,"bounty":500,"chips":10000,"rebuy":1500,"rebuy_chips":null,"max_rebuys":null,"addon":1000,"addon_chips":null,"max_addons":1,"reentry":false,"max_reentries":null,"places":3,"curve":"standard","percentages":null,"round_to":500,"min_cash":null,"seats":9,"tables":null,"mover":"big-blind","breaks":"auto","counts":true}',13,13,'{"levels":[],"generated":false,"close_after":null,"state":"unstarted","reading":{"index":0,"seconds_left":0.0},"taken_at":null,"announced":-1}',NULL,NULL,0,0,0,'{}','{}',NULL,0);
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
CREATE VIEW players_with_nights AS
SELECT id, name, account, (SELECT count(*) FROM results WHERE player = players.id) AS nights
FROM players;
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
INSERT INTO "sqlite_sequence" VALUES('players',12);
INSERT INTO "sqlite_sequence" VALUES('outbox',1);
INSERT INTO "sqlite_sequence" VALUES('merges',1);
COMMIT;
PRAGMA user_version = 3;
