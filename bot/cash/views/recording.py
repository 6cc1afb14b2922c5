"""Games that were played elsewhere: their review, its questions, and what Save and Undo say."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.cash.rules.copies import nets
from bot.cash.rules.game import Game
from bot.cash.rules.results import remedies
from bot.cash.views.panel import BORNE
from bot.cash.views.replies import LABELS
from bot.parsing.questions import Question
from bot.players.rules.names import Player, labels
from bot.reports.press import Press
from bot.reports.report import Report, TextTable
from bot.review.tables import with_table
from bot.words import count, listed_first, money

AGAIN = Question(
    "again",
    "Same results",
    "Is this another game with the same results?",
    {"skip": "Skip it", "add": "Add it again"},
    "skip",
    at_hand=True,
)
CORRECTION = Question("correction", "Right result", "Whose result is wrong?", example="Al +35.50")


@dataclass(frozen=True)
class UndoRecording(Press):
    """Take back the cash games of one import."""

    verb = "cash-unrecord"
    batch: int


@dataclass(frozen=True)
class Recorded:
    """The games that are saved, how many of them replace one, and how many others were skipped."""

    games: Sequence[Game]
    replaced: int
    skipped: int
    posts: bool


def posting(*, default: bool) -> Question:
    choices = {"post": "Post to settle", "settled": "Already settled"}
    answer = "post" if default else "settled"
    return Question("post", "Settling", "Is it settled?", choices, answer, at_hand=True)


def replacing(number: int, earlier: Game, *, same_ledger: bool, of_many: bool) -> Question:
    """Ask what to do with a game that is like an earlier one, but for its results."""
    text = f"{_called([earlier])} is here with other results. Replace them?"
    choices = {"replace": "Replace"} | ({} if same_ledger else {"add": "Add as another game"})
    choices |= {"skip": "Skip"} if of_many else {}
    for_all = {"Replace all": "replace", "Add all": "add", "Skip all": "skip"}
    return Question(f"copy:{number}:{earlier.id}", _day(earlier), text, choices, for_all=for_all)


def difference(off: Sequence[Game], currency: str) -> Question:
    """Ask who bears the difference in games that do not add up to zero."""
    text = f"The results are {_off_by(off[0], currency)}. What shall I do?"
    if off[1:]:
        text = f"{count(len(off), 'game')} do not add up to zero. What shall I do?"
    possible = {remedy for game in off for remedy in remedies(game)}
    choices = {str(remedy): label for remedy, label in LABELS.items() if remedy in possible}
    key = f"difference:{len(off)}:{sum(game.difference for game in off)}"
    return Question(key, "Difference", text, {"correct": "Correct a figure", **choices})


def with_no_correction(asked: Question, default: str | None) -> Question:
    choices = {value: label for value, label in asked.choices.items() if value != "correct"}
    return replace(asked, key=f"{asked.key}:left", choices=choices, default=default)


def review(
    recorded: Recorded,
    known: Mapping[int, Player],
    new: Container[int],
    currency: str,
    remarks: Sequence[str],
) -> Report:
    """Show each player's total over the games, and all that Save will do."""
    totals = Counter[int]()
    for game in recorded.games:
        totals.update(nets(game))
    names = labels([known[player] for player in totals])
    rows = [
        [names[player], "+" * (net > 0) + money(net, currency), "new" if player in new else ""]
        for player, net in totals.most_common()
    ]
    lead = f"{_called(recorded.games)}, {count(len(totals), 'player')}. "
    lead += "Save posts the results." if recorded.posts else "Counts as settled."
    lines = []
    if recorded.replaced:
        lines.append(f"Replaces the results of {count(recorded.replaced, 'game')}.")
    if recorded.skipped:
        lines.append(f"Skips {count(recorded.skipped, 'game')} that I have.")
    for remedy, done in BORNE.items():
        off = [game for game in recorded.games if game.remedy == remedy]
        if off and len(recorded.games) == 1:
            lines.append(f"{_off_by(off[0], currency)}, {done}.")
        elif off:
            each = [f"{_day(game)} ({_off_by(game, currency)})" for game in off]
            lines.append(f"Differences {done}: {listed_first(each, 3)}.")
    report = Report(lead=lead, blocks=[*lines, *remarks])
    return with_table(report, TextTable(["Player", "Net", ""], rows))


def here_already(read: Sequence[Game]) -> str:
    return f"I already have {f'all {len(read):,} games' if read[1:] else 'that game'}."


def saved(recorded: Recorded, batch: int) -> Report:
    undo = UndoRecording(batch).button("Undo")
    return Report(lead=f"Saved: {_called(recorded.games)}.", controls=[[undo]])


def taken_back(changed: Sequence[Game]) -> Report:
    back = any(game.status != "cancelled" for game in changed)
    return Report(lead=f"Taken back: {_called(changed)}." + " The earlier results stand." * back)


def _called(games: Sequence[Game]) -> str:
    first, last = min(games, key=lambda game: game.date), max(games, key=lambda game: game.date)
    if not games[1:]:
        return f"{first.title} on {_day(first)}"
    span = f"on {_day(first)}" if first.date == last.date else f"from {_day(first)} to {_day(last)}"
    return f"{count(len(games), 'game')} {span}"


def _day(game: Game) -> str:
    return f"{game.date.day} {game.date:%b %Y}"


def _off_by(game: Game, currency: str) -> str:
    return f"{money(abs(game.difference), currency)} {'over' if game.difference > 0 else 'short'}"
