"""The cells of a wide sheet: names under places, or places under names, but never points."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from bot.league.readers.entries import CROSS, NoResults, Reading, place_in
from bot.league.readers.headers import column_of, is_ignored
from bot.league.readers.order_records import EDGES, MONEY
from bot.parsing.dates import date_in
from bot.parsing.numbers import amount_in
from bot.words import listed_first, quoted

TOTAL = re.compile(
    r"\b(?:totals?|tot|sum|points|pts|score|gesamt|summe|(?:best|top) ?[0-9]+)\b", re.IGNORECASE
)

_NOT_A_PLAYER = re.compile(
    r"(?:(?:grand|total|prize|no\.? of) )?"
    r"(?:totals?|sum|average|avg|pot|pool|points|pts|host|venue|location|notes?|attendance|entries"
    r"|players|games?|week|event|round|season|year|month|tables?|amount|no\.?|#)(?: ?#| ?\(.*)?:?",
    re.IGNORECASE,
)
_POINTS = re.compile(r"\b(?:points|pts)\b", re.IGNORECASE)
_SAYS_PLACES = re.compile(r"\b(?:ranks?|places?|positions?)\b", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r"(?:[;/&]|(?<![0-9]),|,(?![0-9])| and | \+ )(?![^()]{0,40}\))")
_MONEY = re.compile(rf"(?<!\w){MONEY}(?!\w)", re.IGNORECASE)
_PRIZE = re.compile(rf"[(\[]?(?:won )?(?P<prize>{_MONEY.pattern})(?P<each> each)?[)\]]?", re.I)
_MONEY_IN_NAME = re.compile(r"[0-9]+ ?(?:dollar|euro) +[^\W\d]", re.IGNORECASE)  # 50 Dollar Bill
_WITH_FIGURE = re.compile(r"(.*[^\s:–-])[\s:–-]*(?:\s[0-9][0-9,.]*|\([0-9][0-9,.]*\))")
_NOT_KNOWN = re.compile(r"\W*(?:tb[acd]|unknown|dnf|did not finish)\W*|\?+", re.IGNORECASE)
_NO_GAME = re.compile(
    r"\W*(?:x|tb[acd]|none|nobody|unknown|bye|off|break|holidays?|skipped|no (?:game|poker)\b.*"
    r"|not (?:played|held)|.*\b(?:cancell?ed|postponed|rescheduled|called off)\b.*)\W*|\?+",
    re.IGNORECASE,
)
_HOLIDAY = re.compile(
    r"(?:thanksgiving|christmas|xmas|easter|new year['’]?s?)(?: eve| day| holidays?)?|.+ break",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Cell:
    """One filled cell. Its `label` is a player or a place, and its `text` is the other."""

    row: int
    label: str
    text: str
    more: Mapping[str, str] = field(default_factory=dict)  # such as the prize beside a place


@dataclass(frozen=True)
class Night:
    """A night's cells. `about` has its date, and whatever else holds for all of it."""

    about: Mapping[str, str]
    cells: list[Cell]


def is_player(label: str) -> bool:
    """Return whether the label of a row or column may be a player's name."""
    if not label or is_ignored(label) or _NOT_A_PLAYER.fullmatch(label):
        return False
    return not column_of(label) or label.casefold() in ("nick", "ko", "cash", "won", "day")


def are_places(labels: Sequence[str]) -> bool:
    """Return whether the labels of the rows or columns count places from the first."""
    places = [place for label in labels if (place := place_in(label))]
    return {1, 2} <= set(places) and len(set(places)) == len(places)


def titled_as_places(title: str, nights: Sequence[Night]) -> bool:
    """Return whether the title says places, and each night's run from 1 to at most its size."""
    if not _SAYS_PLACES.search(title) or _POINTS.search(title):
        return False
    given = ([place_in(cell.text) or 0 for cell in night.cells] for night in nights)
    return all(min(places) == 1 < max(places) <= len(places) for places in given)


