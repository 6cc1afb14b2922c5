"""Whole hand histories, pasted as stacks. The hands are invented, in each site's own layout."""

import re

import pytest

from bot.calculators.shove import shove
from bot.demo.server import text_of
from bot.parsing.histories import posted_blinds
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import read_stacks
from bot.refusal import Refusal
from tests.calculators.test_shove import said
from tests.calculators.test_tonight import night

# In each, Al has the button, the blinds are 100/200 with an ante of 25, and Bea holds A5o.
SITES = {
    "stars": """Table '7 1' 9-max Seat #2 is the button
Seat 2: Al (1500 in chips)
Seat 4: Bea (900 in chips)
Seat 7: Cy (2200 in chips)
Al: posts the ante 25
Bea: posts the ante 25
Cy: posts the ante 25
Bea: posts small blind 100
Cy: posts big blind 200
*** HOLE CARDS ***
Dealt to Bea [Ah 5d]
Al: folds
*** SUMMARY ***
Seat 4: Bea (small blind) collected (475)""",
    "seats out of order": """Seat 2 is the button
Seat 2: Al ( 1,500 )
Seat 7: Cy ( 2,200 )
Seat 4: Bea ( 900 )
Al posts ante [25]
Cy posts ante [25]
Bea posts ante [25]
Bea posts small blind [100].
Cy posts big blind [200].
** Dealing down cards **
Dealt to Bea [  Ah 5d ]""",
    "antes": """Seat 2: Al (1,500)
Seat 4: Bea (900)
Seat 7: Cy (2,200)
Al antes 25
Bea antes 25
Cy antes 25
Bea posts the small blind of 100
Cy posts the big blind of 200
The button is in seat #2
*** HOLE CARDS ***
Dealt to Bea [Ah 5d]""",
    "bets in brackets": """Seat 2 is the button
Seat 2: Al (1500).
Seat 4: Bea (900).
Seat 7: Cy (2200).
Player Al ante (25)
Player Bea ante (25)
Player Cy ante (25)
Player Bea has small blind (100)
Player Cy has big blind (200)
Player Al received a card.
Player Al raises (400)""",
    "dealer on its line": """Seat 2: Al (1,500 in chips) DEALER
Seat 4: Bea (900 in chips)
Seat 7: Cy (2,200 in chips)
Al: Post Ante $25.00
Bea: Post Ante $25.00
Cy: Post Ante $25.00
Bea: Post SB $100.00
Cy: Post BB $200.00""",
    "a summary with stacks": """Button: seat 2
Seat 2: Al (1500)
Seat 4: Bea (900)
Seat 7: Cy (2200)
Al posts ante 25
Bea posts ante 25
Cy posts ante 25
Bea posts small blind (100)
Cy posts big blind (200)
Dealing pocket cards
Summary:
Seat 2: Al (1475), net: -25
Seat 4: Bea (0), net: -900
Seat 7: Cy (3125), net: +925""",
}
STARS = SITES["stars"]
line_ends = pytest.mark.parametrize("line_end", ["\n", " "], ids=["lines", "one line"])


@line_ends
@pytest.mark.parametrize("site", SITES)
def test_a_history_alone_gives_the_order_the_stacks_and_the_blinds(site, line_end):
    text = said(stacks=SITES[site].replace("\n", line_end))
    assert "blinds: Al (BTN) 1,500, Bea (SB) 900, Cy (BB) 2,200. Blinds 100/200, ante 25." in text


@line_ends
def test_the_button_alone_orders_seats_that_are_listed_out_of_order(line_end):
    seating = SITES["seats out of order"].split("\nAl posts")[0].replace("\n", line_end)
    assert "Al (BTN) 1,500, Bea (SB) 900, Cy (BB) 2,200" in said(stacks=seating, blinds="100/200")


