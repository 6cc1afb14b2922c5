from bot.demo.server import buttons_of, message_of, text_of
from tests.helpers import column, export, last, refused, start, taps


async def test_a_bust_is_two_taps(server):
    await start(server, 5)
    await taps(server, "Bust", "Cy")
    assert "Cy is out in 5th" in last(server)


async def test_a_player_reports_only_their_own_bust(server):
    await start(server, 5, members=True)
    await refused(server, server.tap("Bust", who="Zed"), "You are not in")
    await taps(server, "Bust", "I'm out", who="Bea")
    assert "Bea is out" in last(server)


async def test_while_rebuys_are_open_nobody_is_moved_before_the_choice(server):
    await start(server, 5, buy_in="20", rebuy="20", max_rebuys=1)
    first, second = await taps(server, "Bust", "Cy"), await taps(server, "Bust", "Cy")
    assert buttons_of(first) == ["Rebuy", "Out"]
    await server.tap("Rebuy", first)
    assert "Cy rebuys for 20. The pool is 120" in last(server)
    for label in ("Rebuy", "Out"):
        await refused(server, server.tap(label, second), "out of date")
    await taps(server, "Bust", "Cy")
    assert "Cy is out in 5th" in last(server)


async def test_three_taps_with_200_players_and_rebuys_open(server):
    await start(server, [f"P{n:03}" for n in range(200)], rebuy="free")
    await taps(server, "Bust", "P120 – P129", "P127: Out")
    assert "P127 is out in 200th" in last(server)
    await taps(server, "Bust", "P000 – P009", "P003: Rebuy")
    assert "P003 rebuys" in last(server)


async def test_a_bounty_adds_one_tap(server):
    await start(server, 4, bounty="5")
    await taps(server, "Bust", "Cy", "Al")
    assert "Al collects 5 in bounty" in last(server)
    await taps(server, "Bust", "Di", "Don't know")
    assert "5 in bounty is unclaimed" in last(server)


async def test_a_same_hand_bust_is_one_action_in_order_of_chips(server):
    await start(server, 6)
    menu = message_of(await taps(server, "Bust", "Several on one hand"))
    ids = {o.label: o.value for o in menu.message.components[0].children[0].options}
    order = await server.host.select(menu, [ids["Al"], ids["Bea"], ids["Cy"]])
    await server.tap("Al", await server.tap("Cy", order))
    places = await column(server, "place")
    assert [places[name] for name in ("Cy", "Al", "Bea")] == ["6", "5", "4"]
    await server.run("undo")
    assert set((await column(server, "status")).values()) == {"in"}


async def test_a_same_hand_bust_in_a_big_field_starts_from_the_table(server):
    await start(server, [f"P{n}" for n in range(40)])
    tables = message_of(await taps(server, "Bust", "Several on one hand"))
    menu = message_of(await server.host.select(tables, ["2"]))
    two = [option.value for option in menu.message.components[0].children[0].options[:2]]
    await server.tap("The same: a tie", await server.host.select(menu, two))
    assert last(server).count("tied for 39th") == 2


async def test_add_ons_and_re_entries_by_button(server):
    await start(server, 3, buy_in="20", fee="2", addon="10", addon_chips="5k", reentry=True)
    await taps(server, "Add-on", "Al")
    assert "Al" not in buttons_of(await server.tap("Add-on"))
    await taps(server, "Bust", "Bea")
    await taps(server, "Re-enter", "Bea")
    assert "Average stack 15,000" in text_of(await server.tap("Panel"))
    rows = await export(server)
    assert [(rows[p]["paid"], rows[p]["status"]) for p in ("Al", "Bea")] == [
        ("32", "in"),
        ("44", "in"),
    ]
