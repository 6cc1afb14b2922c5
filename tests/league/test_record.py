import random
from datetime import date

import pytest

from bot.demo.server import text_of
from bot.league.readers.days import read_day
from bot.league.readers.order import read_order
from bot.parsing.left_out import LeftOut
from bot.refusal import Refusal
from bot.words import ordinal
from tests.helpers import NAMES, data_file, refused, rows_of
from tests.league.helpers import play, table, upload

KNOWN = {"al", "bea", "cy", "di", "player 2", "smith, john", "tom & jerry"}


def read(text, known=KNOWN, **options):
    left_out = LeftOut()
    order = read_order(text, known, left_out, **options)
    results = [
        f"{f.place} {order.names[f.player]}" + (f" ${f.prize / 100:g}" if f.prize else "")
        for f in order.finishes
    ]
    return "; ".join(results), " ".join(left_out.lines())


async def results(server):
    rows = await rows_of(await server.run("league export"), "results.csv")
    return [(row["player"], int(row["place"]), float(row["prize"])) for row in rows]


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
        ("1. Al & Bea $20 each\n3. Cy", "1 Al $20; 1 Bea $20; 3 Cy"),
        ("3rd Cy\n2nd Bea\n1st Al won $5", "1 Al $5; 2 Bea; 3 Cy"),
        ("🥇 **Al**\n🥈 Bea\n🥉 Cy\n4. Di", "1 Al; 2 Bea; 3 Cy; 4 Di"),
        ("Al 1st\nBea 2nd\nCy 3rd", "1 Al; 2 Bea; 3 Cy"),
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
        ("Al > Bea > Cy", "1 Al; 2 Bea; 3 Cy", ""),
        ("Al Bea Cy", "1 Al; 2 Bea; 3 Cy", ""),
        ("<@1> <@2><@3>", "1 <@1>; 2 <@2>; 3 <@3>", ""),
        ("Al, Bea = Cy, Di", "1 Al; 2 Bea; 2 Cy; 4 Di", ""),
        ("Al $50, Bea $30, Cy", "1 Al $50; 2 Bea $30; 3 Cy", ""),
        ("Smith, John\nPlayer 2\nTom & Jerry", "1 Smith, John; 2 Player 2; 3 Tom & Jerry", ""),
        ("Al (guest, 3 nights), Al (member)", "1 Al (guest, 3 nights); 2 Al (member)", ""),
        ("Results: Al, Bea", "1 Al; 2 Bea", "“Results”"),
        ("Friday 13th\n1. Al\n2. Bea\nThanks all", "1 Al; 2 Bea", "“Friday 13th” and “Thanks all”"),
        ("Friday poker\nAl\nBea", "1 Al; 2 Bea", "“Friday poker”"),
        ("Final 2: 1. Al 2. Bea", "1 Al; 2 Bea", "“Final 2”"),
        ("1. Al 50 2. Bea 30", "1 Al; 2 Bea", "only with a currency sign"),
        ("1. Al 10 pts $50 2. Bea 7 pts", "1 Al $50; 2 Bea", "“10 pts” and “7 pts”"),
        ("1. Al $12.50 bounty 2. Bea", "1 Al; 2 Bea", "“$12.50 bounty”"),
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
        ("Al, Bea Cy, Di", "one player"),
        ("Al, Bea & Cy, Di", "who tied"),
        ("Al, Bea (tie), Cy (tie)", "who tied"),
        ("1. Al 2. Bea, Cy", "one player"),
        ("1. Al 2. Bea 4. Cy", "Nobody is 3rd"),
        ("1. Al\nBea\n2. Cy", "“Bea” has no place"),
        ("1. Al\n2. Bea\nCy", "“Cy” has no place"),
        ("Orla 1st, Piet 2nd, Quim", "has no place"),
        ("1. Al 2. 3. Cy", "2nd place has no name"),
        ("Al, Agent 47, Cy", "quotation marks"),
        ("1. Al & Bea $40 3. Cy", "whose prize"),
        ("1. Al 2. Bea Total pot $80", "does not look like a name"),
        ("50, 30, 20", "name"),
        ("Al\n<@1> <@2> Bea", "one player"),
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
        style = rng.choice([" ${}", " - ${}", " ({}€)", ": £{}", "\t${}", ", ${}"])
        lines, expected, place = [], [], 1
        for number, name in enumerate(names, 1):
            place = number if rng.random() < 0.8 else place
            prize = 400 // place if place < 4 else 0
            lines.append(f"{mark(place)} {name}" + (style.format(prize) if prize else ""))
            expected.append(f"{place} {name}" + (f" ${prize}" if prize else ""))
        text = rng.choice(["\n", " ", ", ", "\r\n"]).join(lines)
        assert read(text) == ("; ".join(expected), ""), text


