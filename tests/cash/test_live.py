"""A live cash game, through the real bot."""

from bot.demo.server import buttons_of, text_of
from tests.helpers import boxes_of, bust, dump, enter, fill, last, pick, refused, start


def words(shown):
    return " ".join(text_of(shown).split())


def panel(server):
    return next(p for p in reversed(server.posts()) if text_of(p).startswith("Ring\n"))


async def open_game(server, players="Al, Bea, Cy"):
    await server.run("cash start", name="Ring", buy_in="20")
    if players:
        await enter(server, "cash in", player=players)


async def end(server, cash_outs):
    return await fill(server, await server.run("cash end"), cash_outs=cash_outs)


async def correct(server, name, **boxes):
    form = await pick(server, await server.tap("Correct"), name)
    return await fill(server, form, **boxes)


async def test_players_come_leave_and_come_back_on_one_panel(server):
    await open_game(server, "")
    await server.tap("Buy in 20", who="Al")
    await fill(server, await server.tap("Other amount", who="Bea"), "Bea", amount="35.50")
    await server.run("cash in", player="Gus")
    await server.restart()
    out = await fill(server, await server.tap("Cash out", who="Al"), "Al", amount="12")
    assert "Net: -8" in text_of(out)
    assert "2 playing, with 63.50 on the table" in words(panel(server))
    assert "Al 20 12 left" in words(panel(server))
    await server.tap("Buy in 20", who="Al")
    await pick(server, await server.tap("Manage"), "Gus")
    assert "3 playing, with 103.50 on the table" in words(panel(server))
    assert len(server.posts()) == 1
    assert boxes_of(await server.run("cash end")) == {"cash_outs": "Al: \nBea: \nGus: "}


async def test_a_double_tap_buys_once(server):
    await open_game(server, "")
    await server.tap("Buy in 20", who="Al")
    asked = await refused(server, server.tap("Buy in 20", who="Al"), "just bought in")
    assert "40 in all" in text_of(await server.tap("Buy in again", asked, "Al"))


async def test_a_player_undoes_their_own_entry_past_anothers_but_not_for_long(server):
    await open_game(server, "")
    al = await server.tap("Buy in 20", who="Al")
    await server.run("cash in", "Bea", player="Bea", amount="50")
    await server.tap("Undo", al, "Al")
    assert "1 playing, with 50" in words(panel(server))
    await server.restart(downtime=601)
    await refused(server, server.run("undo", "Bea"), "Only a director")


async def test_a_near_name_is_asked_about(server):
    await open_game(server, "Bea")
    asked = await server.run("cash in", player="Bae 30")
    await server.tap("Save", await server.tap("Yes, Bea", asked))
    assert "1 playing, with 50" in words(panel(server))


async def test_bad_entries_change_nothing(server):
    await open_game(server)
    await server.run("cash out", player="Cy", amount="0")
    await refused(server, server.run("cash in", amount="0"), "more than zero")
    await refused(server, server.run("cash in", amount="-5"), "-5")
    await refused(server, server.run("cash out", player="Cy", amount="5"), "already cashed out")
    await refused(server, server.run("cash out", amount="5"), "Dana has not bought in")
    await refused(server, end(server, "Al: \nBea: 60"), "cash-out for Al")
    await refused(server, end(server, "Al: 60\nBea: "), "cash-out for Bea")
    await refused(server, end(server, "Al: 60\nBea: -5"), "-5")
    await refused(server, end(server, "Al: 60\nBea: 0\nAl: 1"), "twice")
    await refused(server, server.run("settle"), "until Ring is over")
    await end(server, "Al: 60\nBea: 0")
    await refused(server, server.run("cash in", player="Al"), "Ring is over")


async def test_sixty_players_fit_and_no_more(server):
    names = [f"{a * 16}{b * 16}" for a in "bcdfghjklm" for b in "aeiouy"]
    await open_game(server, ", ".join(names))
    await refused(server, server.run("cash in", player="Zed"), "at most 60 players")
    await pick(server, await server.tap("Manage"), names[-1])
    form = await server.run("cash end")
    asked = await fill(server, form, cash_outs=boxes_of(form)["cash_outs"].replace(": ", ": 20"))
    await server.tap("Spread over everyone", asked)
    assert "20 less than the buy-ins" in last(server)


