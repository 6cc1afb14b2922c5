from bot.demo.server import buttons_of, message_of, text_of
from bot.tournament.rules.night import Night
from tests.helpers import column, enter, start, taps
from tourney_math.seating import Room

FIELD = [f"P{n}" for n in range(500)]


async def test_every_one_of_250_tables_can_be_picked(server):
    await start(server, FIELD, seats=2)
    page, offered = await taps(server, "Bust", "Several on one hand"), []
    for turn in ("Tables 101 – 200", "Tables 201 – 250", None):
        *menus, _ = message_of(page).message.components
        offered += [int(option.value) for row in menus for option in row.children[0].options]
        if turn:
            page = await server.tap(turn, page)
    assert offered == list(range(1, 251))
    assert "Tables 1 – 100" in buttons_of(page)
    last_menu = menus[-1].children[0].custom_id
    hand = await server.host.select(message_of(page), ["250"], custom_id=last_menu)
    there = {name for name, table in (await column(server, "table")).items() if table == "250"}
    assert {o.label for o in message_of(hand).message.components[0].children[0].options} == there


async def test_the_room_is_not_built_again_for_each_player_or_table(server, monkeypatch):
    await start(server, FIELD, seats=2, rebuy="20", mover="random")
    await server.run("tourney edit", seats=10)
    built, check = [], Room.__post_init__
    monkeypatch.setattr(Room, "__post_init__", lambda room: built.append(check(room)))
    rows = (f"{name},{n // 10 + 1 if n < 300 else n - 269}" for n, name in enumerate(FIELD))
    roster = ("seats.csv", "\n".join(["player,table", *rows]).encode())
    for command, options, answer in (
        ("tourney roster", {"file": roster}, "Roster taken"),
        ("table balance", {}, "Balancing"),
        ("tourney close", {}, "closed"),
        ("tourney edit", {"seats": 4}, "Changed"),
    ):
        built.clear()
        assert answer in text_of(await enter(server, command, **options))
        assert len(built) < 30, command
    assert len(set((await column(server, "table")).values())) == 125


async def test_a_roster_does_not_name_the_whole_field_for_each_faulty_row(server, monkeypatch):
    await start(server, FIELD[:100])
    calls, names = [], Night.names
    monkeypatch.setattr(Night, "names", lambda night: calls.append(night) or names(night))
    rows = "\n".join(f"{name},999" for name in FIELD[:100])
    taken = await enter(server, "tourney roster", file=("a.csv", f"player,table\n{rows}".encode()))
    assert "100 rows had a problem" in text_of(taken)
    assert len(calls) < 20
