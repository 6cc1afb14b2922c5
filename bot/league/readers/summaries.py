"""The files that poker sites write: PokerStars summaries, and those that cannot fill a night."""

import re
from collections.abc import Sequence

from bot.league.readers.entries import Reading
from bot.parsing.numbers import amount_in
from bot.refusal import Refusal
from bot.words import quoted

_HEADING = re.compile(r"(PokerStars|Full Tilt|Run It Once)[^#:,]{0,30} Tournament #([0-9]+)")
_RESULT = re.compile(r"([0-9]{1,6}): (.{1,200})")
_PLAYER = re.compile(r"(?P<name>.+) \((?:[^()]|\([^()]*\))*\),(?P<won> .*)?")
_WITHOUT_COUNTRY = re.compile(r"(?P<name>.+?)(?:,(?P<won> .*)?)?")
_ENTRY_NUMBER = re.compile(r" \[[0-9]+\]$")
_DAY = re.compile(r"[0-9]{4}/[0-9]{1,2}/[0-9]{1,2}")
_OWN_RESULT = (
    "It holds only its owner's result, so it cannot fill a night. "
    "Enter the places with /league record."
)
_OTHER_FILES = (
    (
        re.compile(r"\A<(?:!DOCTYPE )?html", re.IGNORECASE),
        "a web page. Save its table as CSV or xlsx.",
    ),
    (
        re.compile(r"^\W*player_nickname\b.*\b(?:net|buy_out|stack)\b", re.MULTILINE),
        "a PokerNow ledger. It has no places, so it gives no points. "
        "Use /cash record, or for a tournament type the places in /league record.",
    ),
    (re.compile(r"Winamax Poker - Tournament summary"), f"a Winamax summary. {_OWN_RESULT}"),
    (re.compile(r"\ATournament #[0-9]+,.*\s+Buy-in:"), f"a GGPoker summary. {_OWN_RESULT}"),
    (
        re.compile(r"^(?:PokerStars|Poker|Winamax).{0,40}(?:Hand #|Game #|HandId)", re.MULTILINE),
        "a hand history. It has no places, so send the tournament's summary.",
    ),
)

TextLine = tuple[int, str]


def refuse_other_sites(name: str, text: str) -> None:
    """Refuse a site's file that does not hold every player's place, saying why."""
    for pattern, what in _OTHER_FILES:
        if pattern.search(text[:2000].lstrip()):
            raise Refusal(f"{quoted(name)} is {what}")


def read_summaries(text: str) -> Reading | None:
    """Read each PokerStars summary in the text as a night, or return None if it has none."""
    reading = Reading()
    summaries: list[list[TextLine]] = []
    for number, raw in enumerate(text.splitlines(), 1):
        line = " ".join(raw.split())
        if _HEADING.match(line):
            summaries.append([(number, line)])
        elif summaries and line:
            summaries[-1].append((number, line))
        else:
            reading.skip_row(number, [line])
    if not any(line.startswith("Tournament started") for lines in summaries for _, line in lines):
        return None
    seen = set()
    for lines in summaries:
        number, heading = lines[0]
        if heading in seen:
            reading.skip_row(number, [heading])
            reading.doubts.append("A summary that is in the file twice was read once.")
        else:
            _read_summary(lines, reading)
        seen.add(heading)
    return reading


def _read_summary(lines: Sequence[TextLine], reading: Reading) -> None:
    first, heading = lines[0]
    night = {"tournament": _HEADING.sub(r"\1 #\2", heading).partition(",")[0]}
    results, players = [], 0
    for number, line in lines[1:]:
        if result := _RESULT.fullmatch(line):
            results.append((number, _result(number, result[1], result[2], reading)))
        elif line.startswith("Buy-In:") and "buy_in" not in night:
            night["buy_in"] = _buy_in(number, line, reading)
        elif stated := re.fullmatch("([0-9]{1,6}) players", line):
            players = int(stated[1])
        elif line.startswith("Tournament started") and (days := _DAY.findall(line)):
            night["date"] = days[0]  # the owner's own time comes first, then New York's
        else:
            reading.skip_row(number, [line])
    if not results:
        raise reading.refusal(first, "this summary lists no places, so it cannot fill a night.")
    if "date" not in night:
        raise reading.refusal(first, "this summary does not say when the tournament started.")
    best: dict[str, int] = {}
    for _, cells in results:
        best.setdefault(cells["player"].casefold(), int(cells["place"]))
    # The site counts people but places entries, so a place can lie beyond its count.
    night["players"] = str(max(players, len(best), *best.values()))
    for number, cells in results:
        reading.add(number, {**night, **cells})


def _result(number: int, place: str, text: str, reading: Reading) -> dict[str, str]:
    if text.endswith("still playing"):
        raise reading.refusal(
            number,
            "someone is still playing, so this summary was saved early. "
            "Request it again now that the tournament is over.",
        )
    match = _PLAYER.fullmatch(text) or _WITHOUT_COUNTRY.fullmatch(text)
    if match is None:
        raise reading.refusal(number, f"{quoted(text)} is not a player's result.")
    won = (match["won"] or "").strip()
    prize = re.sub(r" ?\([0-9.]+%\)$", "", won)
    if prize and not amount_in(prize):
        reading.unused.append(("words", won, None))  # such as a ticket
        prize = ""
    return {"place": place, "player": _ENTRY_NUMBER.sub("", match["name"]), "prize": prize}


def _buy_in(number: int, line: str, reading: Reading) -> str:
    """Return the whole cost of an entry: pool and fee, with any bounty."""
    parts = [amount_in(part) for part in line.removeprefix("Buy-In:").split("/")]
    amounts = [amount for amount in parts if amount]
    if len(amounts) < len(parts):
        reading.skip_row(number, [line])  # paid in the site's points
        return ""
    if not any(amount.unit for amount in amounts):
        reading.doubts.append("The amounts have no currency sign, so they may be play money.")
    return f"{sum(amount.value for amount in amounts):.2f}"
