import pytest

from bot.demo.server import message_of, text_of
from tests.helpers import enter, press, refused


@pytest.mark.parametrize(
    ("asked", "title"),
    [({}, "Spring"), ({"season": "all", "sort": "wins"}, "All seasons, by wins")],
)
async def test_the_standings_are_a_table_or_a_chart(server, asked, title):
    await server.run("league start", name="Spring")
    await enter(server, "league record", order="Al, Bea, Cy")
    table = await server.run("league standings", **asked)
    assert "```" in text_of(table)
    assert not message_of(table).attachments
    await server.restart()
    chart = await server.tap("Chart", table, "Al")
    assert "```" not in text_of(chart)
    assert message_of(chart).attachments[0].description.startswith(f"Standings of {title}: 1 Al")
    back = await server.tap("Table", chart, "Al")
    assert text_of(back) == text_of(table)
    assert not message_of(back).attachments


async def test_the_chart_of_a_season_that_has_gone_is_refused(server):
    await server.run("league start", name="Spring")
    await refused(server, press(server, "standings:9:points:True"), "no longer here")
