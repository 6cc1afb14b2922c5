"""The replies of `/outs`: for a number of outs, for the common draws, and for real cards."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from bot.calculators.calculator import Answer
from bot.calculators.cards import outs_text, sampling_note
from bot.calculators.showing import Holder, Showing
from bot.refusal import Refusal
from bot.reports.report import Block, Heading, Report, TextTable
from bot.words import count, listed, percent
from tourney_math.cards.deck import card_names
from tourney_math.cards.equity import hand_equities
from tourney_math.cards.holdings import NamedDraw, Outs, draws, outs_against
from tourney_math.odds import STREETS, Draw, Street, draw_odds

LABELS: dict[Street, str] = {"flop": "Flop", "turn": "Turn", "flop-all-in": "All-in"}
# The calls that can be made on a board of so many cards, with cards still to come.
STREETS_ON: dict[int, tuple[Street, ...]] = {3: ("flop", "flop-all-in"), 4: ("turn",)}
STREET_NOTE = "Flop and Turn buy one card. All-in is on the flop, and sees both."
RULE_NOTE = "2 and 4 is the rule of thumb: outs × 2 for one card, outs × 4 for two."
DRAWS_NOTE = "An out may still lose. To allow for that, give against."
COMMON_DRAWS = {
    "Pair to a set": 2,
    "One overcard": 3,
    "Gutshot": 4,
    "Two overcards": 6,
    "Open-ender": 8,
    "Flush draw": 9,
    "Flush + gutshot": 12,
    "Flush + open-ender": 15,
}


def chance_rows(draw: Draw, streets: Sequence[Street]) -> list[list[str]]:
    return [
        ["Exact", *(percent(draw.equity(street)) for street in streets)],
        ["2 and 4", *(f"{draw.shortcut(street):.0%}" for street in streets)],
    ]


def counted_outs(outs: int) -> Answer:
    draw = draw_odds(outs)
    names = [name.lower() for name, cards in COMMON_DRAWS.items() if cards == outs]
    report = Report(
        title=count(outs, "out") + "".join(f": {name}" for name in names),
        lead=f"With {count(outs, 'out')} you hit {percent(draw.flop)} of the time on the turn "
        f"card, and {percent(draw.flop_all_in)} by the river.",
        blocks=[TextTable(["", *LABELS.values()], chance_rows(draw, STREETS))],
        notes=[STREET_NOTE, RULE_NOTE],
    )
    return Answer(report, asdict(draw), brief=replace(report, notes=[STREET_NOTE]))


def common_draws() -> Answer:
    draws = {name: draw_odds(cards) for name, cards in COMMON_DRAWS.items()}
    report = Report(
        title="Common draws",
        lead="Multiply your outs by 2 for one card to come, or by 4 for two.",
        blocks=[
            TextTable(["Draw", "Outs"], [[name, str(draw.outs)] for name, draw in draws.items()]),
            Heading("Chance to hit, in %"),
            TextTable(
                ["Outs", "Flop", "Turn", "×2", "All-in", "×4"],
                [
                    [
                        str(draw.outs),
                        f"{100 * draw.flop:.1f}",
                        f"{100 * draw.turn:.1f}",
                        f"{100 * draw.rule_of_2:.0f}",
                        f"{100 * draw.flop_all_in:.1f}",
                        f"{100 * draw.rule_of_4:.0f}",
                    ]
                    for draw in draws.values()
                ],
                names=None,
            ),
        ],
        notes=[STREET_NOTE],
    )
    figures = {"draws": [{"name": name, **asdict(d)} for name, d in draws.items()]}
    return Answer(report, figures, brief=replace(report, blocks=report.blocks[:1], notes=()))


def drawing_hand(cards: Showing) -> Holder:
    """Return the hand whose outs are to be counted, or refuse if they cannot be."""
    if not cards.hand or not cards.hand.range.cards:
        raise Refusal("To count outs, give your cards with their suits.", "hand: AhKh")
    if not cards.board:
        raise Refusal("To count outs, give a flop or a turn too.", "board: Qh 7h 2c")
    if len(cards.board) not in STREETS_ON:
        raise Refusal("On the river no cards are to come, so there are no outs.")
    return cards.hand


def unseen_by(hand: Holder) -> int:
    """Count the cards that a player has not seen on the flop."""
    return 52 - len(hand.range.cards) - 3


def outs_of(found: Sequence[NamedDraw]) -> list[int]:
    """List the cards that make any of the draws, each once."""
    return list(dict.fromkeys(card for draw in found for card in draw.cards))


def draw_lines(found: Sequence[NamedDraw]) -> list[str]:
    lines = [f"{d.name.capitalize()} ({len(d.cards)}): {outs_text(d.cards)}" for d in found]
    if len(outs_of(found)) < sum(len(draw.cards) for draw in found):
        lines.append("A card that makes two draws counts once.")
    return lines


def named_draws(hand: Holder, cards: Showing) -> Answer:
    """Answer with a hand's draws, where nothing is known of the opponent."""
    found = draws(hand.range.cards, cards.board)
    outs = outs_of(found)
    draw, streets = draw_odds(len(outs), unseen=unseen_by(hand)), STREETS_ON[len(cards.board)]
    lead = f"{hand.name} has no draw that one card completes."
    blocks: list[Block] = [*cards.lines(), *draw_lines(found)]
    if found:
        hits = f"{percent(draw.turn)} on the river"
        if "flop" in streets:
            hits = f"{percent(draw.flop)} on the turn and {percent(draw.flop_all_in)} by the river"
        names = listed(each.name for each in found)
        lead = f"{hand.name} has {names}: {count(len(outs), 'out')}, to hit {hits}."
        blocks.append(TextTable(["", *(LABELS[s] for s in streets)], chance_rows(draw, streets)))
    notes = [STREET_NOTE, RULE_NOTE, DRAWS_NOTE] if found else [DRAWS_NOTE]
    figures = {
        **asdict(draw),
        "cards": _names(outs),
        "draws": [{"name": d.name, "outs": len(d.cards), "cards": _names(d.cards)} for d in found],
    }
    report = Report(count(len(outs), "out"), lead, blocks, notes)
    named = [f"Outs: {outs_text(outs)}"] if outs else []
    brief = replace(report, blocks=[*cards.in_brief(), *named], notes=[DRAWS_NOTE])
    return Answer(report, figures, brief=brief)


