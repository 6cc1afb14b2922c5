import pytest

from bot.demo.server import text_of
from tests.helpers import refused


async def test_the_rules_show_the_hold_back_and_an_edit_spares_finished_nights(server):
    await server.run("setup", currency="$")
    started = text_of(await server.run("league start", name="Spring", hold_back="$2.50"))
    assert "holds back $2.50 of each buy-in" in started
    edited = text_of(await server.run("league edit", hold_back="12.5%"))
    assert "holds back 12.5% of its pool" in edited
    assert "Finished nights stay as they are" in edited
    assert "holds back" not in text_of(await server.run("league edit", hold_back="off"))
    await refused(server, server.run("league edit", hold_back="0"), "leaves the season as it is")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("100%", "under 100%"),
        ("lots", "is not an amount of each buy-in"),
        ("$2 10%", "is not an amount of each buy-in"),
        ("-5%", "negative"),
        ("0.005", "fraction of a cent"),
        ("2bb", "big blinds"),
    ],
)
async def test_a_hold_back_that_makes_no_sense_is_refused(server, typed, cause):
    await refused(server, server.run("league start", name="Spring", hold_back=typed), cause)
