"""Buying in, cashing out, ending, correcting and undoing. Each is one step."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from hashlib import sha256
from itertools import zip_longest

from bot.cash.rules.game import Entry, Game, Kind, Remedy, Step
from bot.cash.rules.results import remedies
from bot.cash.rules.sheet import Sheet
from bot.players.rules.house import require_director
from bot.refusal import NeedsDirector, Refusal
from bot.words import listed_first

Amounts = Sequence[tuple[int, int]]  # players and cents

OWN_UNDO = timedelta(minutes=10)  # how long a player may take back their own entry
MOVED_ON = "The game has changed since that was shown, so I changed nothing."


def require_live(game: Game) -> None:
    if game.status == "cancelled":
        raise NeedsDirector(f"{game.title} was cancelled.", "/cash start")
    if game.status != "live":
        raise NeedsDirector(
            f"{game.title} is over.",
            "/cash start",
            advice="Tap Correct under it, or start another:",
        )


def buy_in(sheet: Sheet, amounts: Amounts) -> None:
    """Add buy-ins. After the end, that is a director's correction."""
    _require_own(sheet, amounts, "buy in for someone else")
    _require_stakes([cents for _, cents in amounts])
    _begin(sheet)
    for player, cents in amounts:
        _add(sheet, player, "in", cents)
    _recount(sheet.game)


def cash_out(sheet: Sheet, player: int, cents: int) -> None:
    _require_own(sheet, [(player, cents)], "cash out someone else")
    require_live(sheet.game)
    _require_playing(sheet, player)
    _begin(sheet)
    _add(sheet, player, "out", cents)


def end(sheet: Sheet, cash_outs: Mapping[int, int]) -> None:
    """Cash out all who are left, and end the game. With no entries, it is cancelled."""
    game = sheet.game
    require_director(sheet.director, "end a cash game")
    require_live(game)
    for player in cash_outs:
        _require_playing(sheet, player)
    if missing := [sheet.names[player] for player in game.playing if player not in cash_outs]:
        raise Refusal(f"I need a cash-out for {listed_first(missing, 8)}. Give 0 for no chips.")
    _begin(sheet)
    for player, cents in cash_outs.items():
        _add(sheet, player, "out", cents)
    game.status = "ended"
    _recount(game)


def cancel(sheet: Sheet, step: int) -> None:
    """Strike every entry of the game as it was shown at that step, so that it counts nowhere."""
    game = sheet.game
    require_director(sheet.director, "cancel a cash game")
    if step != game.step or game.status == "cancelled":
        raise Refusal(MOVED_ON)
    _begin(sheet)
    for entry in game.standing:
        entry.struck = game.step
    game.status, game.remedy = "cancelled", None


def resolve(sheet: Sheet, remedy: Remedy, step: int) -> None:
    """Say who bears the difference that was shown at that step."""
    game = sheet.game
    require_director(sheet.director, "say who bears a difference")
    if step != game.step or game.status != "ended" or game.finished or remedy not in remedies(game):
        raise Refusal(MOVED_ON)
    _begin(sheet)
    game.remedy = remedy


def seal(game: Game, player: int) -> str:
    """Return a mark of a player's figures, so that a form cannot overwrite newer ones."""
    figures = [(e.kind, e.cents) for e in game.standing if e.player == player]
    return sha256(repr(figures).encode()).hexdigest()[:8]