def add_names(nights: Sequence[Night], reading: Reading) -> None:
    """Add nights whose cells are the names in each place. A tie shares a cell."""
    if not nights:
        return
    # Whoever beat somebody is a player, even one called Holiday.
    beat_others = {cell.text for night in nights for cell in _down_to_last_name(night, ())[:-1]}
    nights = _with_results(nights, lambda night: _without_names(night, beat_others), reading)
    if not nights:
        raise NoResults("has no names under its places.")
    if all(amount_in(cell.text) for night in nights for cell in night.cells):
        raise NoResults("has figures under its places, where I look for names.")
    players = {c.text: _players_in(c, reading) for night in nights for c in night.cells}
    alone = {found[0][0].casefold() for found in players.values() if len(found) == 1}
    _check_names(nights, players, reading)
    ties = []
    for night in nights:
        by_place = sorted(night.cells, key=lambda cell: place_in(cell.label) or 0)
        taken = {place_in(cell.label) for cell in by_place}
        free = 1
        for cell in by_place:
            names = [name for name, _ in players[cell.text]]
            written = place_in(cell.label) or 0
            no_room = taken.intersection(range(written + 1, written + len(names)))
            if no_room and not all(name.casefold() in alone for name in names):
                raise reading.refusal(
                    cell.row,
                    f"{quoted(cell.text)} could be one name or a tie. For a tie, leave the next "
                    "place empty. For one name, take out what divides it.",
                )
            if len(names) > 1:
                ties.append(quoted(cell.text))
            place = max(written, free)  # after a tie for 2nd comes 4th, whatever its header says
            free = place + len(names)
            for name, prize in players[cell.text]:
                result = {"player": name, "place": str(place), "prize": prize}
                reading.add(cell.row, {**night.about, **result})
    if ties:
        reading.doubts.append(f"I read names that share a cell as a tie, such as {ties[0]}.")


def _with_results(
    nights: Sequence[Night], blanks: Callable[[Night], list[Cell]], reading: Reading
) -> list[Night]:
    """Leave out nights that say only `Cancelled` or `TBD`, and the `blanks` of the others."""
    held = []
    for night in nights:
        day = night.about["date"]
        paid = {
            c.label for c in night.cells if (a := amount_in(c.more.get("prize", ""))) and a.value
        }
        texts = [cell.text for cell in night.cells]
        if not paid and all(_NO_GAME.fullmatch(text) or _HOLIDAY.fullmatch(text) for text in texts):
            reading.skip_row(night.cells[0].row, [day, *texts])
            continue
        skipped = {(c.row, c.label): c for c in blanks(night) if c.label not in paid}
        for cell in skipped.values():
            reading.skip_row(cell.row, [day, f"{cell.label}: {cell.text}"])
        if cells := [cell for cell in night.cells if (cell.row, cell.label) not in skipped]:
            held.append(Night(night.about, cells))
    return held


def _crosses(night: Night) -> list[Cell]:
    return [cell for cell in night.cells if cell.text.casefold() == CROSS]


def _down_to_last_name(night: Night, players: Collection[str]) -> list[Cell]:
    """Return a night's cells by place, without remarks such as `No game` at the end."""
    cells = sorted(night.cells, key=lambda cell: place_in(cell.label) or 0)
    while cells and (text := cells[-1].text) not in players:
        if not (_NO_GAME.fullmatch(text) or _NOT_KNOWN.fullmatch(text)):
            break
        cells.pop()
    return cells


def _without_names(night: Night, players: Collection[str]) -> list[Cell]:
    """Return the places that nobody is known to hold."""
    named = {cell.label for cell in _down_to_last_name(night, players)}
    return [c for c in night.cells if c.label not in named or _NOT_KNOWN.fullmatch(c.text)]


def _check_names(
    nights: Sequence[Night], players: Mapping[str, list[tuple[str, str]]], reading: Reading
) -> None:
    """Refuse `Al 100` in a grid that has Al, unless the two of them played one night.

    A name that is alone in its only night may be a remark, so the reply points to it.
    """
    played: dict[str, set[int]] = defaultdict(set)
    for at, night in enumerate(nights):
        for cell in night.cells:
            for name, _ in players[cell.text]:
                played[name.casefold()].add(at)
    alone = [night.cells[0].text for night in nights if len(night.cells) == 1]
    if strangers := [quoted(text) for text in alone if len(played.get(text.casefold(), ())) == 1]:
        reading.doubts.append(
            f"I read {listed_first(strangers, 5)} as winning a night with nobody else listed. If "
            "there was no game, undo this and empty the cell."
        )
    for cell in (cell for night in nights for cell in night.cells):
        for name, _ in players[cell.text]:
            found = _WITH_FIGURE.fullmatch(name[:100])
            others = found and played.get(found[1].casefold())
            if found and others and others.isdisjoint(played[name.casefold()]):
                raise reading.refusal(
                    cell.row,
                    f"{quoted(name)} could be {quoted(found[1])} with a prize, or another player. "
                    "Give a prize its currency sign, or the player another name.",
                    "Al $50",
                )


def _players_in(cell: Cell, reading: Reading) -> list[tuple[str, str]]:
    """Return each name in a cell with its prize, as in `Al ($50)` or `Al & Bea $20 each`."""
    unclear = f"I can't tell the name and prize in {quoted(cell.text)}."
    players: list[tuple[str, str]] = []
    for piece in filter(None, map(str.strip, _BETWEEN_NAMES.split(cell.text))):
        found = _PRIZE.search(piece)
        if not found or _MONEY_IN_NAME.match(piece):
            players.append((piece, ""))
            continue
        before, after = piece[: found.start()].strip(EDGES), piece[found.end() :].strip(EDGES)
        prize, name = found["prize"], before or after
        if (before and after) or _MONEY.search(after) or prize[0] in "-−+":
            raise reading.refusal(cell.row, unclear, "Al $50")
        if not name and players and not players[-1][1]:  # Al, $50
            name = players.pop()[0]
        if found["each"]:
            players = [(sharer, own or prize) for sharer, own in players]
        players.append((name, prize))
    if len({bool(prize) for _, prize in players}) > 1 or not all(name for name, _ in players):
        raise reading.refusal(cell.row, unclear, "Al & Bea $20 each")
    return players


