"""What a night's panel offers once it is over."""

from tests.helpers import bust, panel, start


async def test_a_finished_nights_panel_leads_to_its_settings(server):
    await start(server, 2)
    await bust(server, "Al")
    settings = await server.tap("Settings", panel(server))
    assert (await server.tap("Money", settings)).modal
