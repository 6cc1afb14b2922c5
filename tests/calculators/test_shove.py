"""/shove, in Discord and in the terminal."""

import json
import re

import pytest

from bot.calculators.shove import shove
from bot.calculators.shove_advice import Advice
from bot.calculators.shove_table import read_table
from bot.calculators.showing import read_showing
from bot.cli import main
from bot.demo.server import buttons_of, text_of
from bot.parsing.left_out import LeftOut
from bot.reports.text import as_text, width
from bot.workers import HEAVY
from tests.calculators.test_tonight import night, tables
from tests.cases import CARDS
from tests.helpers import details, refused, start
from tourney_math.push_fold.solver import Decision, PushFold

HEADS_UP = {"stacks": "10bb", "behind": 1}
THREE = {"stacks": "Al 3000, Bea 2000, Cy 1000", "blinds": "100/200"}
SEATS = "Seat 1: Al (900 in chips) Seat 3: Bea (800 in chips) Seat 6: Cy (700 in chips)"


async def whole(server, who="Dana", **typed):
    return await details(server, await server.run("shove", who, **typed), who)


def said(**typed):
    return " ".join(as_text(shove.answer(**typed).report).split())


@pytest.mark.parametrize("case", CARDS["heads_up"], ids=str)
def test_reference_heads_up_shares_in_the_terminal(case, capsys):
    stacks = " ".join(map(str, case["stacks"]))
    assert main(["shove", "--json", "--stacks", stacks, "--blinds", case["blinds"]]) == 0
    found = json.loads(capsys.readouterr().out)
    assert list(found) == ["decisions", "worth", "gap"]
    push, call = found["decisions"]
    assert list(push) == ["seat", "facing", "share", "hands"]
    assert (push["seat"], push["facing"], call["seat"], call["facing"]) == (0, [], 1, [0])
    assert [push["share"], call["share"]] == pytest.approx([case["shove"], case["call"]], abs=0.01)
    assert len(push["hands"]) == 169
    assert sum(found["worth"]) == pytest.approx(sum(case["stacks"]))


@pytest.mark.parametrize(
    "typed",
    [
        HEADS_UP,
        {"stacks": "10", "behind": 1},
        {"stacks": "10", "behind": 1, "blinds": "100/200"},
        {"stacks": "10bb", "seat": "small blind"},
        {"stacks": "SB 10bb"},
        {"stacks": "10bb behind: 1"},  # Try again has no box for behind
        {"stacks": "10 bb, 1 player behind"},
        {"stacks": "2,000 with 1 behind", "blinds": "100/200"},
        {"stacks": "10bb", "seat": "in the small blind"},
        {"stacks": "10 10", "blinds": "0.5/1"},
        {"stacks": "20 20", "blinds": "1/2"},
        {"stacks": "2000 10bb", "blinds": "100/200", "prizes": "none"},
    ],
)
def test_ten_big_blinds_however_they_are_typed(typed):
    text = said(**typed)
    assert re.search(r"SB shoves 5[78]\.\d% of hands, with 10 big blinds", text)
    assert re.search(r"BB calls SB: 3[67]\.\d%", text)
    assert ("I read the stacks as big blinds" in text) == (typed["stacks"] in ("10", "10 10"))
    assert "Take care" not in text