@line_ends
def test_players_who_are_named_by_their_position(line_end):
    history = """Seat 1: Big Blind (2,200 in chips)
Seat 5: Dealer (1,500 in chips)
Seat 6: Small Blind [ME] (900 in chips)
Dealer : Set dealer/Bring in spot [5]
Small Blind [ME] : Ante/Small blind 100
Big Blind : Big blind/Bring in 200"""
    text = said(stacks=history.replace("\n", line_end), hand="AA")
    assert "Shove AA as Hero (SB)" in text
    assert "BTN 1,500" in text
    assert "Blinds 100/200, no ante" in text


@line_ends
def test_of_several_hands_the_first_is_read(line_end):
    first = SITES["seats out of order"]
    both = f"{first}\n{first.replace('Seat 2: Al', 'Seat 1: Di')}".replace("\n", line_end)
    left_out = LeftOut()
    assert [stack.name for stack in read_stacks(both, left_out=left_out)] == ["Al", "Cy", "Bea"]
    assert "There are several hands here" in left_out.lines()[-1]
    assert "There are several hands here" in said(stacks=both)
    assert "several hands" not in said(stacks=STARS)


def test_lines_that_were_used_are_not_said_to_be_left_out():
    assert "Words left out" not in said(stacks=STARS)
    assert "all after your turn, are left out" in said(stacks=STARS)


def test_a_masked_name_is_not_the_start_of_play():
    stacks = read_stacks("Seat 1: jo***7 (500 in chips)\nSeat 2: Al (300 in chips)")
    assert [stack.name for stack in stacks] == ["jo***7", "Al"]


@line_ends
@pytest.mark.parametrize(
    ("play", "lead", "caution"),
    [
        ("Al: folds", r"Shove A♥5♦ as Bea \(SB\) if folded to you: it gains", False),
        (
            "Al: raises 1275 to 1475 and is all-in",
            r"Call A♥5♦ as Bea \(SB\) against Al \(BTN\)",
            False,
        ),
        ("Al: calls 200", r"Shove A♥5♦ as Bea \(SB\) if folded to you: it gains", True),
        ("Al: raises 674 to 874", r"Shove A♥5♦ as Bea \(SB\) if folded to you: it gains", True),
        ("Al: raises 675 to 875", r"Call A♥5♦ as Bea \(SB\) against Al", False),
        ("Al raises to 1,475, and is all in", r"Call A♥5♦ as Bea \(SB\) against Al", False),
        ("Al is all-In", r"Call A♥5♦ as Bea \(SB\) against Al", False),
        (
            'Al: folds\nDi said, "all in"',
            r"Shove A♥5♦ as Bea \(SB\) if folded to you: it gains",
            False,
        ),
        (
            "Al: calls 200\nGallina has returned",
            r"Shove A♥5♦ as Bea \(SB\) if folded to you: it gains",
            True,
        ),
        (
            "Al: folds\nBea: raises 675 to 875 and is all-in\nCy: calls 675",
            "Shove A♥5♦ as B",
            False,
        ),
    ],
)
def test_the_verdict_is_for_the_choice_that_the_hero_had(play, lead, caution, line_end):
    history = STARS.replace("Al: folds", play).replace("\n", line_end)
    report = shove.answer(stacks=history).report
    assert re.match(lead, report.lead.replace("\ufe0e", ""))
    assert ("Take care: Al came into this hand first" in str(report.blocks[0])) == caution


AL_SHOVES = "Al: raises 1275 to 1475 and is all-in"


def lead_of(history, **typed):
    return shove.answer(stacks=history, **typed).report.lead.replace("\ufe0e", "")


def test_an_all_in_counts_for_any_seat_after_it_with_or_without_cards_shown():
    history = STARS.replace("Al: folds", AL_SHOVES)
    unseen = history.replace("Dealt to Bea [Ah 5d]\n", "")
    assert lead_of(history, seat="Cy", hand="AA").startswith("Call AA as Cy (BB) against Al (BTN):")
    assert lead_of(unseen, seat="Bea", hand="AA").startswith("Call AA as Bea (SB) against Al")
    assert lead_of(history, seat="Al", hand="AA").startswith(
        "Shove AA as Al (BTN) if folded to you:"
    )
    assert "Take care" not in said(stacks=history, seat="Al")