def correct(sheet: Sheet, player: int, buy_ins: Sequence[int], cash_outs: Sequence[int]) -> None:
    """Make these a player's figures. Those that stay keep their place in the game."""
    game = sheet.game
    require_director(sheet.director, "correct a cash game")
    if player not in game.players:
        raise Refusal(MOVED_ON)
    _require_stakes(buy_ins)
    if cash_outs and not buy_ins and game.played_here:
        raise Refusal("A cash-out needs a buy-in. To take a player out, empty both boxes.")
    ins, outs = (
        _changes(game.of(player, "in"), buy_ins),
        _changes(game.of(player, "out"), cash_outs),
    )
    if not ins and not outs:
        raise Refusal("Nothing was changed.")
    # A missed buy-in goes beside their last, so that it does not seat someone who has left.
    beside = max((entry.turn for entry in game.of(player, "in")), default=None)
    _begin(sheet)
    edits: list[tuple[Kind, _Changes, int | None]] = [("in", ins, beside), ("out", outs, None)]
    for kind, changes, turn in edits:
        for old, cents in changes:
            if old:
                old.struck = game.step
            if cents is not None:
                _add(sheet, player, kind, cents, old.turn if old else turn)
    _recount(game)


def undo(sheet: Sheet, number: int) -> None:
    """Take back a step: the latest, or an earlier one that only added entries to a live game."""
    game = sheet.game
    if not (step := next((each for each in game.steps if each.number == number), None)):
        raise Refusal("That has already been undone.")
    if not may_undo(sheet, step):
        require_director(sheet.director, "undo that")
    added = [entry for entry in game.entries if entry.step == number]
    if step == game.steps[-1]:
        game.entries = [entry for entry in game.entries if entry.step != number]
        for entry in game.entries:
            if entry.struck == number:
                entry.struck = None
        game.status, game.remedy = step.status, step.remedy
        game.steps.pop()
        game.step += 1
        return
    theirs = {entry.player for entry in added}
    later = [e for e in game.entries if e.player in theirs and max(e.step, e.struck or 0) > number]
    if later or game.status != "live" or any(e.struck == number for e in game.entries):
        raise NeedsDirector(MOVED_ON, advice="Correct changes any figure.")
    _begin(sheet)
    for entry in added:
        entry.struck = game.step


def may_undo(sheet: Sheet, step: Step) -> bool:
    """Say whether they direct, or it is their own entry of the last minutes of a live game."""
    added = {entry.player for entry in sheet.game.entries if entry.step == step.number}
    own = step.recorder == sheet.me and added == {sheet.me} and sheet.game.status == "live"
    return sheet.director or (own and sheet.now - step.at <= OWN_UNDO)


_Changes = list[tuple[Entry | None, int | None]]


def _changes(entries: Sequence[Entry], amounts: Sequence[int]) -> _Changes:
    """Pair the entries that are no longer listed with the amounts that are new."""
    new, gone = list(amounts), []
    for entry in entries:
        if entry.cents in new:
            new.remove(entry.cents)
        else:
            gone.append(entry)
    return list(zip_longest(gone, new))


def _require_own(sheet: Sheet, amounts: Amounts, to: str) -> None:
    if any(player != sheet.me for player, _ in amounts):
        require_director(sheet.director, to)
    if not sheet.director:
        require_live(sheet.game)


def _require_stakes(buy_ins: Sequence[int]) -> None:
    if not all(buy_ins):
        raise Refusal("A buy-in must be more than zero.")


def _require_playing(sheet: Sheet, player: int) -> None:
    if player not in sheet.game.players:
        raise Refusal(f"{sheet.names[player]} has not bought in.")
    if player not in sheet.game.playing:
        raise Refusal(f"{sheet.names[player]} has already cashed out.")


def _begin(sheet: Sheet) -> None:
    game = sheet.game
    game.step += 1
    game.steps.append(Step(game.step, sheet.me, sheet.now, game.status, game.remedy))


def _add(sheet: Sheet, player: int, kind: Kind, cents: int, turn: int | None = None) -> None:
    game = sheet.game
    if turn is None:
        turn = max((entry.turn for entry in game.entries), default=0) + 1
    game.entries.append(Entry(player, kind, cents, sheet.me, sheet.now, turn, game.step))


def _recount(game: Game) -> None:
    """Drop a remedy, which was agreed for other figures."""
    game.remedy = None
    if game.status != "live":
        game.status = "ended" if game.standing else "cancelled"