@pytest.mark.parametrize(
    ("stacks", "order"),
    [
        (SEATS, "Al Bea Cy"),
        (f"Table 'T' 9-max Seat #3 is the button {SEATS}", "Bea Cy Al"),
        (f"Table 'T' 9-max Seat #4 is the button {SEATS}", "Bea Cy Al"),
        ("Seat #3 is the button " + SEATS.replace("Cy", "Co"), "Bea Co Al"),
        (f"{SEATS} Al: posts small blind 50 Bea: posts big blind 100", "Cy Al Bea"),
        ("Al 900, Bea (button) 800, Cy 700", "Bea Cy Al"),
        ("Al 900 (BB), Bea 800 (SB), Cy 700 (BTN)", "Cy Bea Al"),
        ("Al SB 900, Bea BB 800, Cy BTN 700", "Cy Al Bea"),
        ("Al 900 (9 BB), Bea 800 (8 BB), Cy 700 (7 BB)", "Al Bea Cy"),
        ("Name\tChips\tPosition\nAl\t900\tBB\nBea\t800\tBTN\nCy\t700\tSB", "Bea Cy Al"),
        ('Al 900, "BB" 800, Cy 700', "Al BB Cy"),
        ("Seat 1: Al (900)\nSeat 2: Bea (800)\nSeat 3: Cy (700)\nBTN Bea", "Bea Cy Al"),
        ("Seat 1: Al (900)\nSeat 2: Bea (800)\nSeat 3: Cy (700)\nBea is the button", "Bea Cy Al"),
        ("Button: Bea\nSeat 1: Al (900)\nSeat 2: Bea (800)\nSeat 3: Cy (700)", "Bea Cy Al"),
        ("Button in seat 2:\nSeat 1: Al (900)\nSeat 2: Bea (800)\nSeat 3: Cy (700)", "Bea Cy Al"),
        ("Seat 3: Al 900 (BTN), Seat 2: Bea 800, Seat 1: Cy 700", "Al Bea Cy"),
        ("Seat 1: Al 900, Seat 3: Bea 800 (BTN), Seat 2: Cy 700", "Bea Al Cy"),
    ],
)
def test_marked_positions_set_the_order(stacks, order):
    seats = r"blinds: (\w+) \(BTN\) \d+, (\w+) \(SB\) \d+, (\w+) \(BB\)"
    assert " ".join(re.search(seats, said(stacks=stacks, blinds="50/100")).groups()) == order


@pytest.mark.parametrize(
    ("typed", "lead"),
    [
        (HEADS_UP | {"hand": "pocket aces"}, r"Shove AA as SB: it gains \d\.\d\d big blinds over"),
        (HEADS_UP | {"hand": "72o"}, r"Fold 72o as SB: a shove loses 0\.\d\d big blinds"),
        (HEADS_UP | {"hand": "ace king suited"}, "Shove AKs as SB: it gains"),
        ({"stacks": "Al 9bb, Al 8bb", "seat": "BB"}, r"Al \(BB\) calls SB with"),
        (
            THREE | {"stacks": f"{SEATS} *** HOLE CARDS *** Dealt to Bea [Ah Ad]", "hand": "AA"},
            r"Shove AA as Bea \(SB\)",
        ),
        (
            THREE | {"hand": "AA", "prizes": "2x100"},
            r"Shove AA as Al \(BTN\) if folded to you: .* prize money",
        ),
        (HEADS_UP | {"hand": "T4"}, "Shove T4s as SB, but fold T4o"),
        (HEADS_UP | {"hand": "AKo", "seat": "2"}, "Call AKo as BB against SB: it gains"),
        (
            THREE | {"hand": "AA", "prizes": "$70 $30"},
            r"Shove AA as Al \(BTN\) if folded to you: it gains \$",
        ),
        (THREE | {"hand": "AA", "seat": "cy"}, r"With AA as Cy \(BB\), call against Al or Bea\."),
        (
            THREE | {"hand": "K5o", "seat": "BB"},
            r"With K5o as Cy \(BB\), call against Bea; fold against Al\.$",
        ),
        ({"stacks": "8bb on the button", "hand": "AA"}, "Shove AA as BTN if folded to you:"),
        (THREE | {"stacks": "Al 900, me 800, Cy 700", "hand": "AA"}, r"Shove AA as Hero \(SB\)"),
        (THREE | {"stacks": "G 900, H 800, I 700", "seat": "BB"}, r"I \(BB\) calls H"),
        (THREE | {"stacks": "you 900, me 800, Cy 700", "seat": "me"}, r"me \(SB\) shoves"),
        (THREE | {"stacks": "Jae-in (BTN) 900, Bea 800, Cy 700"}, r"Jae-in \(BTN\) shoves"),
        (THREE | {"stacks": "All In (BTN) 900, Bea 800, Cy 700"}, r"All In \(BTN\) shoves"),
        (THREE | {"seat": "BB"}, r"Cy \(BB\) calls Bea with [\d.]+% of hands, and Al with"),
        (THREE | {"behind": 1}, r"Bea \(SB\) shoves .* 10 big blinds and 1 player behind"),
        ({"stacks": "9bb 9bb 1bb", "seat": "BB"}, "BB has no choice"),
        ({"stacks": "0.5bb 1bb"}, "Nobody has a choice"),
    ],
)
def test_the_lead_answers_the_question(typed, lead):
    assert re.match(lead, shove.answer(**typed).report.lead)