def add_places(
    nights: Sequence[Night],
    totals: Sequence[Sequence[Cell]],
    title: str,
    reading: Reading,
    *,
    headed_place: bool = False,
    further: Sequence[Sequence[Cell]] = (),
) -> None:
    """Add nights whose cells are each player's place, refusing cells that may be points.

    `further` is the columns after the nights that are not called totals.
    """
    nights = _with_results(nights, _crosses, reading)
    zero = next((c for night in nights for c in night.cells if place_in(c.text) == 0), None)
    # A 0 marks a player who stayed away.
    nights = [Night(n.about, [c for c in n.cells if place_in(c.text) != 0]) for n in nights]
    cells = [cell for night in nights for cell in night.cells]
    # Nobody writes points as 1st and 2nd.
    if not headed_place and any(amount_in(cell.text) for cell in cells):
        _check_rankings(nights)
        # A guess at the figures is not piled on a guess at the year.
        yearless = not any(date_in(night.about["date"]) for night in nights)
        sums = _running_sums(cells)
        _check_totals(sums, totals, sum_of_all=True)
        _check_totals(sums, further, sum_of_all=yearless)
        if _POINTS.search(title):
            raise points_refusal("its title says points")
        if zero and yearless and not _SAYS_PLACES.search(title):
            raise NoResults(
                f"could hold points or places, as {quoted(zero.label)} has a 0 in row {zero.row}. "
                "If they are places, leave an absent player's cell empty. If they are points, "
                "carry each player's total in with /league adjust."
            )
        reading.doubts.append(
            "I read the figures as places, with 1 for the winner. If they are points, undo this "
            "and use /league adjust."
        )
    for night in nights:
        for cell in night.cells:
            result = {"player": cell.label, "place": cell.text}
            reading.add(cell.row, {**night.about, **cell.more, **result})


def points_refusal(why: str) -> NoResults:
    """Return the refusal for a grid that seems to hold points."""
    return NoResults(
        f"looks like points, not places: {why}. I can import only places. "
        "Carry each player's total in with /league adjust."
    )


def _check_rankings(nights: Sequence[Night]) -> None:
    contested = False
    for night in nights:
        day = quoted(night.about["date"])
        places = []
        for cell in night.cells:
            place = place_in(cell.text)
            if place is None:
                problem = f"{quoted(cell.text)} for {quoted(cell.label)} on {day} is not a place"
                if amount_in(cell.text):
                    raise points_refusal(problem)
                raise NoResults(f"has a cell that I cannot read: {problem} (row {cell.row}).")
            places.append(place)
        places.sort()
        for at, place in enumerate(places):
            tied = at > 0 and place == places[at - 1]
            if place != at + 1 and not tied:
                raise points_refusal(
                    f"on {day} the figures are not a ranking, as {place:,} stands where "
                    f"{at + 1} should"
                )
        contested = contested or len(set(places)) > 1
    if not contested:
        raise points_refusal("every figure is 1")


def _running_sums(cells: Sequence[Cell]) -> dict[str, list[int]]:
    """Return each player's sums of their highest none, one, two and so on of their figures."""
    figures: dict[str, list[int]] = defaultdict(list)
    for cell in cells:
        figures[cell.label].append(place_in(cell.text) or 0)
    return {
        label: list(accumulate(sorted(own, reverse=True), initial=0))
        for label, own in figures.items()
    }


def _check_totals(
    sums: Mapping[str, list[int]], totals: Sequence[Sequence[Cell]], *, sum_of_all: bool
) -> None:
    """Refuse figures that a total adds up: all of each player's, or their highest few."""
    for total in totals:
        given = [(amount_in(cell.text), sums.get(cell.label, [0])) for cell in total]
        if not all(amount and amount.value in running for amount, running in given):
            continue
        # How many of the highest figures make each total, and how many there are.
        counts = [(run.index(int(a.value)), len(run) - 1) for a, run in given if a]
        best = max((counted for counted, _ in counts), default=0)
        if best and all(counted == played for counted, played in counts):
            if sum_of_all:
                raise points_refusal("each total is the sum of its player's figures")
        elif best > 1 and len(counts) > 1 and all(n == min(best, played) for n, played in counts):
            raise points_refusal(f"each total is the sum of its player's {best} highest figures")
