import random

import pytest

from bot.demo.server import buttons_of, text_of
from bot.league.readers.order import read_order
from bot.parsing.left_out import LeftOut
from bot.parsing.questions import Answers
from bot.refusal import Refusal
from bot.words import ordinal
from tests.helpers import NAMES, attached, data_file, enter, pick, refused, rows_of
from tests.league.helpers import play, table, upload

KNOWN = {"al", "bea", "cy", "di", "player 2", "smith, john", "tom & jerry"}


def read(text, known=KNOWN, drop=(), **options):
    left_out = LeftOut()
    order = read_order(
        text, known, left_out, Answers({"drop": "\n".join(map(str, drop))}), {}, **options
    )
    results = [
        f"{f.place} {order.names[f.player]}" + (f" ${f.prize / 100:g}" if f.prize else "")
        for f in order.finishes
    ]
    return "; ".join(results), " ".join(left_out.lines())


async def correct(server, player, place, **options):
    """Correct the night called Pub, agreeing to any new guest."""
    answer = await server.run("league night", night="Pub", player=player, place=place, **options)
    if "Yes, add" in buttons_of(answer):
        answer = await server.tap("Yes, add", answer)
    return text_of(answer)


async def results(server):
    rows = await rows_of(await server.run("league export"), "results.csv")
    return [(row["player"], int(row["place"]), float(row["prize"])) for row in rows if row["place"]]


@pytest.mark.parametrize("known", [KNOWN, set()], ids=["known", "new"])
@pytest.mark.parametrize("line_end", ["\n", " ", ", "])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. Al $50\n2. Bea $30\n3. Cy", "1 Al $50; 2 Bea $30; 3 Cy"),
        ("1st Al - $1,250.50\n2nd: Bea (30 €)\n3rd place Cy", "1 Al $1250.5; 2 Bea $30; 3 Cy"),
        ("1 Al\n2 Bea\n2 Cy\n4 Di", "1 Al; 2 Bea; 2 Cy; 4 Di"),
        ("1) Al\nT2 Bea\nT-2 Cy\n4) Di", "1 Al; 2 Bea; 2 Cy; 4 Di"),
        ("1. Al\n2= Bea\n2= Cy", "1 Al; 2 Bea; 2 Cy"),
        ("3rd Cy\n2nd Bea\n1st Al $5", "1 Al $5; 2 Bea; 3 Cy"),
        ("🥇 **Al**\n🥈 Bea\n🥉 Cy\n4. Di", "1 Al; 2 Bea; 3 Cy; 4 Di"),
        ("1\tAl\t$50\n2\tBea\t$30", "1 Al $50; 2 Bea $30"),
        ("#1 Mary Ann\n#2 O'Neil-Ray", "1 Mary Ann; 2 O'Neil-Ray"),
        ('1. "Agent 47" $5\n2. <@12>', "1 Agent 47 $5; 2 <@12>"),
    ],
)
def test_result_lines_read_the_same_however_they_are_joined(text, expected, line_end, known):
    assert read(text.replace("\n", line_end), known) == (expected, "")