def named_outs(hand: Holder, against: Holder, cards: Showing) -> Answer:
    """Answer with the cards that put a hand ahead, and its chances on the next card."""
    found = outs_against(hand.range.cards, [against.range], cards.board)
    result = hand_equities([hand.typed, against.typed], cards.board_text)
    equity = result.equities[0]
    outs = () if found.now == "ahead" else found.ahead
    stands = {"ahead": "ahead of", "tied": "level with", "behind": "behind"}[found.now]
    has = "needs no outs" if found.now == "ahead" else f"has {count(len(outs), 'out')}"
    behind = found.unseen - len(found.ahead) - len(found.tied)
    after = {"Ahead": len(found.ahead), "Level": len(found.tied), "Behind": behind}
    rows = [[name, str(n), percent(n / found.unseen)] for name, n in after.items() if n]
    table = TextTable(["Turn" if len(cards.board) == 3 else "River", "Cards", "Chance"], rows)
    assumed = sampling_note(result)
    notes = [*assumed, "Equity is your share of the pot at a showdown, after every card to come."]
    if not against.range.cards:
        notes.append("Ahead of a range means beating more of it than beats you.")
    report = Report(
        title="Ahead" if found.now == "ahead" else count(len(outs), "out"),
        lead=f"{hand.name} is {stands} {against.as_opponent}, and {has}, "
        f"with {percent(equity)} equity by the river.",
        blocks=[*cards.lines(), *outs_lines(found), table],
        notes=notes,
    )
    brief = replace(report, blocks=[*cards.in_brief(), *outs_lines(found), table], notes=assumed)
    unseen_on_the_flop = found.unseen + len(cards.board) - 3
    figures = {
        **asdict(draw_odds(len(outs), unseen=unseen_on_the_flop)),
        "cards": _names(outs),
        "tie_cards": _names(found.tied),
        "standing": found.now,
        "unseen": found.unseen,
        "equity": equity,
    }
    return Answer(report, figures, brief=brief)


def outs_lines(found: Outs) -> list[str]:
    """Name the cards that would improve how a hand stands."""
    lines = []
    if found.ahead and found.now != "ahead":
        lines.append(f"Outs ({len(found.ahead)}): {outs_text(found.ahead)}")
    if found.tied and found.now == "behind":
        lines.append(f"To draw level ({len(found.tied)}): {outs_text(found.tied)}")
    return lines


def _names(cards: Sequence[int]) -> list[str]:
    return [card_names([card]) for card in cards]
