"""What a calculator takes from the channel's night, written as the options would be typed."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from bot.calculators.cards import refuse_a_range_as_villain
from bot.calculators.field import refuse_a_head_count
from bot.calculators.posting import posts
from bot.calculators.shove_table import FOR_CHIPS, ONESELF, names_at_table
from bot.parsing.entries import cut
from bot.parsing.histories import posted_blinds
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import read_stacks
from bot.parsing.numbers import amount_in, currency_in, not_a_number, plain, read_number
from bot.parsing.positions import position_in
from bot.parsing.tokens import QUOTED
from bot.parsing.units import in_chips
from bot.refusal import NeedsCounts, Refusal
from bot.tournament.rules import books, counts
from bot.tournament.rules.action import Action
from bot.words import count, listed, listed_first, number, plain_money
from tourney_math.push_fold.table import MAX_OTHERS

# The options that a night can give, by calculator.
FROM_A_NIGHT = {
    "icm": ("stacks", "prizes"),
    "bubble": ("stacks", "prizes"),
    "riskpremium": ("you", "villain", "prizes"),
    "pressure": ("chips", "blinds", "players"),
    "shove": ("blinds", "prizes"),
}
MOST_NAMED = 12


def needs_night(calculator: str, typed: Mapping[str, object]) -> bool:
    """Return whether the question leaves something out, or names a player for a stack."""
    left_out = any(name not in typed for name in FROM_A_NIGHT.get(calculator, ()))
    named = any(_is_name(typed.get(name)) for name in ("you", "villain"))
    return left_out or named or (calculator == "shove" and _has_no_amounts(str(typed["stacks"])))


class Prefill:
    """The options that a night gives one question, and the lines that say so."""

    def __init__(self, action: Action) -> None:
        self.options: dict[str, object] = {}
        self._action = action
        self._names = action.night.names()
        self._counts = counts.counted(action)
        self._still_in = [entry.player for entry in action.tournament.left]
        self._taken: list[str] = []
        self._cautions: list[str] = []

    def fill(self, calculator: str, typed: Mapping[str, object]) -> None:
        """Take what `typed` leaves out. Refuse, rather than guess, where a count is missing."""
        wanted = [name for name in FROM_A_NIGHT[calculator] if name not in typed]
        if self._action.tournament.status == "running":
            if calculator == "riskpremium":
                self._all_in(typed)
            if calculator == "shove" and _has_no_amounts(str(typed["stacks"])):
                self._table_of(str(typed["stacks"]))
                typed = {**typed, **self.options}
            if "stacks" in wanted:
                self._require_counts(self._still_in, "stacks: Al 5k, Bea 3k, Cy 2k")
                self.options["stacks"] = self._stacks(self._still_in)
                self._taken.append("the chip counts")
            if "chips" in wanted:
                self._own_chips()
            if "players" in wanted:
                self._table_size()
            if "prizes" in wanted and calculator == "shove":
                self._prizes_with_the_field(typed)
                if self._action.tournament.rules.bounty:
                    self._cautions.append(
                        "The bounty is not counted, so call wider against a stack that you cover."
                    )
            elif "prizes" in wanted:
                self._require_the_field(calculator, typed)
                self._prizes()
            if calculator == "riskpremium" and "bounty" not in typed:
                self._bounty(with_its_prizes="prizes" in wanted)
        # A hand history has blinds of its own.
        if "blinds" in wanted and not posted_blinds(str(typed.get("stacks", ""))):
            self._blinds()

    def for_form(self, calculator: str) -> dict[str, object]:
        """Return all that the night knows of a calculator's boxes, passing over what it lacks."""
        tournament = self._action.tournament
        if calculator == "blinds":
            return {"players": len(tournament.entries) or None, "chips": tournament.rules.chips}
        if calculator == "payouts":
            pool = books.pool(tournament)
            return {"pool": plain_money(pool), "entrants": len(tournament.entries)} if pool else {}
        self._blinds()
        if tournament.status == "running":
            for take in (self._own_chips, self._table_size, self._prizes):
                with suppress(Refusal):
                    take()
            if calculator == "shove":
                self.options["stacks"] = self.options.get("chips")
            elif all(player in self._counts for player in self._still_in):
                self.options["stacks"] = self._stacks(self._still_in)
        return self.options

    def line(self) -> str:
        """Say what was taken, and what to doubt in it."""
        if not self._taken:
            return " ".join(self._cautions)
        night = self._action.tournament.rules.name
        return " ".join([f"Taken from {night}: {listed(self._taken)}.", *self._cautions])

    def _own_chips(self) -> None:
        me = self._asker("chips: 12.5k")
        self._require_counts([me], "chips: 12.5k")
        self.options["chips"] = str(self._counts[me].chips)
        self._taken.append(f"{self._names[me]}'s chips")

    def _table_size(self) -> None:
        """Take the number at the asker's table, or at the only one."""
        seats, me = self._action.tournament.seated, self._action.actor
        tables = [seat.table for seat in seats.values()]
        if me is not None and me in seats:
            tables = [table for table in tables if table == seats[me].table]
        if len(set(tables)) == 1:
            self.options["players"] = max(2, len(tables))
            self._taken.append("the players at the table")

    def _require_the_field(self, calculator: str, typed: Mapping[str, object]) -> None:
        """Refuse the night's prizes for typed stacks that are not those of everyone still in."""
        option, besides = ("others", 2) if calculator == "riskpremium" else ("stacks", 0)
        if option not in typed:
            return
        given, left = besides + len(_chips_in(str(typed[option]), 1)), len(self._still_in)
        if given != left:
            raise Refusal(
                f"The night's prizes are for the {left} still in, and that is "
                f"{count(given, 'stack')}. Give everyone's stack, or give the prizes.",
                "prizes: 500 300 200",
            )

    def _table_of(self, names: str) -> None:
        """Take the counts of the players who are named, in that order."""
        example = "stacks: Al 5k, Bea 3k, Cy 2k"
        seated = _names_and_positions(names)
        players = [
            self._asker(example)
            if name.casefold() in ONESELF
            else self._action.playing(name).player
            for name, _ in seated
        ]
        if twice := [player for player in players if players.count(player) > 1]:
            raise Refusal(f"{self._names[twice[0]]} is in stacks twice.", example)
        self._require_counts(players, example)
        self.options["stacks"] = ", ".join(
            self._stacks([player]) + position
            for player, (_, position) in zip(players, seated, strict=True)
        )
        self._taken.append("the chip counts")

    def _all_in(self, typed: Mapping[str, Any]) -> None:
        """Take the caller's, the villain's and the others' stacks, as far as they are left out."""
        you = self._named(typed.get("you"))
        try:
            villain = self._named(typed.get("villain"))
        except Refusal:
            refuse_a_range_as_villain(str(typed["villain"]))
            raise
        if "you" not in typed:
            you = self._asker("you: 3k")
        counted = {"you": you, "villain": villain}
        if you is None and self._action.actor in self._still_in and self._action.actor != villain:
            you = self._action.actor  # who typed their own stack
        if "villain" not in typed:
            if you is None or len(self._still_in) != 2:
                raise Refusal("Say who is all-in.", f"villain: {self._someone_but(you)}")
            [villain] = [player for player in self._still_in if player != you]
            counted["villain"] = villain
        if you is not None and you == villain:
            raise Refusal(f"{self._names[you]} cannot be both the caller and the villain.")
        used = {option: player for option, player in counted.items() if player is not None}
        others = [] if "others" in typed else self._others(you, villain)
        self._require_counts([*used.values(), *others], "you: 3k villain: 5k others: 2k 1.5k")
        for option, player in used.items():
            self.options[option] = str(self._counts[player].chips)
        if others:
            self.options["others"] = self._stacks(others)
        if not self.options:
            return
        self._taken.append("the chip counts")
        if "blinds" not in typed and "dead_money" not in typed:
            self._blinds_to_post(typed)

    def _blinds_to_post(self, typed: Mapping[str, Any]) -> None:
        """Take the blinds, which come out of the counts. A typed stack has posted already."""
        if not (level := self._action.night.clock.blinds(self._action.now)):
            raise Refusal("There is no blind clock here, so give the blinds.", "blinds: 100/200")
        known = {**typed, **self.options}
        stacks = [
            read_number(in_chips(known[option], level.big, LeftOut()), option)
            for option in ("you", "villain")
        ]
        stacks += _chips_in(known["others"], level.big) if "others" in known else []
        due = posts(stacks, level, typed.get("position", "big-blind"))
        before = [
            number(chips + post.total).replace(",", "")
            for chips, post in zip(stacks, due, strict=True)
        ]
        restored = {"you": before[0], "villain": before[1], "others": "; ".join(before[2:])}
        self.options = {name: text for name, text in restored.items() if text} | self.options
        self._blinds()

    def _others(self, you: int | None, villain: int | None) -> list[int]:
        if len(self._still_in) == 2:
            return []
        if you is None or villain is None:
            option = "villain" if villain is None else "you"
            raise Refusal(
                f"{count(len(self._still_in), 'player')} are in, and I can't tell which are the "
                f"others. Give a player's name for {option}, or give others too.",
                f"{option}: {self._someone_but(you or villain)}",
            )
        return [player for player in self._still_in if player not in (you, villain)]

    def _prizes_with_the_field(self, typed: Mapping[str, Any]) -> None:
        """Take the prizes if everyone's stack is known, and otherwise play for chips."""
        self.options["prizes"] = FOR_CHIPS  # so that Share gives the same answer
        if not books.prizes_left(self._action.tournament):
            return
        seated = names_at_table(
            typed["stacks"], typed.get("behind"), typed.get("seat"), typed.get("all_in")
        )
        if "others" in typed or len(seated) == len(self._still_in):
            self._prizes()
            return
        names = {plain(name or "").casefold() for name in seated}
        if self._action.actor in self._still_in and names.intersection(ONESELF):
            names.add(plain(self._names[self._action.actor]).casefold())
        others = [p for p in self._still_in if plain(self._names[p]).casefold() not in names]
        uncounted = [self._names[player] for player in others if player not in self._counts]
        if len(others) + len(seated) != len(self._still_in):
            why = f"{count(len(self._still_in), 'player')} are in. Name those at your table"
        elif uncounted:
            why = f"there is no chip count for {_some(uncounted)}. Report with /chips"
        elif len(others) > MAX_OTHERS:
            self._cautions.append("This field is too big to allow for the prizes.")
            return
        else:
            self._require_counts(others, "others: 2k 1.5k")
            self.options["others"] = self._stacks(others)
            self._taken.append("the other stacks")
            self._prizes()
            return
        self._cautions.append(
            f"The night's prizes need everyone's stack, and {why}, or give others."
        )

    def _prizes(self) -> None:
        prizes = books.prizes_left(self._action.tournament)
        if not prizes:
            raise Refusal("This night has no prize money, so give the prizes.", "prizes: 50 30 20")
        sign = currency_in(self._action.night.house.currency)
        self.options["prizes"] = ", ".join(sign + plain_money(prize) for prize in prizes)
        self._taken.append("the prizes left")
        if self._action.entries_open:
            self._cautions.append("Entries are still open: prizes may change.")

    def _bounty(self, *, with_its_prizes: bool) -> None:
        rules = self._action.tournament.rules
        if not rules.bounty:
            return
        if not with_its_prizes:  # typed ones could be in another unit
            self._cautions.append("The night's bounty is not counted. To count it, give bounty.")
            return
        self.options["bounty"] = plain_money(rules.bounty)
        self._taken.append("the bounty")
        if self._action.entries_open and rules.rebuy is not None and not rules.rebuy_bounty:
            self._cautions.append("No bounty is won if they rebuy: for that, give bounty: 0.")

    def _blinds(self) -> None:
        if level := self._action.night.clock.blinds(self._action.now):
            amounts = (level.small, level.big, level.ante)
            self.options["blinds"] = "/".join(str(amount) for amount in amounts if amount)
            self._taken.append("the blinds")

    def _require_counts(self, players: Sequence[int], example: str) -> None:
        """Refuse unless all these players have a count, and note the stale ones."""
        if missing := [self._names[player] for player in players if player not in self._counts]:
            raise NeedsCounts(
                f"There is no chip count for {_some(missing)}. Report with /chips, or type the "
                "chips here.",
                example,
            )
        stale = []
        for player in players:
            each = self._counts[player]
            if each.stale:
                recent = each.minutes_old < counts.FRESH_FOR.total_seconds() / 60
                why = ", bought or won chips since" if recent else ""
                stale.append(f"{self._names[player]} ({each.minutes_old} min old{why})")
        if stale:
            self._cautions.append(f"Stale counts: {_some(stale)}.")
        total = sum(self._counts[player].chips for player in players)
        in_play = books.chips_in_play(self._action.tournament)
        if len(players) == len(self._still_in) and total != in_play:
            self._cautions.append(f"The counts add up to {total:,}, but {in_play:,} are in play.")

    def _stacks(self, players: Sequence[int]) -> str:
        # In quotation marks, a name may hold digits and commas.
        names = {p: plain(self._names[p]).translate(str.maketrans('"“”', "'''")) for p in players}
        return ", ".join(f'"{names[p]}" {self._counts[p].chips}' for p in players)

    def _asker(self, example: str) -> int:
        me = self._action.actor
        if me is None or me not in self._still_in:
            raise Refusal("You have no seat in this night, so give the stack.", example)
        return me

    def _named(self, typed: object) -> int | None:
        if not _is_name(typed):
            return None
        text = str(typed).strip()
        if text[:1].isdigit() and not any(name.startswith(text) for name in self._names.values()):
            raise not_a_number(text, "the stacks")
        return self._action.playing(text).player

    def _someone_but(self, player: int | None) -> str:
        return next(self._names[other] for other in self._still_in if other != player)


def _chips_in(stacks: str, big_blind: int) -> list[float]:
    """Read typed stacks as chips, leaving out those of players who have none."""
    refuse_a_head_count(stacks)
    found = read_stacks(in_chips(stacks, big_blind, LeftOut()), fewest=1, left_out=LeftOut())
    return [stack.chips for stack in found if stack.chips]


def _is_name(typed: object) -> bool:
    return isinstance(typed, str) and amount_in(plain(typed)) is None


def _has_no_amounts(stacks: str) -> bool:
    return bool(stacks.strip()) and not re.search(r"(?<![\w+])\d", re.sub(QUOTED, "", stacks))


def _names_and_positions(stacks: str) -> list[tuple[str, str]]:
    """Part each name from a position in brackets after it: `Al (BTN)`."""
    found = []
    for entry in cut(stacks, LeftOut(), amounts=False):
        position = position_in(entry.aside[1:-1]) if entry.aside else None
        if position:
            found.append((entry.name, f" ({position})"))
        else:
            found.append((f"{entry.name} {entry.aside}".strip(), ""))
    return found


def _some(items: Sequence[str]) -> str:
    return listed_first(items, MOST_NAMED)