def test_hands_at_the_edge_are_called_close():
    push = shove.answer(**HEADS_UP).figures["decisions"][0]["hands"]
    edge = min(push, key=lambda name: abs(push[name] - 0.5))
    assert re.search("close|break-even", shove.answer(**HEADS_UP, hand=edge).report.lead)


@pytest.mark.parametrize(
    ("often", "gain", "lead", "cell"),
    [
        (
            1,
            -0.3,
            "Call T4s as BB against SB, but it is close: it is at the range's edge.",
            "close",
        ),
        (0, 0.3, "Fold T4s as BB against SB, but it is close: it is at the", "close"),
        (0.4, 0.3, "Call or fold T4s as BB against SB: it is close, so call it 40%", "mixed"),
        (1, 0.3, "Call T4s as BB against SB: it gains 0.30 big blinds", "+0.30 bb"),
        (0, -0.3, "Fold T4s as BB against SB: a call loses 0.30 big blinds", "-0.30 bb"),
    ],
)
def test_the_verdict_and_the_gain_follow_the_grid(often, gain, lead, cell):
    advice, call, hand = a_call({"T4s": often}, gain, "T4s")
    assert advice.verdict(call, hand).startswith(lead)
    assert advice.call_gains([call], hand)[1].rows == [["SB", cell]]


def test_a_mixed_class_is_not_rounded_in_a_split_verdict():
    advice, call, hand = a_call({"T4s": 1, "T4o": 0.3}, 0.1, "T4")
    assert advice.verdict(call, hand) == "Call T4s as BB against SB, but sometimes call T4o."


def a_call(hands, gain, typed):
    asked = read_table("10bb 10bb", None, None, None, None, None, LeftOut())
    decision = Decision(1, (0,), 0.3, hands, dict.fromkeys(hands, gain))
    advice = Advice(asked, PushFold([decision], [10, 10], [10, 10], 0, []))
    return advice, advice.choice(1, 0), read_showing(typed, None, None).hand


def test_cards_or_an_ante_among_the_stacks_are_pointed_out():
    assert "“A5o” is read as a name. Put your cards in hand" in said(stacks="8bb A5o", behind=1)
    history = f"{SEATS} Al: posts the ante 10"
    assert "ante, which is not counted" in said(stacks=history, blinds="50/100")
    assert "not counted" not in said(stacks=history, blinds="50/100/10")


@pytest.mark.parametrize("rules", [{}, {"bounty": "10"}])
async def test_a_nights_bounty_is_said_not_to_count(server, rules):
    await start(server, 3, buy_in="100", **rules)
    shown = await server.run("shove", stacks="8bb 9bb 7bb")
    assert ("The bounty is not counted" in text_of(shown)) == bool(rules)
    shared = await server.tap("Share", shown)
    assert ("The bounty is not counted" in text_of(shared)) == bool(rules)


def test_only_deep_effective_stacks_get_the_warning():
    assert "effective stacks reach 30 big blinds" in said(stacks="30bb 40bb")
    assert "Take care" not in said(stacks="10bb 40bb")


