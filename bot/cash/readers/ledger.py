"""A PokerNow ledger as one game. An id is one person, under their latest nickname."""

import datetime as dt
import hashlib
from collections.abc import Sequence
from contextlib import suppress

from bot.cash.readers.played import Person, Played, Sitting, signed_cents
from bot.parsing.finder import Row
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import amount_in
from bot.parsing.questions import Answers, Question
from bot.parsing.text import clean_name
from bot.refusal import Refusal
from bot.words import count, money

AMOUNTS = ("buy_in", "cash_out", "stack", "net")


def ledger_game(
    rows: Sequence[Row],
    answers: Answers,
    left_out: LeftOut,
    *,
    now: dt.datetime,
    day: dt.date | None,
    in_cents: bool | None,
) -> Played:
    """Read the sittings, dated by the first in `now`'s time zone unless there is a `day`."""
    if in_cents is None:
        in_cents = _in_cents(rows, answers)
    rows = sorted(rows, key=lambda row: (row["session_start_at"], row["player_id"]))
    nicknames = {row["player_id"]: row["player"] for row in rows if row["player"]}
    sittings = []
    for row in rows:
        where, id = f"row {row.number}", row["player_id"]
        if not id or id not in nicknames:
            raise Refusal(f"Row {row.number} has no {'nickname' if id else 'player_id'}.")
        buy_in, out, stack, net = (
            signed_cents(row[column] or "0", where, in_cents=in_cents) for column in AMOUNTS
        )
        if min(buy_in, out, stack) < 0 or (row["net"] and net != out + stack - buy_in):
            raise Refusal(f"In {where}, the net is not buy_out and stack less buy_in.")
        person = Person(clean_name(nicknames[id]), f"pokernow {id}")
        sittings.append(Sitting(person, buy_in, out + stack))
    if still := sum(not row["session_end_at"] and not row["cash_out"] for row in rows):
        left_out.doubt(f"{count(still, 'sitting')} still open, counted by stack.")
    starts = [(began, row["player_id"]) for row in rows if (began := _began(row, now))]
    if not starts:
        if not day:
            raise Refusal("I cannot tell when this game began. Give its date.", "date: yesterday")
        return Played(day, "", sittings)
    began, id = min(starts)
    source = hashlib.sha256(f"{id} {int(began.timestamp())}".encode()).hexdigest()[:16]
    return Played(day or began.date(), "", sittings, source)


def _in_cents(rows: Sequence[Row], answers: Answers) -> bool:
    amounts = [found.value for row in rows for c in AMOUNTS if (found := amount_in(row[c]))]
    if any(value != int(value) for value in amounts):
        return False
    usual = max(signed_cents(rows[-1]["buy_in"] or "0", "buy_in", in_cents=True), 1)
    choices = {"cents": f"Cents: {money(usual)}", "whole": f"Not cents: {money(usual * 100)}"}
    text = f"Is the buy-in of {usual} in cents?"
    asked = Question("ledger in cents", "Amounts", text, choices, remembered=True, at_hand=True)
    return answers.need(asked) == "cents"


def _began(row: Row, now: dt.datetime) -> dt.datetime | None:
    """Return when a sitting began, in `now`'s time zone. PokerNow's times are in UTC."""
    with suppress(ValueError, OverflowError):
        began = dt.datetime.fromisoformat(row["session_start_at"])
        return began.replace(tzinfo=began.tzinfo or dt.UTC).astimezone(now.tzinfo)
    return None