def test_two_all_ins_get_the_verdict_against_both():
    history = STARS.replace("Dealt to Bea [Ah 5d]", "Dealt to Cy [10h 2d]")
    both = history.replace("Al: folds", f"{AL_SHOVES}\nBea: calls 775 and is all-in")
    assert lead_of(both).startswith("Fold T♥2♦ as Cy (BB) against Al (BTN) and Bea (SB):")
    assert "Take care" not in said(stacks=both)
    limped = history.replace("Al: folds", "Al: calls 200\nBea: raises 675 to 875 and is all-in")
    assert "Take care: Al and Bea came into this hand first" in said(stacks=limped)


def test_three_all_ins_get_a_warning_in_place_of_a_verdict_on_them():
    history = STARS.replace("Seat 2: Al", "Seat 1: Di (600 in chips)\nSeat 2: Al")
    play = f"Di: raises 375 to 575 and is all-in\n{AL_SHOVES}\nBea: calls 775 and is all-in"
    text = said(stacks=history.replace("Al: folds", play), seat="Cy")
    assert "Take care: Di, Al and Bea came into this hand first" in text


def test_me_is_whoever_was_dealt_the_cards():
    assert lead_of(STARS, seat="me").startswith("Shove A♥5♦ as Bea (SB)")


@pytest.mark.parametrize("name", ["hero", "Me", "You"])
def test_a_player_who_is_called_me_keeps_their_cards(name):
    assert lead_of(STARS.replace("Bea", name)).startswith("Shove A♥5♦ as Hero (SB)")


def test_with_everyones_cards_shown_a_seat_picks_its_own():
    history = STARS.replace("Dealt to Bea", "Dealt to Al [7c 2d]\nDealt to Bea")
    assert lead_of(history).startswith("Al (BTN) shoves")
    assert lead_of(history, seat="Al").startswith("Fold 7♣2♦ as Al (BTN)")


def test_cards_dealt_to_a_position_are_that_seats():
    history = STARS.replace("Bea", "Small Blind").replace(
        "Table '7 1' 9-max Seat #2 is the button", ""
    )
    assert lead_of(history).startswith("Shove A♥5♦ as SB")


def test_what_is_typed_beats_what_the_history_says():
    assert "Shove KK as Bea (SB)" in said(stacks=STARS, hand="KK")
    assert shove.answer(stacks=STARS, seat="Al").report.lead.startswith("Al (BTN) shoves")
    assert "Blinds 50/100, no ante" in said(stacks=STARS, blinds="50/100")


def test_a_big_blind_ante_is_told_by_its_one_poster():
    history = re.sub(r"(Al|Bea): posts the ante 25\n", "", STARS).replace("ante 25", "ante 200")
    assert posted_blinds(history) == (100, 200, 200)


@pytest.mark.parametrize(
    "history",
    [
        STARS.replace("(2200", "(175").replace("big blind 200", "big blind 150"),
        re.sub(r"(Bea|Cy): posts the ante 25\n", "", STARS),
        STARS.replace("ante 25", "ante 200"),
    ],
    ids=["a short big blind", "a button ante", "everyone antes a big blind"],
)
def test_posts_that_may_not_be_the_level_are_not_taken_for_it(history):
    with pytest.raises(Refusal, match="need the blinds"):
        shove.answer(stacks=history)


def test_a_dead_small_blind_is_named_as_the_cause():
    history = STARS.replace("Bea: posts small blind 100\nCy: posts big", "Bea: posts big")
    with pytest.raises(Refusal, match="Nobody posts the small blind"):
        shove.answer(stacks=history)


async def test_a_historys_blinds_beat_the_channels_clock(server):
    await night(server)
    await server.run("clock set", levels="500/1000 20min")
    assert "blinds 100/200, ante 25" in text_of(await server.run("shove", stacks=STARS))