async def test_a_difference_is_named_and_holds_back_the_results(server):
    await open_game(server)
    asked = await end(server, "Al: 45\nBea: 20\nCy: 0")
    assert "5 more than the buy-ins" in text_of(asked)
    assert "5 more than the buy-ins" in last(server)
    await refused(server, server.run("settle", "Al"), "add up")
    await server.tap("Spread over winners", asked)
    assert "Al 20 45 +20 Bea 20 20 0 Cy 20 0 -20" in words(server.posts()[-1])
    assert "spread over the winners" in last(server)

    asked = await correct(server, "Bea", cash_outs="10")
    assert "5 less than the buy-ins" in text_of(asked)
    assert "withdrawn" in last(server)
    await server.tap("Leave to the box", asked)
    assert "The box keeps 5" in text_of(await server.tap("Settle"))
    await correct(server, "Bea", cash_outs="15")
    assert "Al 20 45 +25 Bea 20 15 -5" in words(server.posts()[-1])
    assert len(server.posts()) == 2
    for _ in range(5):
        await server.run("undo")
    assert "3 playing, with 60" in words(panel(server))


async def test_a_missed_buy_in_does_not_seat_someone_who_left(server):
    await open_game(server)
    await server.run("cash out", player="Al", amount="5")
    whose = await server.tap("Correct", await server.tap("Manage"))
    stale = await pick(server, whose, "Al")
    await fill(server, await pick(server, whose, "Al"), buy_ins="20, 20")
    assert "Al 40 5 left" in words(panel(server))
    await refused(server, fill(server, stale, buy_ins="30"), "has changed")


async def test_settle_serves_a_box_and_credit_and_the_next_game_follows(server):
    await open_game(server)
    ended = await end(server, "Al: 45\nBea: 15\nCy: 0")
    from_box = text_of(await server.run("settle"))
    assert "Cash box pays Al 45" in from_box
    assert "Cash box pays Bea 15" in from_box
    on_credit = text_of(await server.tap("We played on credit", ended))
    assert "Cy pays Al 20" in on_credit
    assert "Bea pays Al 5" in on_credit
    await open_game(server, "Al, Bea")
    assert "nobody has paid" in text_of(await end(server, "Al: 10\nBea: 30"))
    assert "Al pays Bea 10" in text_of(await server.run("settle"))


async def test_undo_and_settle_beside_a_tournament(server):
    await start(server, 3, buy_in="10")
    await bust(server, "Cy")
    await open_game(server, "Cy, Di")
    asked = await refused(server, server.run("undo"), "which game")
    await server.tap("Undo in the tournament", asked)
    await bust(server, "Cy")
    await server.tap("Undo in the cash game", await server.run("undo"))
    assert "Nobody has bought in" in words(panel(server))
    await server.run("cash in", player="Cy")
    await bust(server, "Bea")
    assert "Friday: settling" in text_of(await server.run("settle"))
    await end(server, "Cy: 20")
    for label, title in (("The cash game", "Ring"), ("The tournament", "Friday")):
        chosen = await server.tap(label, await server.run("settle"))
        assert f"{title}: settling" in text_of(chosen)
    await server.restart(downtime=7 * 86400)
    await open_game(server, "Al")
    assert "Undone: Al buys in" in text_of(await server.run("undo"))


async def test_undo_cannot_reopen_a_game_beside_the_next(server):
    await open_game(server, "Al")
    ended = await end(server, "Al: 20")
    await server.run("cash start")
    assert "Buy in 20" in buttons_of(server.posts()[-1])
    await refused(server, server.tap("Undo", ended), "has started since")


async def test_merge_split_and_forget_reach_a_game(server):
    await open_game(server, "Al, Bea, Zelda")
    await enter(server, "player merge", player="Zelda", into="Al")
    assert "Al 40" in words(panel(server))
    await server.run("cash in", player="Bea")
    await server.run("player split", player="Al")
    await end(server, "Al: 0\nBea: 30\nZelda: 50")
    assert "Cash box pays Zelda 50" in text_of(await server.run("settle"))
    await refused(server, server.run("player merge", player="Zelda", into="Al"), "both played")
    await server.run("player forget", player="Zelda")
    assert "Zelda" not in "".join(dump(server))
    assert "pays Former player" in text_of(await server.run("settle"))


async def test_settle_counts_who_alone_has_paid_in(server):
    await open_game(server, "Al, Bea")
    await pick(server, await server.tap("Cash box", await server.tap("Manage")), "Al")
    await end(server, "Al: 40\nBea: 0")
    lines = text_of(await server.run("settle"))
    assert "Bea pays Al 20" in lines
    assert "Cash box pays Al 20" in lines