def test_the_big_blind_is_worth_less_than_icm_says():
    text = said(stacks="5bb", behind=2, prizes="600 300")
    assert float(re.search(r"3 BB 300.00 ([\d.]+)", text)[1]) < 295


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"stacks": "8bb"}, "how many players are behind"),
        ({"stacks": "8bb", "behind": 0}, "behind: 0 all_in: SB"),
        ({"stacks": "8bb", "behind": 9}, "behind is 1 to 8"),
        ({"stacks": "BTN 8bb", "behind": 4}, "BTN has 2 behind, not 4"),
        (THREE | {"stacks": "Al 900, Bea 800, Cy 700 BB"}, "position in brackets"),
        ({"stacks": "10x8bb"}, "at most 9 seats"),
        ({"stacks": "5000 3000"}, "need the blinds"),
        ({"stacks": "Al 5, Bea 0, Cy 4"}, "“Bea” has no chips"),
        ({"stacks": "CO 8bb, BTN 9bb, BB 7bb"}, "can't seat 3 players"),
        (THREE | {"seat": "4"}, "1 Al (BTN), 2 Bea (SB) or 3 Cy (BB)"),
        (THREE | {"seat": "Al", "behind": 1}, "different players"),
        (THREE | {"all_in": "Zed"}, "all_in: 1"),
        (THREE | {"all_in": ","}, "not a seat"),
        (THREE | {"all_in": "Bea", "seat": "Al"}, "Al (BTN) does not act after Bea (SB)"),
        (THREE | {"all_in": "Cy"}, "Nobody acts after Cy (BB)"),
        (THREE | {"all_in": "Bea", "seat": "Bea"}, "Bea (SB) is all-in"),
        (THREE | {"all_in": "Al, Bea, Cy"}, "at most 2 all-ins"),
        ({"stacks": "8bb", "all_in": "Bea"}, "all_in is a position"),
        ({"stacks": "CO 8bb", "all_in": "BTN"}, "must act after"),
        (THREE | {"others": "5k"}, "only with prizes"),
        (THREE | {"others": "201x5k", "prizes": "9"}, "limit is 200"),
        (THREE | {"others": "5 players", "prizes": "9"}, "counts the players"),
        (THREE | {"prizes": "5 5 5"}, "same prize"),
        (THREE | {"blinds": "200"}, "blinds: 100/200/25"),
        (THREE | {"hand": "AK vs QQ"}, "only your own two cards"),
        (THREE | {"hand": "AhKh Qh7h2c"}, "only your own two cards"),
        ({"stacks": "9bb 9bb 0.4bb 0.8bb"}, "2 players all-in"),
        ({"stacks": "1bb 1bb 1bb 9bb"}, "no more than the big blind"),
    ],
)
async def test_refusals_name_their_cause(server, typed, cause):
    assert "Try again" in buttons_of(await refused(server, server.run("shove", **typed), cause))


async def test_a_full_table_is_heavy_private_and_fits_a_phone(server):
    stacks = ", ".join(f"Bartholomew the {'I' * n}: {n * 1_234_567}" for n in range(1, 10))
    typed = {"stacks": stacks, "blinds": "200k/400k bba", "prizes": "8m 4m 3m"}
    assert shove.read(**typed).cost >= HEAVY
    brief = await server.run("shove", **typed)
    assert brief.ephemeral
    shown = await details(server, brief)
    assert len(re.findall(r"shoves: \d", text_of(shown))) == 8
    assert "above about 15 big blinds" in text_of(shown)
    assert max(width(line) for table in tables(shown) for line in table.splitlines()) <= 26


async def test_a_night_gives_blinds_prizes_and_the_other_stacks(server):
    await night(server)
    await server.run("clock set", levels="500/1000 20min")
    shown = await whole(server, stacks="Bea 9000, Cy 6000")
    assert "Friday: the other stacks, the prizes left and the blinds." in text_of(shown)
    typed = {"blinds": "500/1000", "prizes": "210 90", "others": "15000"}
    assert tables(shown) == tables(await whole(server, stacks="Bea 9000, Cy 6000", **typed))
    await server.run("chips", amount="100", player="Al")
    assert tables(await server.tap("Share", shown)) == tables(shown)