@pytest.mark.parametrize(
    ("text", "day"),
    [
        (None, "2026-01-01"),
        ("Yesterday", "2025-12-31"),
        ("fri", "2025-12-26"),
        ("last Thursday", "2025-12-25"),
        ("19 Dec", "2025-12-19"),
        ("12/19/2025", "2025-12-19"),
    ],
)
def test_a_date_is_the_latest_that_fits(text, day):
    assert str(read_day(text, date(2026, 1, 1))) == day


async def test_a_night_is_recorded_once_and_can_be_undone(server):
    await server.run("league start", name="Spring")
    night = {"order": "Orla, Piet, Quim", "date": "2025-12-19", "buy_in": "10", "prizes": "20 10"}
    answer = await server.run("league record", **night)
    assert "New, as guests: Orla, Piet and Quim" in text_of(answer)
    assert await results(server) == [("Orla", 1, 20), ("Piet", 2, 10), ("Quim", 3, 0)]
    await refused(server, server.run("league record", **night), "already here, with these results")
    next_day = night | {"date": "2025-12-20"}
    await refused(server, server.run("league record", **next_day), "Is this another game?")
    sheet = "date,player,place\n2025-12-19,Orla,1\n2025-12-19,Piet,2\n2025-12-19,Quim,3"
    await refused(server, upload(server, sheet), "Nothing new")
    await server.restart()
    assert "Undone: 1 night" in text_of(await server.tap("Undo", answer))
    assert await table(server) == []
    assert b"Orla" not in data_file(server).read_bytes()


async def test_a_second_game_needs_a_name_and_a_night_run_here_is_not_doubled(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    await refused(server, server.run("league record", order="Al, Bea"), "Friday is already here")
    answer = await server.run("league record", order="Bea, Al", name="Turbo")
    assert "on the same date" in text_of(answer)
    again = await server.run("league record", order="Bea, Al", name="Turbo 2")
    await server.tap("Yes, record it", again)
    assert await table(server) == [(1, "Bea", 5), (2, "Al", 4)]


async def test_the_date_is_the_servers_and_a_mention_is_the_member(server):
    await server.run("setup", timezone="America/Los_Angeles")
    await server.run("league start", name="Spring")
    mention = server.member("Al").mention
    answer = await server.run("league record", order=f"{mention}, Bea")
    assert "2025-12-31" in text_of(answer)
    assert "guests: Bea." in text_of(answer)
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
    await server.run("league record", order=order, players=9, buy_in="10", prizes="50% 30% 20%")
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
    await server.run("league record", order="Al $30, Bea $10, Cy", name="Pub")
    assert said in text_of(await server.run("league night", night="Pub", **options))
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


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ("1st Al $50 2nd Bea $3O 3rd Cy", "is not an amount"),
        ("1st Al 50€ 2nd Bea 3O€ 3rd Cy", "is not an amount"),
        ("Out first: Cy, Bea, Al", "winner first"),
        ("Order of elimination: 1. Cy 2. Bea 3. Al", "winner first"),
        ("Al won, Bea third, Cy fourth", "a place in words"),
        ("Winner Al\nsecond Bea\nlast Cy", "does not fit the rest"),
        ("Winner Al, runner-up Bea, Cy", "whether “Bea, Cy” is one player"),
    ],
)
async def test_an_order_that_would_be_misread_is_refused(server, order, cause):
    await server.run("league start", name="Spring")
    await refused(server, server.run("league record", order=order), cause)


async def test_words_left_out_of_the_prizes_are_named(server):
    await server.run("league start", name="Spring")
    answer = await server.run(
        "league record", order='Al, "Jo Last"', prizes="50 30 (plus 10 bounty)"
    )
    assert "Recorded" in text_of(answer)
    assert "plus 10 bounty" in text_of(answer)


@pytest.mark.parametrize("known", [KNOWN, set()], ids=["known", "new"])
@pytest.mark.parametrize(
    "text",
    [
        "Al won, Bea second, Cy third",
        "Al came first, Bea was second and Cy finished in third place.",
        "First Al second Bea third Cy",
        "First was Al. Second was Bea. Third was Cy.",
        "Winner: Al\nRunner-up: Bea\nThird place: Cy",
        "Winner Al, 2nd Bea, 3rd Cy",
        "third Cy, second Bea, the winner is Al",
        "Fourth game\nFirst: Al\nSecond: Bea\nThird: Cy",
        "Fourth cup\n1. Al\n2. Bea\n3. Cy",
        "Winner first: Al, Bea, Cy",
        "1. Al (first win)\n2. Bea\n3. Cy",
        "Order of elimination\n3 - Cy\n2 - Bea\n1 - Al",
    ],
)
def test_places_may_be_in_words_or_count_down(text, known):
    assert read(text, known)[0] == "1 Al; 2 Bea; 3 Cy"


