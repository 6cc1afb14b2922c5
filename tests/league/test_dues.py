from bot.demo.server import text_of
from tests.helpers import enter, fill, pick, refused, start
from tests.league.helpers import play, upload

SHEET = "date,player,place\n2025-11-06,Al,1\n2025-11-06,Eve,2\n"


async def owes(server, player):
    return text_of(await server.run("balance", player=player))


async def test_dues_are_owed_once_from_a_first_night_however_it_came_in(server):
    await server.run("league start", name="Spring", dues="15")
    await refused(server, server.run("league dues"), "first night")
    await play(server, "Al Bea")
    await enter(server, "league record", order="Cy, Al", date="2025-11-20")
    imported = await upload(server, SHEET)
    for player in ("Al", "Bea", "Cy", "Eve"):
        assert f"{player} owes 15." in await owes(server, player)
    await server.tap("Undo", imported)
    assert "45 is promised, and 0 is in hand" in text_of(await server.run("league dues"))
    await server.run("undo")
    assert "Bea is even" in await owes(server, "Bea")


async def test_dues_are_paid_in_parts_and_waived_for_one(server):
    await server.run("league start", name="Spring", dues="300")
    await play(server, "Al Bea Cy")
    await server.run("league dues", paid="Al 100, Bea")
    await server.run("league dues", paid="Al 100.50")
    shown = await server.run("league dues", waive="Cy")
    assert "600 is promised, and 500.50 is in hand" in text_of(shown)
    assert "still owe 99.50 of the dues" in text_of(await server.run("league standings"))
    assert "Waived: Cy" in text_of(shown)
    assert "Al owes 99.50" in await owes(server, "Al")
    assert "Cy is even" in await owes(server, "Cy")
    await server.run("league dues", charge="Cy")
    assert "Cy owes 300" in await owes(server, "Cy")
    await server.run("league dues", waive="Bea")
    assert "Bea is owed 300" in await owes(server, "Bea")
    await server.run("league edit", dues="250")
    assert "Al owes 49.50" in await owes(server, "Al")


async def test_dues_can_be_taken_before_a_first_night_ends(server):
    await server.run("league start", name="Spring", dues="15")
    await start(server, ["Al", "Bea"])
    await server.run("league dues", charge="Al")
    shown = await server.run("league dues", paid="Al")
    assert "15 is promised, and 15 is in hand" in text_of(shown)


async def test_two_records_made_one_owe_once_and_a_split_gives_each_their_own(server):
    await server.run("league start", name="Spring", dues="15")
    await play(server, "Al Bea")
    await play(server, "Zed Bea")
    await server.run("league dues", paid="Zed 5")
    await server.run("player merge", player="Zed", into="Al")
    assert "Al owes 10" in await owes(server, "Al")
    await server.run("player split", player="Al")
    assert "Al owes 15" in await owes(server, "Al")
    assert "Zed owes 10" in await owes(server, "Zed")


async def test_the_rules_say_only_what_a_season_uses_and_lead_to_its_settings(server):
    await server.run("league start", name="Spring")
    plain = await server.run("league rules")
    assert "Last place gets 1 point" in text_of(plain)
    for word in ("dues", "target", "pot", "final", "jackpot"):
        assert word not in text_of(plain).lower().split("settings")[0]
    form = await pick(server, plain, "Dues, target")
    sent = await fill(server, form, dues="15", target="leader", target_points="5", min_nights="2")
    assert "Dues are 15" in text_of(sent)
    said = text_of(await server.run("league rules", "Al"))
    for rule in ("Dues are 15", "standings' leader", "worth 5 points", "play 2 nights"):
        assert rule in said
    assert "Settings" not in said
