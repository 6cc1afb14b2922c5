from random import Random

import pytest

from bot.demo.server import message_of, text_of
from tests.helpers import NAMES, last, refused, start, taps
from tests.league.helpers import play, table


async def test_a_ten_night_season(server):
    await server.run("league start", name="Spring", best_of=8, attendance_points="1")
    rng, scores = Random(6), {name: [] for name in NAMES[:8]}
    for _ in range(10):
        order = rng.sample(NAMES[:8], rng.randint(6, 8))
        await play(server, " ".join(order), buy_in="20")
        for beaten, name in enumerate(reversed(order)):
            scores[name].append(beaten + 2)
        await server.env.advance_time(7 * 24 * 3600)
    expected = {name: sum(sorted(own)[-8:]) for name, own in scores.items()}
    assert {name: points for _, name, points in await table(server)} == expected
    assert "Top of Spring" in last(server)
    assert "2026-03-05 Friday" in text_of(await server.run("league history"))
    standings = await server.run("league standings", "Al")
    assert not standings.ephemeral
    assert "Dropped scores" in text_of(standings)
    assert not standings.response.attachments
    chart = await server.tap("Chart", standings)
    assert message_of(chart).attachments[0].description.startswith("Standings of Spring")
    regular = max(scores, key=lambda name: len(scores[name]))
    record = text_of(await server.run("league player", player=regular))
    assert record.count("(dropped)") == len(scores[regular]) - 8 > 0

    await server.run("league end")
    await server.run("league start", name="Summer")
    await play(server, "Al Bea")
    assert await table(server) == [(1, "Al", 2), (2, "Bea", 1)]
    assert {name: points for _, name, points in await table(server, season="spring")} == expected


async def test_corrections_undo_and_a_new_system_are_right_at_once(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea Cy Di")
    await server.run("tourney fix", player="Di", place=3, tied=True)
    assert await table(server) == [(1, "Al", 4), (2, "Bea", 3), (3, "Cy", 1.5), (3, "Di", 1.5)]
    await server.run("league edit", points="10, 7, 5")
    assert [points for *_, points in await table(server)] == [10, 7, 2.5, 2.5]
    await server.run("undo")
    await server.run("undo")
    assert await table(server) == []


async def test_season_ties_go_to_more_wins_and_movement_is_shown(server):
    await server.run("league start", name="Spring")
    await play(server, "Cy Al Zed")
    await play(server, "Zed Al Cy Di")
    await play(server, "Zed Cy")
    await play(server, "Di Al")
    assert await table(server) == [(1, "Zed", 7), (2, "Cy", 6), (3, "Al", 6), (4, "Di", 3)]
    await play(server, "Al Di")
    assert "1  Al        8  4  +2" in text_of(await server.run("league standings"))


async def test_a_night_can_be_marked_as_not_counting_and_an_early_one_added(server):
    await play(server, "Al Bea", name="Early")
    await server.run("league start", name="Spring")
    await play(server, "Cy Di", counts=False)
    await play(server, "Eli Fay", name="Third")
    await server.run("league night", night="Third", counts=False)
    await server.run("tourney fix", player="Fay", place=1)
    assert await table(server) == []
    await server.run("league night", night="Early", counts=True)
    assert await table(server) == [(1, "Al", 2), (2, "Bea", 1)]


async def test_knockout_points_make_the_bust_button_ask_and_the_record_explains_them(server):
    await server.run("league start", name="Spring", knockout_points="0.5")
    await start(server, 3, buy_in="20", fee="2")
    await taps(server, "Bust", "Cy", "Al")
    await taps(server, "Bust", "Bea")
    record = text_of(await server.run("league player", player="Al"))
    assert "3 for 1st of 3 + 1 for 2 knockouts = 4" in record
    assert "Net winnings  +38" in record


async def test_the_time_zone_dates_a_night(server):
    await server.run("setup", timezone="los angeles")
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    assert "2025-12-31 Friday" in text_of(await server.run("league history"))


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("100 / (players - 137)", "137 players"),
        ("log(players - place)", "place 2 of 2"),
        ("10 / knockouts", "divides by zero"),
        ("players ^ players", "more than"),
        ("place.real", "not allowed"),
        ("lineer", "“lineer” is not allowed"),
    ],
)
async def test_a_formula_is_checked_when_it_is_set(server, formula, cause):
    await refused(server, server.run("league start", name="S", points=formula), cause)


async def test_a_formula_that_fails_one_night_leaves_the_standings_readable(server):
    answer = await server.run("league start", name="S", points="100 * buy_in / spent / place")
    assert "33.33" in text_of(answer)
    assert "in a free game it divides by zero" in text_of(answer)
    await play(server, "Al Bea")
    assert "no value for 2 results" in text_of(await server.run("league standings"))


async def test_a_season_ended_by_mistake_is_reopened(server):
    await server.run("league start", name="Spring")
    await server.run("league end")
    await refused(server, server.tap("Reopen", who="Al"), "Only a director")
    await server.tap("Reopen")
    await play(server, "Al Bea")
    assert len(await table(server)) == 2


async def test_a_stored_change_is_answered_however_busy_the_workers_are(server, monkeypatch):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    monkeypatch.setattr("bot.workers.LIGHT_QUEUE", 0)
    await refused(server, server.run("league standings"), "busy")
    night = await server.run("league night", night="Friday", counts=True)
    assert "counts toward Spring" in text_of(night)
    ended = await server.run("league end")
    assert "Al wins" in text_of(ended)
    assert "running again" in text_of(await server.tap("Reopen", ended))