@pytest.mark.parametrize(
    ("text", "expected", "said"),
    [
        ("Nick, Bea and Cy", "1 Nick; 2 Bea; 3 Cy", ""),
        ("Al 1st, Bea 2nd\nCy 3rd", "1 Al; 2 Bea; 3 Cy", ""),
        ("Al > Bea > Cy", "1 Al; 2 Bea; 3 Cy", ""),
        ("<@1> <@2><@3>", "1 <@1>; 2 <@2>; 3 <@3>", ""),
        ("Al, Bea = Cy, Di", "1 Al; 2 Bea; 2 Cy; 4 Di", ""),
        ("Al $50, Bea $30, Cy", "1 Al $50; 2 Bea $30; 3 Cy", ""),
        ("Smith, John\nPlayer 2\nTom & Jerry", "1 Smith, John; 2 Player 2; 3 Tom & Jerry", ""),
        ("Al (guest, 3 nights), Al (member)", "1 Al (guest, 3 nights); 2 Al (member)", ""),
        ("Results: Al, Bea", "1 Al; 2 Bea", "“Results"),
        (
            "Friday poker\n1. Al\n2. Bea\nThanks all",
            "1 Al; 2 Bea",
            "“Friday poker” and “Thanks all”",
        ),
        ("1. Al\n2. Bea\nCy", "1 Al; 2 Bea", "“Cy”"),
        ("1. Al (2 KOs, lucky) 2. Bea (1 rebuy)", "1 Al; 2 Bea", "Words left out: “lucky”."),
        ("Final 2: 1. Al 2. Bea", "1 Al; 2 Bea", "“Final 2"),
        ("1. Al 50 2. Bea 30", "1 Al; 2 Bea", "only with a currency sign"),
        ("1. Al +$30 2. Bea -$20", "1 Al; 2 Bea", "+$30"),
        ("1. Al 2. Bea 2. Cy 3. Di", "1 Al; 2 Bea; 2 Cy; 4 Di", "moved down"),
    ],
)
def test_what_is_not_used_is_named(text, expected, said):
    found, lines = read(text)
    assert found == expected
    assert said in lines if said else not lines


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Orla Piet Quim", "I read 1 name"),
        ("1. Al 2. Bea 4. Cy", "Nobody is 3rd"),
        ("1. Al 2. Bea 3rd", "3rd place has no name"),
        ("1. Al 1. Bea 2. Cy 5. Di", "Place 2 does not fit"),
        ("50, 30, 20", "name"),
    ],
)
def test_a_doubtful_order_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_written_results_read_back_as_themselves():
    rng = random.Random(1)
    for _ in range(500):
        names = rng.sample(
            [*NAMES, "Mary Ann", "K9", "J.R.", "Nick", "Zoë", "T"], rng.randint(2, 12)
        )
        mark = rng.choice(["{}.".format, "{})".format, "{}:".format, "T{}".format, ordinal, str])
        style = rng.choice([" ${}", " - ${}", " ({}€)", ": £{}", "\t${}"])
        lines, expected, place = [], [], 1
        for number, name in enumerate(names, 1):
            place = number if rng.random() < 0.8 else place
            prize = 400 // place if place < 4 else 0
            lines.append(f"{mark(place)} {name}" + (style.format(prize) if prize else ""))
            expected.append(f"{place} {name}" + (f" ${prize}" if prize else ""))
        text = rng.choice(["\n", " ", ", ", "\r\n"]).join(lines)
        assert read(text) == ("; ".join(expected), ""), text


@pytest.mark.parametrize(
    ("text", "drop", "expected"),
    [
        ("Al, Bea, Cy", [0], "1 Bea; 2 Cy"),
        ("Al, Bea = Cy, Di", [1], "1 Al; 2 Cy; 3 Di"),
        ("Al, Bea = Cy, Di", [0], "1 Bea; 1 Cy; 3 Di"),
        ("1. Al 2. Bea 2. Cy 3. Di", [1, 2], "1 Al; 2 Di"),
        ("1. Al 2. Bea 13th Friday", [2], "1 Al; 2 Bea"),
        ("1st March 1. Al $9 2. Bea 3. Cy", [0], "1 Al $9; 2 Bea; 3 Cy"),
    ],
)
def test_places_close_up_over_a_dropped_row(text, drop, expected):
    assert read(text, drop=drop)[0] == expected


async def test_a_night_is_shown_with_its_effect_then_saved_and_undone(server):
    await server.run("league start", name="Spring", hold_back="2")
    await enter(server, "league adjust", points="Orla 16")
    night = {"order": "Orla, Piet, Quim", "date": "2025-12-19", "buy_in": "10", "prizes": "20 4"}
    shown = await refused(
        server, server.run("league record", **night), "16 → 19", "new → 2", "6 held back"
    )
    assert "Prizes: Orla 20 and Piet 4." in text_of(shown)
    assert buttons_of(shown) == ["Save", "Edit", "Don't post", "Cancel"]
    answer = await server.tap("Save", shown)
    assert await results(server) == [("Orla", 1, 20), ("Piet", 2, 4), ("Quim", 3, 0)]
    await server.restart()
    assert "Undone: 1 night" in text_of(await server.tap("Undo", answer))
    assert await table(server) == [(1, "Orla", 16)]
    assert b"Piet" not in data_file(server).read_bytes()


