import pytest

from tests.helpers import column, start


@pytest.mark.parametrize("word", ["everyone", " Everybody", "@everyone"])
async def test_add_ons_and_the_cash_box_take_the_same_words_for_everyone(server, word):
    await start(server, 3, buy_in="20", addon="10")
    await server.run("addon", player=word)
    await server.run("cashbox", paid=word)
    assert set((await column(server, "addons")).values()) == {"1"}
    assert {float(paid) for paid in (await column(server, "collected")).values()} == {30}


async def test_a_player_called_everybody_is_one_player(server):
    await start(server, ["Al", "Everybody"], buy_in="20", addon="10")
    await server.run("addon", player="Everybody")
    assert await column(server, "addons") == {"Al": "0", "Everybody": "1"}
