import pytest

from bot.demo.server import buttons_of, text_of
from tests.helpers import refused, rows_of
from tests.league.helpers import upload
from tests.tournament.test_money import filled

WIDE_BEA = "\uff22\uff45\uff41"


@pytest.fixture(autouse=True)
async def season(server):
    await server.run("league start", name="Spring")


async def stored(server, *columns):
    rows = await rows_of(await server.run("league export"), "results.csv")
    return sorted(" ".join(row[column] for column in columns) for row in rows)


def nights(*orders, first=1):
    return "date,player,place\n" + "".join(
        f"2025-12-{day:02},{name},{place}\n"
        for day, order in enumerate(orders, first)
        for place, name in enumerate(order.split(), 1)
    )


@pytest.mark.parametrize(
    ("sheet", "typed"),
    [
        ("player,place\nAl,1\nBea,2", {"date": "3 December 2025"}),
        ("date,player,place\n3/12/25,Al,1\n3/12/25,Bea,2", {"dates": "Day first"}),
        ("date,Shark,place\n2025-12-03,Al,1\n2025-12-03,Bea,2", {"columns": "Shark = player"}),
    ],
)
async def test_a_refusal_that_an_option_mends_tries_the_same_file_again(server, sheet, typed):
    form = await server.tap("Try again", await refused(server, upload(server, sheet)))
    await server.host.submit_modal(form, {"date": "", "dates": "", "columns": ""} | typed)
    assert await stored(server, "date", "player", "place") == [
        "2025-12-03 Al 1",
        "2025-12-03 Bea 2",
    ]


async def test_the_form_keeps_what_was_typed_until_the_import_is_right(server):
    sheet = "date,Shark,place\n3/12/25,Al,1\n3/12/25,Bea,2"
    form = await server.tap("Try again", await upload(server, sheet, columns="Shark = player"))
    typed = {"date": "", "dates": "british", "columns": "Shark = player"}
    answer = await refused(server, server.host.submit_modal(form, typed), "“british” in dates")
    form = await server.tap("Try again", answer)
    assert (filled(form)["dates"], filled(form)["columns"]) == ("british", "Shark = player")
    answer = await server.host.submit_modal(form, typed | {"dates": "day-first"})
    assert "Imported 1 night" in text_of(answer)


async def test_a_fault_in_the_file_offers_no_form(server):
    sheet = "date,player,place\n2025-12-03,,1\n2025-12-03,Bea,2"
    assert not buttons_of(await refused(server, upload(server, sheet), "Row 2: It has no player"))


async def test_spellings_of_one_name_in_a_sheet_are_one_player(server):
    answer = await upload(server, nights("Bea. Al", f"Al {WIDE_BEA}", "Bea Al"))
    assert await stored(server, "player") == ["Al"] * 3 + ["Bea"] * 3
    assert f"I read “Bea.” as Bea and “{WIDE_BEA}” as Bea." in text_of(answer)


async def test_a_new_spelling_joins_the_stored_player(server):
    await upload(server, nights("Bea. Al"))
    await upload(server, nights("Bea Al", f"Al {WIDE_BEA}", first=10))
    assert await stored(server, "player") == ["Al"] * 3 + ["Bea."] * 3


async def test_spellings_that_played_each_other_stay_two_players(server):
    await upload(server, nights("Bea. Bea"))
    await upload(server, nights("Bea. Al", "Al Bea", first=10))
    assert await stored(server, "player") == ["Al", "Al", "Bea", "Bea", "Bea.", "Bea."]


def page(**tables):
    return "# Scores for 2025-12-03\n" + "".join(
        f"\n## {title}\n\n| Place | User |\n|---|---|\n"
        + "".join(f"| {row.replace(' ', ' | ')} |\n" for row in rows.split(", "))
        for title, rows in tables.items()
    )


async def test_titled_tables_on_one_date_are_games_and_totals_are_left_out(server):
    answer = await upload(server, page(Omaha="1 Al, 2 Bea", Stud="1 Cy, 2 Al", Totals="1 Al, 2 Cy"))
    games = await stored(server, "tournament", "place", "player")
    assert games == ["Omaha 1 Al", "Omaha 2 Bea", "Stud 1 Cy", "Stud 2 Al"]
    assert "## Totals" in text_of(answer).replace("\\", "")


async def test_one_ranking_under_two_titles_stays_one_night(server):
    answer = await upload(server, page(Paid="1 Al, 2 Bea", Others="3 Cy, 4 Di"))
    assert "Imported 1 night with 4 results" in text_of(answer)


async def test_a_log_with_no_places_is_not_blamed_on_its_names(server):
    log = "Time,Event,Players,Position\n7:10pm,BuyIn,Al,\n8:00pm,Eliminated,Al,"
    await refused(server, upload(server, log), "no places under “Position”")


CAREERS = """,Rank / winnings
Games,Al,,Bea,,Cy,,Di,,Player Count
1 Dec 2025,1,$40,2,,3,,N/A,,3
8 Dec 2025,4,,1,$50,4,,2,$10,5
,,,,,,,,,0

Games played,2,,2,,2,,1
Winnings,$40,,$50,,$0,,$10
"""


async def test_a_grid_with_winnings_beside_places_and_statistics_below(server):
    sheet = CAREERS.replace("8 Dec 2025,4,,1,$50,4,", "8 Dec 2025,4,,1,$50,3,")
    answer = await upload(server, sheet)
    rows = await rows_of(await server.run("league export"), "results.csv")
    assert [(r["player"], int(r["place"]), float(r["prize"]), int(r["players"])) for r in rows] == [
        *[("Al", 1, 40, 3), ("Bea", 2, 0, 3), ("Cy", 3, 0, 3)],
        *[("Bea", 1, 50, 5), ("Di", 2, 10, 5), ("Cy", 3, 0, 5), ("Al", 4, 0, 5)],
    ]
    assert "Games played" in text_of(answer)


async def test_a_slip_in_a_grids_ranking_is_reported_only_if_its_title_says_places(server):
    await refused(server, upload(server, CAREERS.replace("Rank /", "Our")), "looks like points")
    assert "nobody is 3rd" in text_of(await upload(server, CAREERS))
