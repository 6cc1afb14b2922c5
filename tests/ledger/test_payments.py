import pytest

from bot.demo.server import buttons_of, text_of
from tests.helpers import menus_of, pick, press, refused
from tests.ledger.helpers import book, box, game, record, settle

THREE = {"Al": (47, 0), "Bea": (20, 0), "Cy": (20, 0)}


async def amounts(server):
    return [each.cents for each in (await book(server)).payments]


def owing(shown):
    return [option.label for option in menus_of(shown)[0].options]


async def test_any_amount_or_all_that_is_owed(server):
    await game(server, THREE, over=False)
    shown = await record(server, "Al 27, Bea")
    assert "Al paid $27 and Bea paid $20." in text_of(shown)
    assert "should hold $47, with $40 to come" in text_of(shown)
    assert owing(shown) == ["Al $20", "Cy $20"]


async def test_undo_takes_back_its_own_payment_and_no_later_one(server):
    await game(server, THREE, over=False)
    first = await record(server, "Al 27")
    await record(server, "Al 20")
    assert "Taken back: Al paid $27." in text_of(await server.tap("Undo", first))
    assert await amounts(server) == [2000]


async def test_the_list_takes_back_an_old_payment_after_a_restart(server):
    await game(server, THREE, over=False)
    await record(server, "Al 27, Bea 5.50, Cy")
    await server.restart()
    listed = await server.tap("Payments", await box(server))
    assert "by Dana" in text_of(listed)
    await pick(server, listed, "Bea paid $5.50")
    assert await amounts(server) == [2700, 2000]
    await refused(server, press(server, "unpay:test:1:box:2:2"), "already been taken back")


async def test_the_list_has_pages(server):
    await game(server, {f"P{chr(65 + n // 9)}{chr(97 + n % 9)}": (5, 0) for n in range(30)})
    await record(server, "everyone")
    older = await server.tap("Older", await press(server, "payments:test:1"))
    assert len(owing(older)) == 5
    assert "Older" not in buttons_of(older)


async def test_everyone_pays_nobody_who_was_not_shown(server):
    await game(server, THREE, over=False)
    shown = await box(server)
    await game(server, {"Al": (47, 0), "Bea": (20, 0), "Di": (20, 0)}, over=False)
    await refused(server, server.tap("Everyone", shown), "has changed")
    await server.tap("Everyone", await box(server))
    assert sorted(await amounts(server)) == [2000, 2000, 4700]


async def test_a_tick_pays_what_was_shown_and_only_once(server):
    await game(server, THREE, over=False)
    one, other = await box(server), await box(server)
    await game(server, THREE | {"Bea": (40, 0)}, over=False)
    assert "Bea $20" in owing(await pick(server, one, "Bea"))
    await refused(server, pick(server, other, "Bea"), "has changed")
    assert await amounts(server) == [2000]


async def test_a_bounty_that_was_handed_over_is_not_paid_again(server):
    await game(server, {"Al": (25, 5), "Bea": (25, 0), "Cy": (25, 0)}, over=False)
    assert "Al got $5." in text_of(await record(server, paid_out="Al"))
    await game(server, {"Al": (25, 5), "Bea": (25, 70), "Cy": (25, 0)})
    shown = text_of(await settle(server))
    assert "1 payment" in shown
    assert "Cash box pays Bea $70." in shown


async def test_a_player_who_leaves_is_owed_what_they_paid(server):
    await game(server, THREE, over=False)
    await record(server, "Cy 15")
    await game(server, {"Al": (47, 0)}, over=False)
    assert "You are owed $15" in text_of(await box(server, "Cy"))
    assert "should hold $0" in text_of(await record(server, paid_out="Cy"))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Al 5, Zed", "Nobody called “Zed”"),
        ("Al -5", "negative"),
        ("Al 0", "more than zero"),
        ("Al 5, Al 6", "twice"),
        ("Al 5.0051", "fraction of a cent"),
        ("Al 5%", "percentage"),
        ("20", "needs a name"),
    ],
)
async def test_a_bad_list_records_nothing(server, typed, cause):
    await game(server, THREE, over=False)
    await refused(server, record(server, typed), cause)


async def test_a_player_sees_only_their_own_account_and_records_nothing(server):
    await game(server, THREE, over=False)
    assert text_of(await box(server, "Bea")).strip("*") == "Your night costs $20."
    await record(server, "Al 27")
    assert "still owe $20" in text_of(await box(server, "Al"))
    await refused(server, record(server, "Al", who="Al"), "Only a director")
    await refused(server, box(server, "Zed"), "not in Friday")
    for id in ("payments:test:1", "unpay:test:1:box:1:1", "box-form:test:1", "box-all:test:1:x"):
        await refused(server, press(server, id, "Al"), "Only a director")