@pytest.mark.parametrize(
    ("choice", "points"), [("Add as another game", [3, 3]), ("Replace it", [1, 2])]
)
async def test_a_night_that_may_be_here_is_a_choice(server, choice, points):
    await server.run("league start", name="Spring")
    await enter(server, "league record", order="Al, Bea")
    shown = await refused(server, server.run("league record", order="Bea, Al"), "other results")
    assert "Save" not in buttons_of(shown)
    shown = await refused(server, server.tap("Skip", shown), "Skipped")
    answer = await server.tap("Save", await server.tap(choice, shown))
    assert [row[2] for row in sorted(await table(server), key=lambda row: row[1])] == points
    await server.tap("Undo", answer)
    assert await table(server) == [(1, "Al", 2), (2, "Bea", 1)]


async def test_the_same_night_is_skipped_or_taken_from_another_season(server):
    await server.run("league start", name="Spring")
    await enter(server, "league record", order="Al, Bea")
    again = await refused(server, server.run("league record", order="Al, Bea"), "here already")
    assert "Save" not in buttons_of(again)
    await server.run("league end")
    await server.run("league start", name="Summer")
    shown = await refused(server, server.run("league record", order="Al, Bea"), "in Spring")
    await server.tap("Save", await server.tap("Move it here", shown))
    assert await table(server) == [(1, "Al", 2), (2, "Bea", 1)]
    assert await table(server, season="Spring") == []


async def test_chat_is_shown_as_a_new_player_and_can_be_dropped(server):
    await server.run("league start", name="Spring")
    shown = await server.run("league record", order="Al, Bea, Cy, nice one lads")
    assert "4 players" in text_of(shown)
    await server.tap("Save", await pick(server, shown, "nice one lads"))
    assert await table(server) == [(1, "Al", 3), (2, "Bea", 2), (3, "Cy", 1)]


async def test_a_label_is_no_name_and_a_typo_is_asked_about(server):
    await server.run("league start", name="Spring")
    await enter(server, "league adjust", points="Al 1, Bea 1")
    shown = await server.run("league record", order="Attendance: Al, Bae, me")
    assert "Save" not in buttons_of(shown)
    await server.tap("Save", await server.tap("Yes, Bea", shown))
    assert await table(server) == [(1, "Al", 4), (2, "Bea", 3), (3, "Dana", 1)]


async def test_a_long_night_is_cut_short_with_the_whole_attached(server):
    await server.run("league start", name="Spring")
    shown = await server.run("league record", order=", ".join([*NAMES, "Zed"]))
    assert "Zed" not in text_of(shown)
    assert "21\tZed\tnew → 1" in (await attached(shown)).decode()


async def test_the_date_is_the_servers_and_a_mention_is_the_member(server):
    await server.run("setup", timezone="America/Los_Angeles")
    await server.run("league start", name="Spring")
    mention = server.member("Al").mention
    answer = await enter(server, "league record", order=f"{mention}, Bea")
    assert "2025-12-31" in text_of(answer)
    twice = server.run("league record", order=f"al, {mention}", date="2025-12-01")
    await refused(server, twice, "Al is there twice")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"date": "3/4/2025"}, "could be 04 March or 03 April"),
        ({"date": "2026-06-01"}, "still to come"),
        ({"date": "soon"}, "not a date"),
        ({"prizes": "50 30 20"}, "a prize for 3rd"),
        ({"prizes": "70% 30%"}, "need a buy-in"),
        ({"order": "Al $5, Bea", "prizes": "5"}, "not both"),
        ({"order": "Al, <@&12>"}, "not one member"),
        ({"players": 1}, "players must be 2"),
    ],
)
async def test_a_bad_night_stores_nothing(server, options, cause):
    await server.run("league start", name="Spring")
    await refused(server, server.run("league record", **{"order": "Al, Bea"} | options), cause)


async def test_knockouts_rebuys_the_field_and_shares_of_the_pool_count(server):
    await server.run("league start", name="Spring", knockout_points="2")
    order = "1. Al (3 KOs, 1 rebuy) 2. Bea 2. Cy"
    await enter(server, "league record", order=order, players=9, buy_in="10", prizes="50% 30% 20%")
    assert await results(server) == [("Al", 1, 50), ("Bea", 2, 25), ("Cy", 2, 25)]
    assert await table(server) == [(1, "Al", 15), (2, "Bea", 7.5), (2, "Cy", 7.5)]


