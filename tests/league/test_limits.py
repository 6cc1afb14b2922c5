import io
import zipfile
from datetime import date

import pytest

from bot.demo.server import Server, text_of
from bot.league.rules import twins
from bot.league.rules.season import Finish, Game, Season
from bot.league.rules.standings import score_games
from bot.league.views import export
from tests.helpers import attached
from tests.league.helpers import table, upload
from tourney_math.points import Showing

DAY = date(2026, 1, 1)


def tie(size):
    return Game(DAY, "", size, 20_00, [Finish(n, 1, spent=100 * (20 + n)) for n in range(size)])


@pytest.mark.parametrize("prefix", ["Old", "Renamed"])
def test_the_nights_of_one_date_are_not_compared_in_pairs(monkeypatch, prefix):
    compared, places = [], twins.places
    monkeypatch.setattr(twins, "places", lambda *a: compared.append(a) or places(*a))
    stored = [Game(DAY, f"Old {n}", 1, 0, [Finish(n, 1)], season=1, id=n + 1) for n in range(300)]
    offered = [Game(DAY, f"{prefix} {n}", 1, 0, [Finish(n, 1)]) for n in reversed(range(300))]
    assert twins.night_twins(offered, stored, 1, ()) == stored[::-1]
    assert len(compared) <= 4 * 300


@pytest.mark.parametrize(("points", "most"), [("linear", 400), ("spent / place", 100 * 100)])
def test_a_tie_is_not_scored_again_for_each_player(monkeypatch, points, most):
    scored = []
    monkeypatch.setattr(Season, "scorer", lambda _: lambda showing: scored.append(showing) or 1)
    assert {score.points for score in score_games(Season("S", points), [tie(400)])} == {1}
    assert len(scored) <= most


@pytest.mark.parametrize(
    ("points", "size", "within"),
    [("dr-neau", 60, 1e-12), ("spent / place", 20, 1e-12), ("spent + place", 200, 0.01)],
)
def test_tied_players_get_the_mean_of_their_places_at_their_own_spending(points, size, within):
    season = Season("S", points)
    scorer = season.scorer()
    for score in score_games(season, [tie(size)]):
        spent = score.finish.spent / 100
        each = [scorer(Showing(size, place, 20, spent)) for place in range(1, size + 1)]
        assert score.points == pytest.approx(sum(each) / size, rel=within)


async def test_the_night_picker_reaches_an_old_night(server):
    await server.run("league start", name="S")
    rows = [f"2025-01-01,Week {n}x,Al,1" for n in range(40)]
    await upload(server, "\n".join(["date,event,player,place", *rows]))
    choices = await server.host.autocomplete(server.channel, "league night", "night", "week 0")
    assert [choice["name"] for choice in choices] == ["2025-01-01 Week 0x"]


@pytest.mark.parametrize(("limit", "value"), [("MAX_ROWS", 2), ("MAX_BYTES", 250)])
async def test_a_season_too_big_for_one_import_is_exported_in_parts(
    server, monkeypatch, limit, value
):
    monkeypatch.setattr(export, limit, value)
    await server.run("league start", name="S")
    rows = [f"2025-01-0{day},Al,1,al{day}\n2025-01-0{day},Bea,2,b" for day in range(1, 7)]
    await upload(server, "\n".join(["date,player,place,player_id", *rows]))
    answer = await server.run("league export")
    assert "The results are in 6 files" in text_of(answer)
    other = Server(server.env, server.settings)
    await other.run("league start", name="S")
    with zipfile.ZipFile(io.BytesIO(await attached(answer, "results.zip"))) as archive:
        for name in archive.namelist():
            assert "Imported 1 night" in text_of(await upload(other, archive.read(name)))
    assert [points for _, _, points in await table(other)] == [6, 2, 2, 2, 2, 2, 2]


async def test_an_export_states_the_limit_that_one_date_exceeds(server, monkeypatch):
    monkeypatch.setattr(export, "MAX_ROWS", 1)
    await server.run("league start", name="S")
    await upload(server, "date,player,place\n2025-01-01,Al,1\n2025-01-01,Bea,2")
    assert "Divide results.csv first" in text_of(await server.run("league export"))