def test_places_in_words_keep_ties_prizes_and_names():
    text = "first Al $50, second Bea $10, second Cy $10, fourth Di"
    assert read(text)[0] == "1 Al $50; 2 Bea $10; 2 Cy $10; 4 Di"
    known = {"first mate", "second chance"}
    assert read("First Mate, Second Chance", known)[0] == "1 First Mate; 2 Second Chance"
    assert read('first "Third Man", second Al')[0] == "1 Third Man; 2 Al"


@pytest.mark.parametrize("known", [KNOWN, set()], ids=["known", "new"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Al first, Bea and Cy tied for second", "1 Al; 2 Bea; 2 Cy"),
        ("Al 1st, Bea and Cy tied for 2nd", "1 Al; 2 Bea; 2 Cy"),
        ("Al first, Bea joint second, Cy joint second", "1 Al; 2 Bea; 2 Cy"),
        ("Al 1st, Bea equal 2nd, Cy equal 2nd", "1 Al; 2 Bea; 2 Cy"),
        ("Al wins, Bea 2nd", "1 Al; 2 Bea"),
        ("Winner: Dr. Dre\nSecond: Bea", "1 Dr. Dre; 2 Bea"),
        ("Al, Ji Won, Cy", "1 Al; 2 Ji Won; 3 Cy"),
        ("Al Won $5, Bea", "1 Al $5; 2 Bea"),
        ("Al won, then Bea, then Cy", "1 Al; 2 Bea; 3 Cy"),
        ("Al\nThen Bea\nThen Cy", "1 Al; 2 Bea; 3 Cy"),
        ("Al 1st, then Bea 2nd, then Cy 3rd", "1 Al; 2 Bea; 3 Cy"),
        ("Al, Bea, Cy (out first)", "1 Al; 2 Bea; 3 Cy"),
    ],
)
def test_words_around_a_place_are_no_part_of_a_name(text, expected, known):
    assert read(text, known)[0] == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Al, Bea, Cy (last to first)", "“last to first” sounds as if the winner comes last"),
        ("Al\nBea\nCy\nin bust order", "“in bust order” sounds as if the winner comes last"),
        ("Al came first, Bea came second and Cy came last", "which place “last” is"),
        ("Winner: Al 2nd: Bea Last: Cy", "which place “last” is"),
        ("Al won, Bea 2nd, Cy 3rd, Di stayed home", "“Di stayed home” has no place"),
    ],
)
def test_closing_words_that_do_not_fit_are_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


@pytest.mark.parametrize("known", [KNOWN, set()], ids=["known", "new"])
@pytest.mark.parametrize("line_end", ["\n", " ", ", "])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1st Al\n2nd Bea\n3 Cy\n4 Di", "1 Al; 2 Bea; 3 Cy; 4 Di"),
        ("T1 Al $90\nT1 Bea $90\n3 Cy", "1 Al $90; 1 Bea $90; 3 Cy"),
        ("1 Al\nT2 Bea\nT2 Cy\n4 Di\n5 Jo", "1 Al; 2 Bea; 2 Cy; 4 Di; 5 Jo"),
        ("1. Al\n2. Bea\n3 Cy\n4. Di", "1 Al; 2 Bea; 3 Cy; 4 Di"),
        ("1) al\n2) bea\n3 cy\n4) di", "1 al; 2 bea; 3 cy; 4 di"),
        ("1st Al\n2nd Bea\n3 Jo Ng", "1 Al; 2 Bea; 3 Jo Ng"),
        ("1st Al\n2 Bea\n3 Cy", "1 Al; 2 Bea; 3 Cy"),
        ("1 Al\n2 Bea\n3rd Cy", "1 Al; 2 Bea; 3 Cy"),
        ("🥇 Al\n🥈 Bea\n🥉 Cy\n4 Di", "1 Al; 2 Bea; 3 Cy; 4 Di"),
        ("1st Al\n2nd Bea\n3 Jan\n4 Zed", "1 Al; 2 Bea; 3 Jan; 4 Zed"),
        ("1st Al\n2nd Bea\n3 Bea's brother\n4 Zed", "1 Al; 2 Bea; 3 Bea's brother; 4 Zed"),
        ("1st Al\n2nd Bea\n3 pokerdave99", "1 Al; 2 Bea; 3 pokerdave99"),
        ("1st Al\n2nd Bea\n3 Dave the Fish", "1 Al; 2 Bea; 3 Dave the Fish"),
        ("1st Al\n2nd Bea\n2 Zed\n4 Di", "1 Al; 2 Bea; 2 Zed; 4 Di"),
        ("1st Al\n2nd Bea & Cy\n4 Zed", "1 Al; 2 Bea; 2 Cy; 4 Zed"),
        ("1 Al\n2 Bea\n3. Jan van Dijk", "1 Al; 2 Bea; 3 Jan van Dijk"),
        ("1 Al\n2 Bea\n2nd Cy", "1 Al; 2 Bea; 2 Cy"),
        ("1. Ji Won\n2. Bea", "1 Ji Won; 2 Bea"),
    ],
)
def test_places_may_be_written_in_several_styles(text, expected, line_end, known):
    assert read(text.replace("\n", line_end), known) == (expected, "")