@pytest.mark.parametrize(
    ("options", "expected", "said"),
    [
        ({"player": "Cy", "place": 1}, "Cy 1 30, Al 2 10, Bea 3 0", "Al: 1st, 30 → 2nd, 10"),
        ({"player": "Al", "place": 3}, "Bea 1 30, Cy 2 10, Al 3 0", "Al: 1st, 30 → 3rd"),
        ({"player": "Cy", "place": 2, "tied": True}, "Al 1 30, Bea 2 5, Cy 2 5", "→ tied 2nd, 5"),
        ({"player": "Al", "place": 2, "tied": True}, "Al 1 20, Bea 1 20, Cy 3 0", "tied 1st"),
        ({"player": "Di", "place": 2}, "Al 1 30, Di 2 10, Bea 3 0, Cy 4 0", "Di: not in it"),
        ({"player": "Bea", "place": 0}, "Al 1 30, Cy 2 10", "Bea: 2nd, 10 → taken out"),
    ],
)
async def test_a_place_is_corrected_and_prizes_stay_with_places(server, options, expected, said):
    await server.run("league start", name="Spring")
    await enter(server, "league record", order="Al $30, Bea $10, Cy", name="Pub")
    assert said in await correct(server, **options)
    found = [f"{name} {place} {prize:g}" for name, place, prize in await results(server)]
    assert ", ".join(found) == expected


async def test_an_imported_tie_is_parted_and_a_bad_correction_changes_nothing(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    rows = [f"2025-12-19,{result}" for result in ("Al,1", "Bea,1", "Cy,3")]
    await upload(server, "\n".join(["date,player,place", *rows]))
    for options, cause in [
        ({"player": "Cy"}, "a player and a place"),
        ({"player": "Cy", "place": 3}, "already has that place"),
        ({"player": "Cy", "place": 2}, "inside a tie"),
        ({"player": "Cy", "place": 4}, "no place 4"),
        ({"player": "Zed", "place": 0}, "not in"),
        ({"player": "Cy", "place": 3, "tied": True}, "no one to tie with"),
        ({"player": "Al", "place": 2, "night": "Friday"}, "/tourney fix"),
    ]:
        await refused(
            server, server.run("league night", **{"night": "2025-12-19"} | options), cause
        )
    await server.run("league night", night="2025-12-19", player="Bea", place=1)
    assert (await results(server))[:3] == [("Bea", 1, 0), ("Al", 2, 0), ("Cy", 3, 0)]


async def test_words_left_out_of_the_prizes_are_named(server):
    await server.run("league start", name="Spring")
    shown = await server.run("league record", order="Al, Jo", prizes="50 30 (plus 10 bounty)")
    assert "plus 10 bounty" in text_of(shown)


async def test_a_correction_finds_a_beginning_in_the_night_and_then_on_the_server(server):
    await server.run("league start", name="Spring")
    await enter(server, "league adjust", points="Ben 1, Dina 1, Cy 1")
    await enter(server, "league record", order="Al, Bea, Cyril", name="Pub")
    for typed in ("Be", "Din", "Cy", "me"):
        await server.run("league night", night="Pub", player=typed, place=1)
    order = ["Dana", "Cy", "Dina", "Bea", "Al", "Cyril"]
    assert [name for name, _, _ in await results(server)] == order
    correct = {"night": "Pub", "place": 2}
    await refused(server, server.run("league night", player="C", **correct), "could be")
    await refused(server, server.run("league night", player="Zed", **correct), "new guest")


async def test_a_correction_that_unbalances_the_money_says_so(server):
    await server.run("league start", name="Spring", hold_back="10%")
    await enter(
        server, "league record", order="Al, Bea, Cy", buy_in="20", prizes="100%", name="Pub"
    )

    fewer = await correct(server, "Cy", 0)
    assert "40 was paid in, but 60 was won or held back" in fewer
    assert "remove: True" in fewer
    assert "paid in" not in await correct(server, "Di", 3)
    assert "80 was paid in, but 60" in await correct(server, "Eli", 4)


async def test_a_night_with_no_prizes_has_no_money_to_balance(server):
    await server.run("league start", name="Spring")
    await enter(server, "league record", order="Al, Bea, Cy", buy_in="20", name="Pub")
    answer = await server.run("league night", night="Pub", player="Cy", place=0)
    assert "paid in" not in text_of(answer)
