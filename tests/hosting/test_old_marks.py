"""Cash box marks of format 3 become payments."""

import json

from bot.demo.server import text_of
from bot.store import schema
from tests.helpers import column, last
from tests.hosting.test_old_nights import FOLDER, MERGED, THURSDAY, open_file
from tests.tournament.test_cashbox import owes, payments

# Al won Warm-up. Friday is in play, and Al (3) has won a bounty of 5.
PLAYING = (FOLDER.parent / "3.sql").read_text("utf-8")
MARKED = """
UPDATE tournaments SET cashbox_used = 1, step = step + 1 WHERE id = 2;
UPDATE entries SET collected = 2600 WHERE tournament = 2 AND player IN (3, 6);
INSERT INTO snapshots (tournament, step, what, state)
SELECT 2, (SELECT step FROM tournaments WHERE id = 2), 'a change to the cash box.', state
FROM snapshots WHERE tournament = 2 ORDER BY step DESC LIMIT 1;
"""


async def test_a_live_nights_book_is_right_at_once_and_a_mark_leaves_no_undo(server):
    await open_file(server, PLAYING + MARKED, 2)
    assert "Al is owed €5" in text_of(await server.run("balance", player="Al"))
    assert "Di owes €20" in text_of(await server.run("balance", player="Di"))
    await server.run("undo")
    assert "Eli is back in" in last(server)
    collected = await column(server, "collected")
    assert {name for name, paid in collected.items() if paid == "26"} == {"Al", "Di"}


async def test_a_night_that_was_over_counts_as_settled_and_keeps_its_figures(server):
    paid_for = """
    UPDATE tournaments SET cashbox_used = 1, rules = json_set(rules, '$.buy_in', 1000) WHERE id = 1;
    UPDATE entries SET collected = 1000 WHERE tournament = 1 AND player = 3;
    UPDATE results SET spent = 1000, prize = iif(player = 3, 2000, 0)
    WHERE game = (SELECT id FROM games WHERE tournament = 1);
    """
    await open_file(server, PLAYING + paid_for, 1)
    assert "Al is even" in text_of(await server.run("balance", player="Al"))
    lines = await payments(await server.run("settle", tournament="Warm-up"))
    assert lines == {("Cash box", "Al"): "10", ("Cy", "Al"): "10"}


async def test_a_mark_that_a_merge_put_aside_goes_back_with_a_split(server):
    old, new = (json.dumps(f'"collected":{cents}')[1:-1] for cents in (0, 1500))
    assert MERGED.count(old)
    await open_file(server, MERGED.replace(old, new), THURSDAY)
    assert list(owes(await server.run("cashbox"))) == ["Kit"]
    await server.run("player split", player="Kit")
    assert list(owes(await server.run("cashbox"))) == ["Hana"]


async def test_a_split_of_an_earlier_merge_parts_the_money(server):
    merge = """UPDATE merges SET details = json_set(
        details, '$.receipts.tournament', '' || json_set(
        json_extract(details, '$.receipts.tournament'), '$.entered', json('{"2": 0}')));"""
    await open_file(server, PLAYING + MARKED + merge, 2)
    await server.run("player split", player="Al")
    rows = await column(server, "collected")
    assert sorted(rows.values()) == ["0", "0", "0", "0", "26", "26"]


async def test_an_old_deal_keeps_its_unclaimed_bounty_with_the_winner_not_the_chip_leader(server):
    recounted = """
    UPDATE tournaments SET rules = json_set(rules, '$.bounty', 500) WHERE id = 1;
    DELETE FROM knockouts WHERE tournament = 1;
    UPDATE entries SET dealt = 0, deal_chips = iif(out, 900, 100), out = out + 1
    WHERE tournament = 1;
    INSERT INTO entries (tournament, player, choosing, moves, entries, rebuys, addons, out)
    VALUES (1, 6, 0, 0, 1, 0, 0, 1);
    INSERT INTO knockouts VALUES (1, 6, 0, 0, 0, NULL);
    """
    await open_file(server, PLAYING + recounted, 1)
    won = await column(server, "bounties")
    assert won == {"Al": "10", "Cy": "5", "Di": ""}


async def test_a_live_nights_book_is_right_when_an_action_comes_before_the_waking(
    server, monkeypatch
):
    *released, fourth = schema.MIGRATIONS
    assert "1970-01-01" in fourth
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, fourth.replace("1970-", "2970-")])
    await open_file(server, PLAYING + MARKED, 2)
    assert "Al is owed €5" not in text_of(await server.run("balance", player="Al"))
    await server.run("clock pause")
    assert "Al is owed €5" in text_of(await server.run("balance", player="Al"))
