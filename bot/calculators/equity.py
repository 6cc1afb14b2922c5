"""Each hand's or range's share of the pot."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from bot.calculators.calculator import Answer, Job, calculator
from bot.calculators.cards import (
    OMAHA_NOTE,
    cards_text,
    chance_text,
    combinations_text,
    equity_cost,
    hand_text,
    has_top_share,
    outs_text,
    range_line,
    sampling_note,
    short_notation,
)
from bot.calculators.pictures.equity import Contender, equity_picture
from bot.parsing.hands import Player, read_players
from bot.parsing.left_out import LeftOut
from bot.reports.report import Block, Heading, Report, TextTable
from bot.words import count, listed, shortened
from tourney_math.cards.deck import cards_in
from tourney_math.cards.equity import Equities, hand_equities, read_spot
from tourney_math.cards.holdings import Outs, holding, outs_against
from tourney_math.cards.ranges import Range, beside_named

LONGEST_LABEL = 10
STREETS = {3: "Flop", 4: "Turn", 5: "River"}


@calculator(example={"hands": "AhKh vs QsQd", "board": "Qh7h2c"}, private=True)
def equity(
    hands: Annotated[str, "2 to 9 hands or ranges, with names if you like: Al AhKh vs Bea QQ+, AK"],
    board: Annotated[str | None, "The flop, turn or river so far: Qh 7h 2c"] = None,
    dead: Annotated[str | None, "Cards that were folded or shown, and cannot come: As 9d"] = None,
    *,
    left_out: LeftOut,
) -> Job:
    """Each hand's or range's chance to win, with the outs of those behind"""
    players = read_players(hands, left_out=left_out)
    question = [player.hand for player in players], board or "", dead or ""
    ranges, shown, hidden = read_spot(*question)

    def work() -> Answer:
        result = hand_equities(*question)
        return _answer(players, replace(result, ranges=beside_named(result.ranges)), shown, hidden)

    return Job(equity_cost(ranges, shown, hidden), work)


def _answer(players: Sequence[Player], result: Equities, board: list[int], dead: int) -> Answer:
    ranges = result.ranges
    hands = [_short(player, ranges[at], at + 1) for at, player in enumerate(players)]
    labels = [player.name or hand for player, hand in zip(players, hands, strict=True)]
    shares = list(zip(result.equities, result.wins, result.ties, strict=True))
    rows = [
        [player.name or (_in_table(hand) if hand.cards else label), *map(chance_text, share)]
        for player, hand, label, share in zip(players, ranges, labels, shares, strict=True)
    ]
    outs = {
        at: outs_against(hand.cards, [*ranges[:at], *ranges[at + 1 :]], board, dead)
        for at, hand in enumerate(ranges)
        if hand.cards and len(board) in (3, 4)
    }
    dead_cards = [f"Dead: {cards_text(cards_in(dead))}"] if dead else []
    blocks: list[Block] = [TextTable(["", "Equity", "Win", "Tie"], rows)]
    if board:
        blocks.append(f"{STREETS[len(board)]}: {cards_text(board)}")
    blocks += [*dead_cards, *_about_players(players, labels, ranges, board, outs)]
    assumed = sampling_note(result) or ["Exact: every possible deal is counted."]
    if ranges[0].is_omaha:
        assumed.append(OMAHA_NOTE)
    notes = [*assumed, "Equity is the share of the pot: wins, and a part of each tie."]
    if outs:
        notes.append("An out is a next card that puts a hand ahead.")
        if not all(hand.cards for hand in ranges):
            notes.append("Ahead of a range is beating more of it than you lose to.")
    if any(has_top_share(player.hand) for player in players):
        notes.append("A percentage is the best hands by equity against a random hand.")
    contenders = [
        Contender(player.name, ranges[at].cards, hands[at], *shares[at])
        for at, player in enumerate(players)
    ]
    report = Report("Equity", _lead(labels, result, len(board)), blocks, notes)
    brief = replace(
        report,
        blocks=[*_in_brief(players, labels, ranges, outs), *dead_cards],
        notes=assumed,
        picture=equity_picture(contenders, board),
    )
    return Answer(report, _figures(players, result), brief=brief)


def _in_brief(
    players: Sequence[Player],
    labels: Sequence[str],
    ranges: Sequence[Range],
    outs: Mapping[int, Outs],
) -> Iterator[str]:
    """Say what the picture cannot: the outs of those behind, and the size of each range."""
    behind = {at: found.ahead for at, found in outs.items() if found.now == "behind"}
    for at, (label, hand) in enumerate(zip(labels, ranges, strict=True)):
        if not hand.cards:
            notation = short_notation(players[at].hand, hand)
            holds = "" if notation == label else f" holds {shortened(notation, 24)}"
            yield f"{label}{holds}: {combinations_text(hand)}."
        elif cards := behind.get(at):
            named = f": {outs_text(cards)}" if len(ranges) == 2 else ""
            yield f"{label} has {count(len(cards), 'out')}{named}."


def _lead(labels: Sequence[str], result: Equities, board_size: int) -> str:
    best = chance_text(max(result.equities))
    shares = [chance_text(each) for each in result.equities]
    leaders = [label for label, share in zip(labels, shares, strict=True) if share == best]
    if board_size == 5 and all(hand.cards for hand in result.ranges):
        return f"{listed(leaders)} {'split the pot' if len(leaders) > 1 else 'wins'}."
    if len(leaders) > 1:
        return f"{listed(leaders)} have {best} equity each."
    if len(labels) == 2:
        return f"{labels[0]} has {shares[0]} equity, against {shares[1]} for {labels[1]}."
    return f"{leaders[0]} has the most equity, with {best}."


def _about_players(
    players: Sequence[Player],
    labels: Sequence[str],
    ranges: Sequence[Range],
    board: list[int],
    outs: Mapping[int, Outs],
) -> Iterator[Block]:
    """Say how each range was read, and what each named hand holds and needs."""
    # Once one player has a heading, a line without its own would seem to be theirs.
    has_headings = bool(board) or any(
        player.name
        or hand.is_omaha
        or (not hand.cards and label.lower() not in (player.hand.lower(), hand.text.lower()))
        for player, hand, label in zip(players, ranges, labels, strict=True)
    )
    for at, (player, hand) in enumerate(zip(players, ranges, strict=True)):
        name = f"{player.name}: " if player.name else ""
        if not hand.cards:
            if has_headings:
                yield Heading(labels[at])
            yield range_line(player.hand, hand)
        elif board or name or hand.is_omaha:
            yield Heading(name + hand_text(hand))
        if hand.cards and board:
            held = f"{holding(hand.cards, board).capitalize()}."
            yield f"{held} {_standing(outs[at])}" if outs else held


def _standing(outs: Outs) -> str:
    if outs.now == "ahead":
        return "Ahead now."
    line = f"{outs.now.capitalize()} now, with "
    if outs.ahead:
        line += f"{count(len(outs.ahead), 'out')}: {outs_text(outs.ahead)}."
    else:
        line += "no outs on the next card."
    if outs.tied and outs.now == "behind":
        line += f" {count(len(outs.tied), 'card ties', 'cards tie')}: {outs_text(outs.tied)}."
    return line


def _in_table(hand: Range) -> str:
    """Write a named hand in four letters. Omaha's suits would not fit across a phone."""
    return hand.text[::2] if hand.is_omaha else hand.text


def _short(player: Player, hand: Range, number: int) -> str:
    """Name a hand in a few characters. A long range goes by its player's number."""
    if hand.cards:
        return hand_text(hand)
    text = short_notation(player.hand, hand)
    return text if len(text) <= LONGEST_LABEL else f"Range {number}"


def _figures(players: Sequence[Player], result: Equities) -> dict[str, object]:
    return {
        "players": [
            {
                "name": player.name,
                "hand": player.hand,
                "range": result.ranges[at].text,
                "combinations": result.ranges[at].combinations,
                "equity": result.equities[at],
                "win": result.wins[at],
                "tie": result.ties[at],
            }
            for at, player in enumerate(players)
        ],
        "exact": result.exact,
        "std_error": result.std_error,
    }