async def test_a_night_is_for_chips_until_every_stack_is_known(server):
    await night(server, {"Al": 15000, "Bea": 9000})
    await server.run("clock set", levels="500/1000 20min")
    for stacks, why in (
        ("8bb 9bb", "3 players are in"),
        ("Al 8bb, Bea 9bb", "no chip count for Cy"),
    ):
        text = text_of(await whole(server, stacks=stacks))
        assert "This is for chips" in text
        assert why in text
    assert "Prizes: 210 / 90" in text_of(await whole(server, stacks="8", behind=2))
    assert "Prizes: 210 / 90" in text_of(await whole(server, stacks="8bb, 2 behind"))


async def test_the_hand_is_the_askers_own_if_they_are_at_the_table(server):
    for typed in ({"hand": "AA"}, {"hand": "AA", "seat": "me"}):
        shown = await server.run("shove", "Bea", **THREE, **typed)
        assert "Shove AA as Bea (SB)" in text_of(shown)
        assert "Shove AA as Bea (SB)" in text_of(await server.tap("Share", shown, who="Bea"))
    assert "Shove AA as Al (BTN)" in text_of(await server.run("shove", **THREE, hand="AA"))
    await refused(server, server.run("shove", **THREE, seat="me"), "is not a seat")


async def test_names_alone_take_their_counts_from_the_night(server):
    await night(server)
    await server.run("clock set", levels="500/1000 20min")
    typed = tables(await whole(server, stacks="Cy 6000, Bea 9000"))
    shown = await whole(server, "Cy", stacks="me, Bea")
    assert "the chip counts, the other stacks, the prizes left" in text_of(shown)
    assert tables(shown) == typed
    assert "Prizes: 210" in text_of(await whole(server, "Cy", stacks="me 6k, Bea 9k"))
    await refused(server, server.run("shove", "Cy", stacks="me, Cy"), "Cy is in stacks twice")
    assert tables(await whole(server, stacks="Bea (BB), Cy (small blind)")) == typed


async def test_a_name_with_digits_takes_its_count_too(server):
    await night(server)
    await server.run("clock set", levels="500/1000 20min")
    await server.run("player rename", player="Bea", name="R2D2")
    assert "Cy (SB) 6,000, R2D2 (BB) 9,000" in text_of(await whole(server, stacks="Cy, R2D2"))


def test_two_seats_with_the_askers_name_are_neither_of_them_theirs():
    typed = THREE | {"stacks": "Al 900, Bea 800, bea 700", "hand": "AA"}
    assert "I gave the hand to Al (BTN)" in said(**typed, asker="Bea")


def test_a_table_of_equal_stacks_is_pointed_out_where_prizes_make_it_matter():
    assert "I gave every seat your stack" in said(stacks="8bb", behind=2, prizes="70 30")
    assert "I gave every seat" not in said(stacks="8bb", behind=2)


def test_a_seat_is_shown_what_calls_two_all_ins():
    text = said(**THREE, seat="BB")
    alone, both = (
        float(re.search(rf"calls {who}: ([\d.]+)%", text)[1]) for who in ("Bea", "two all-ins")
    )
    assert 0 < both < alone
    assert "With two all-in, fold." in said(**THREE, seat="BB", hand="K5o")
    assert "two all-ins" not in said(**THREE, seat="SB")


def test_a_hand_calls_two_all_ins_only_if_it_does_against_every_pair():
    typed = {"stacks": "Al 15bb, Bea 2bb, Cy 3bb, Di 10bb", "seat": "Di"}
    shares = [
        each["share"]
        for each in shove.answer(**typed).figures["decisions"]
        if each["seat"] == 3 and len(each["facing"]) == 2
    ]
    shown = float(re.search(r"calls two all-ins: ([\d.]+)%", said(**typed))[1])
    assert shown <= 100 * min(shares) + 0.05 < 50 * max(shares)


async def test_a_range_as_the_villain_is_pointed_to_against(server):
    typed = {"you": "3k", "villain": "QQ+", "prizes": "70 30"}
    await refused(server, server.run("riskpremium", **typed), "against: QQ+")
    await night(server)
    await refused(server, server.run("riskpremium", **typed), "against: QQ+")


