"""A host who slips at the cash box can get back to what was true."""

from bot.demo.server import message_of, text_of
from tests.helpers import NAMES, bust, press, refused, start
from tests.tournament.test_cashbox import owes


async def test_unpaid_has_an_undo_that_restores_part_payments_once(server):
    await start(server, 3, buy_in="20")
    await server.run("cashbox", paid="Al 7, Bea")
    await server.run("cashbox", paid="Al 5")
    slip = await server.run("cashbox", unpaid="Al, Bea")
    again = await server.run("cashbox", paid="Cy 1")
    assert owes(again) == {"Al": "20", "Bea": "20", "Cy": "19"}
    undo = message_of(slip).message.components[-1].children[-1].custom_id
    assert owes(await server.tap("Undo", slip)) == {"Al": "8", "Cy": "19"}
    await refused(server, press(server, undo), "has changed")


async def test_too_many_for_a_button_come_with_the_list_that_puts_them_back(server):
    await start(server, 14, buy_in="20")
    await server.run("cashbox", paid=", ".join(NAMES[:13]) + ", Nia 5")
    slip = text_of(await server.run("cashbox", unpaid="everyone"))
    typed = slip.split("/cashbox paid: ")[1].splitlines()[0]
    assert owes(await server.run("cashbox", paid=typed)) == {"Nia": "15"}


async def test_cash_box_and_settle_keep_their_released_ids(server):
    await start(server, 2, buy_in="20")
    await server.run("cashbox", paid="Al")
    await bust(server, "Bea")
    assert owes(await press(server, "cashbox:1"))["Bea"] == "20"
    assert "Bea pays Al 20" in text_of(await press(server, "settle:1"))