@pytest.mark.parametrize("known", [KNOWN, set()], ids=["known", "new"])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("3 March\n1st Al\n2nd Bea\n3 Cy\n3 players", "“3 March” and “3 players”"),
        ("1 Nov\n1st Al\n2nd Bea\n3 Cy\n2 great bluffs", "“1 Nov” and “2 great bluffs”"),
        ("3rd March\n1 Al\n2 Bea\n3 Cy", "“3rd March”"),
        ("1. Al 2. Bea 3. Cy (took 4 Aces)", "4 Aces"),
        ("Al 1st Bea 2nd Cy 3rd Di DNP", "“Di DNP”"),
        ("1. Al\n2. Bea\n3. Cy\n4. Di (DNP)", "“4. Di (DNP)”"),
        ("1. Al\n2. Bea\n3. Cy (Ed couldn't make it)", "“Ed couldn't make it”"),
        ("Al, Bea, Cy. (Ed didn't play)", "Ed didn't play"),
        ("1. Al 2. Bea 3. Cy 3 Pair", "“3 Pair”"),
        ("Al, Bea, Cy (Ed didn't play)", "“Ed didn't play”"),
        ("1. Al\n2. Bea (absent, blinded out)\n3. Cy", "“absent, blinded out”"),
        ("1. Al\n2. Bea\n3. Cy\nKnockouts\n2 Al\n1 Bea", "“Knockouts”, “2 Al” and “1 Bea”"),
        ("3 March\n1 Al\n2 Bea\n3 Cy\n4 rebuys", "“3 March” and “4 rebuys”"),
        ("Al, Bea, Cy. Di didn't play", "“Di didn't play”"),
        ("Al\nDi - absent\nBea\nCy", "“Di - absent”"),
        ("Al\nBea\nCy\ngg everyone", "“gg everyone”"),
        ("Al, Bea, Cy. Great game, see you next week!", "“Great game” and “see you next week!”"),
        ("1. Al 2. Bea 3. Cy Thanks all for coming!", "“Thanks all for coming!”"),
    ],
)
def test_chat_is_no_player(text, said, known):
    found, lines = read(text, known)
    assert found == "1 Al; 2 Bea; 3 Cy"
    assert said in lines


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1st Al\n2nd Bea\n9 Di", "place in “9 Di” does not fit"),
        ("1st Al\n2nd Bea\n3 cy (bubble)", "place in “3 cy .*does not fit"),
        ("1st Al\n2nd Bea\n3 April", "whether “3 April” is a player's result"),
        ("1st Al 2nd Bea 3 Di on the bubble", "whether “3 Di on the bubble” is a player's"),
        ("1 Al\n2 Bea\n3rd big dave", "whether “3rd big dave” is a player's result"),
        ("1st Al\n2nd Bea\n4 Zed\n5 Yan", "Nobody is 3rd"),
        ("Al, Bea, Cy and Di didn't play", "who is meant"),
        ("Al, Bea, Cy. Di left early", "more than a name"),
        ("Al\nBea\nthat was fun", "more than a name"),
        ("Al, Bea\nCy\nDi", "one player"),
    ],
)
def test_chat_and_places_that_are_unclear_are_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_a_player_may_be_called_gg():
    assert read("Al, Bea, GG", {"gg"})[0] == "1 Al; 2 Bea; 3 GG"
    assert read("1. Al 2. GG")[0] == "1 Al; 2 GG"