@pytest.mark.parametrize("case", CARDS["heads_up"], ids=str)
def test_facing_an_all_in_gives_the_reference_calling_share(case):
    stacks = " ".join(map(str, case["stacks"]))
    brief = shove.answer(stacks=stacks, blinds=case["blinds"], all_in="SB").brief
    share = re.match(r"BB calls SB with ([\d.]+)%", brief.lead)[1]
    assert float(share) == pytest.approx(100 * case["call"], abs=1)
    assert f"BB calls SB: {share}%" in brief.picture.alt


@pytest.mark.parametrize(
    ("typed", "lead"),
    [
        (THREE | {"all_in": "bea"}, "Call AA as Cy (BB) against Bea (SB):"),
        (THREE | {"all_in": "button", "asker": "Bea"}, "Call AA as Bea (SB) against Al (BTN):"),
        (THREE | {"all_in": "SB and Al"}, "Call AA as Cy (BB) against Al (BTN) and Bea (SB):"),
        ({"stacks": "8bb", "all_in": "CO", "behind": 1}, "Call AA as SB against CO:"),
        ({"stacks": "8bb", "all_in": "BTN SB", "behind": 0}, "Call AA as BB against BTN and SB:"),
        ({"stacks": "8bb on the button", "all_in": "CO"}, "Call AA as BTN against CO:"),
        ({"stacks": "8bb", "all_in": "BTN", "seat": "BB"}, "Call AA as BB against BTN:"),
        ({"stacks": "9bb 9bb 1bb", "all_in": "BTN"}, "BB has no choice"),
    ],
)
def test_all_in_is_a_name_or_a_position(typed, lead):
    assert shove.answer(**typed, hand="AA").brief.lead.startswith(lead)


async def test_facing_beas_shove_with_the_nights_counts(server):
    await night(server)
    await server.run("clock set", levels="500/1000 20min")
    asked = {"stacks": "Bea, me, Al", "hand": "A5o"}
    unopened = await server.run("shove", "Cy", **asked)
    assert "Shove A5o as Cy (SB) if folded to you" in text_of(unopened)
    shown = await server.run("shove", "Cy", **asked, all_in="Bea")
    verdict = "Fold A5o as Cy (SB) against Bea (BTN)"
    assert verdict in text_of(shown)
    assert "```" not in text_of(shown)
    assert len(text_of(shown).split()) <= 60
    assert verdict in text_of(await server.tap("Share", shown, who="Cy"))
    lone = await server.run("shove", stacks="8bb", behind=0, all_in="BTN")
    assert "BB calls BTN" in text_of(lone)


@pytest.mark.parametrize(
    ("typed", "legends"),
    [
        (THREE | {"seat": "BB", "hand": "K5o"}, ["Cy (BB) calls Al", "Cy (BB) calls Bea"]),
        (THREE | {"asker": "Cy"}, ["Cy (BB) calls Al", "Cy (BB) calls Bea"]),
        (THREE | {"all_in": "Al"}, ["Cy (BB) calls Al"]),
        (THREE | {"seat": "SB"}, ["Bea (SB) shoves"]),
        ({"stacks": "Al 9bb, me 9bb"}, ["Hero (BB) calls Al"]),
        (
            {"stacks": "4x8bb", "seat": "BB", "hand": "K5o"},
            ["BB calls anyone", "BB calls some of them"],
        ),
    ],
)
def test_the_grid_is_of_the_decision_in_the_headline(typed, legends):
    described = shove.answer(**typed).brief.picture.alt
    assert re.findall(r"\. ([^.:]+): \d", described) == legends


def test_an_ordinary_answer_is_short_and_says_what_it_assumed():
    text = as_text(shove.answer(stacks="8bb", behind=3, hand="K9s").brief)
    assert "Everyone has 8 bb; blinds 0.5/1, no ante; for chips." in " ".join(text.split())
    assert len(text.split()) <= 60
    assert "Take care" in as_text(shove.answer(stacks="30bb 40bb").brief)
