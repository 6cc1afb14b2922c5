"""A first-time host on a phone, who slips."""

import pytest

from bot.demo.server import buttons_of, text_of
from bot.reports.press import OpenForm
from tests.helpers import fill, press, refused, start


@pytest.mark.parametrize("opened", [False, True])
async def test_a_settings_help_is_under_its_label_where_it_can_wrap(server, opened):
    await server.run("schedule add", name="Friday", when="tomorrow 7pm")
    if opened:
        await server.env.advance_time(24 * 60 * 60)
        await server.tap("Open")
    for group in ("Money", "Rebuys", "Add-ons", "Payouts", "Tables"):
        form = await server.tap(group, await server.tap("Settings", server.posts()[-1]))
        for box in form.modal["components"]:
            assert box["description"]
            assert len(box["component"].get("placeholder") or "") <= 30


async def test_the_hints_for_moving_and_alerts_fit_a_phone(server):
    await start(server, 4)
    for key in ("table-move", "clock-alerts"):
        form = await press(server, OpenForm(key).id)
        assert len(form.modal["components"][-1]["component"]["placeholder"]) <= 30


async def test_a_mistyped_buy_in_saves_nothing_and_can_be_tried_again(server):
    await server.run("setup", timezone="Chicago")
    form = await server.tap("First night", await server.run("poker"))
    sent = fill(server, form, name="Friday", when="tomorrow 7pm", buy_in="twenty")
    answer = await refused(server, sent, "twenty")
    assert "Try again" in buttons_of(answer)
    await fill(server, await server.tap("Try again", answer), buy_in="20")
    assert "Next: Friday" in text_of(await server.run("poker"))