@pytest.mark.parametrize("text", ["Lee, Jo\nAl\nBea", "1. Lee, Jo\n2. Al\n3. Bea"])
async def test_in_the_form_a_line_is_one_name(server, text):
    await server.run("league start", name="Spring")
    form = await server.tap("Try again", await server.run("league record", order="Al"))
    await server.host.submit_modal(form, {"order": text})
    assert await results(server) == [("Lee, Jo", 1, 0), ("Al", 2, 0), ("Bea", 3, 0)]


@pytest.mark.parametrize("players", [None, 12])
@pytest.mark.parametrize("known", [{"max"}, {*KNOWN, "max"}], ids=["new", "known"])
@pytest.mark.parametrize(
    ("title", "footer"),
    [
        ("6 Max", ""),
        ("4 Max", ""),
        ("7 Card Stud", ""),
        ("8 Handed Turbo", ""),
        ("", "12 played"),
        ("", "12 Total"),
        ("", "4 rebought"),
        ("", "4 Aces for high hand"),
        ("", "4 Pizzas were eaten"),
        ("", "4 Dec is next"),
        ("", "4 December"),
        ("", "4 Re-buys"),
        ("", "4 Buy-ins"),
        ("", "4 Bullets"),
        ("", "Winner hosts next, Di was last"),
        ("", "Next game is on the 4th"),
        ("", "Next game 9th January"),
        ("", "Tom and Jo didn't play"),
        ("", "Sorry Tom couldn't make it"),
        ("", "That was a great night"),
    ],
)
def test_a_title_or_footer_is_no_finisher(title, footer, known, players):
    found, lines = read(f"{title}\n1. Al\n2. Bea\n3. Cy\n{footer}", known, players=players)
    assert found == "1 Al; 2 Bea; 3 Cy"
    assert lines == f"Words left out: “{title or footer}”."


@pytest.mark.parametrize("footer", ["4th game soon", "4th December", "20th Anniversary"])
def test_an_ordinal_below_plain_places_may_be_a_footer(footer):
    assert read(f"1 Al\n2 Bea\n3 Cy\n{footer}")[0] == "1 Al; 2 Bea; 3 Cy"


def test_a_plain_number_may_open_the_count_either_way():
    assert read("1 May\n2nd Al\n3rd Bea", {"may"})[0] == "1 May; 2 Al; 3 Bea"
    assert read("3 Cy\n2nd Bea\n1st Al")[0] == "1 Al; 2 Bea; 3 Cy"
    assert read("2 Cy\n2 Bea\n1st Al")[0] == "1 Al; 2 Cy; 2 Bea"
    assert read("3 Cy\n2 Bea\n1st Al")[0] == "1 Al; 2 Bea; 3 Cy"


@pytest.mark.parametrize("mark", [", ", "\n"])
@pytest.mark.parametrize(
    "name", ["Mike B. Jones", "Lol", "Guy Folks", "GG", "WP", "GG Allin", "Mr. Cheers"]
)
def test_a_new_name_is_not_taken_for_chat(name, mark):
    assert read(mark.join(["Al", "Bea", name]), {"mike b"}) == (f"1 Al; 2 Bea; 3 {name}", "")


@pytest.mark.parametrize("text", ["Al\nAnn, Bea\nCy", "Ann, Al\nBob, Bea"])
def test_a_line_with_a_comma_and_a_known_player_is_refused(text):
    with pytest.raises(Refusal, match="is one player"):
        read(text)


def test_a_line_with_a_comma_is_said_to_be_one_player():
    assert "“Lee, Jo”, for one player" in read("Al\nLee, Jo")[1]
    assert read("Al\nSmith, John") == ("1 Al; 2 Smith, John", "")


async def test_a_correction_that_unbalances_the_money_says_so(server):
    await server.run("league start", name="Spring", hold_back="10%")
    await server.run("league record", order="Al, Bea, Cy", buy_in="20", prizes="100%", name="Pub")

    async def correct(player, place):
        return text_of(await server.run("league night", night="Pub", player=player, place=place))

    fewer = await correct("Cy", 0)
    assert "40 was paid in, but 60 was won or held back" in fewer
    assert "remove: True" in fewer
    assert "paid in" not in await correct("Di", 3)
    assert "80 was paid in, but 60" in await correct("Eli", 4)


async def test_a_night_with_no_prizes_has_no_money_to_balance(server):
    await server.run("league start", name="Spring")
    await server.run("league record", order="Al, Bea, Cy", buy_in="20", name="Pub")
    answer = await server.run("league night", night="Pub", player="Cy", place=0)
    assert "paid in" not in text_of(answer)
