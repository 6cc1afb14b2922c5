"""The one public post that an action makes, and its form in the outbox."""

from dataclasses import replace

from bot.league.views.season import NightPoints
from bot.players.rules.names import labels
from bot.reports.report import Button, Controls, Heading, Report, in_rows
from bot.reports.stored import decode, encode
from bot.reports.tags import tag, untag
from bot.tournament.rules import books
from bot.tournament.rules.action import Action
from bot.tournament.views import clock, deals, presses, questions
from bot.tournament.views.panel import panel
from bot.tournament.views.results import results_blocks
from bot.tournament.views.seats import seating_blocks

MOST_ROWS = 5  # of buttons, in one message


def post(action: Action, points: NightPoints | None, *, stepped: bool) -> Report:
    """Build the action's public post.

    Names are tags in it. It is made with the action, so it says what was so at that moment.
    """
    night, topics = action.night, action.topics
    parts = [Report(blocks=action.lines)]
    if "clock" in topics:
        parts.append(clock.level_now(action))
    if "seating" in topics:
        parts.append(Report(blocks=seating_blocks(action.tournament, tag)))
    if "seat-choice" in topics:
        choosing = [p for p in action.getting_up if action.tournament.entries[p].choosing]
        parts.append(questions.seat_choice(night, choosing[0]))
    if "room" in topics:
        parts.append(questions.room_questions(action, tag))
    if "splits" in topics:
        parts.append(deals.splits(night, tag))
    if "vote" in topics:
        parts.append(deals.ballot(night, tag))
    if action.changes:
        parts.append(Report(blocks=[Heading("This changes"), *action.changes]))
    if action.tournament.status == "finished":
        parts.append(Report(blocks=results_blocks(night, tag, points.earned if points else None)))
        parts.append(Report(blocks=points.blocks if points else ()))
        parts.append(questions.who_is_who(night, night.namesakes, tag))
    elif len([row for part in parts for row in part.controls]) < MOST_ROWS - 1:
        parts.append(questions.who_is_who(night, action.namesakes, tag))
    if action.of_the_pot:
        parts.append(Report(blocks=[action.of_the_pot]))
    controls: list[Controls] = [row for part in parts for row in part.controls]
    first, *blocks = [block for part in parts for block in part.blocks]
    assert isinstance(first, str)
    return Report(
        lead=first,
        blocks=blocks,
        notes=[note for part in parts for note in part.notes],
        controls=[*controls, *in_rows(_shortcuts(action, stepped))],
    )


def has_post(action: Action) -> bool:
    """Return whether the action needs a post, or the panel can show all that it did."""
    if "quiet" in action.topics:
        return bool(action.changes or action.namesakes)
    return bool(action.lines) or "clock" in action.topics


def notifies(action: Action) -> bool:
    """Return whether the post asks someone to act or marks a moment. The rest are silent."""
    if action.topics & {"seating", "splits", "vote", "moment", "alert"}:
        return True
    asks = "room" in action.topics and questions.needs_an_answer(action)
    return asks or bool(action.getting_up or action.namesakes)


def question(action: Action) -> Report:
    """Build what the actor must agree to first: the action's own question, and what it changes."""
    assert action.ask_first
    effect = action.ask_first.effect
    blocks = [*effect.blocks, *action.changes] or ["No announced place or prize would change."]
    if action.changes:
        blocks.insert(len(effect.blocks), "That would change what has been announced:")
    return decode(encode(replace(effect, blocks=blocks)), action.night.names())


def receipt(action: Action, trouble: str = "") -> Report:
    """Build the actor's private answer.

    Where the channel may not get the post, it is the whole post.
    """
    names = action.night.names()
    if not trouble:
        lines = [untag(line, names.__getitem__) for line in action.lines[:1]] + action.asides
        return Report(lead=lines[0], blocks=lines[1:]) if lines else Report(lead="Done.")
    for pair in action.night.namesakes:
        names |= labels([pair.member, pair.guest])
    whole = decode(encode(action.post), names) if action.post else panel(action)
    return replace(whole, blocks=[*whole.blocks, *action.asides, trouble])


def _shortcuts(action: Action, stepped: bool) -> list[Button]:
    """Return the buttons needed next. Each post has them, as the panel scrolls away."""
    night, status = action.night, action.tournament.status
    buttons = []
    if status == "signup" and not action.tournament.final:
        buttons.append(presses.Join(night.id).button("Join"))
    if status == "running":
        buttons.append(presses.PickPlayer(night.id, "bust").button("Bust"))
        if action.tournament.dealt:
            buttons.append(presses.FinishNow(night.id).button("Finish now", "main"))
    if status == "finished" and books.takes_money(action.tournament):
        buttons.append(presses.Settle(night.id).button("Settle", "main"))
    if (
        "clock" in action.topics
        and "seating" not in action.topics
        and night.clock.state == "paused"
    ):
        buttons.insert(0, clock.clock_button(action))
    if "seating" in action.topics:
        buttons += [
            presses.ShowOwnSeat(night.id).button("My seat"),
            presses.ShowSeats(night.id).button("Seats"),
        ]
    elif "undone" in action.topics:
        buttons.append(presses.Redo(night.id, night.step).button("Redo"))
    elif stepped and _has_undo(action):
        buttons.append(presses.Undo(night.id, night.step).button("Undo"))
    if "target" in action.topics:
        buttons.append(presses.PickTarget(night.id).button("Target"))
    return [*buttons, presses.ShowPanel(night.id).button("Panel")]


def _has_undo(action: Action) -> bool:
    """Return whether the post gets an Undo: only one that would take back just what it says."""
    night = action.night
    if not night.undoable or night.undoable.step != night.step:
        return False
    if "clock" in action.topics:
        return bool(action.summary)
    return action.tournament.status != "signup" or "redone" in action.topics
