"""Running a review. Every answer, and Save, runs the whole attempt again."""

import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from bot.messaging.agreement import CHANGED, Unconfirmed
from bot.messaging.asking import begin, request_of
from bot.messaging.forms import Field, Form, in_time_for_a_form, show_form
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, acknowledge, reply
from bot.messaging.second_tries import typed_as_form
from bot.parsing.questions import Unanswered
from bot.players.service.setup import check_director, directing
from bot.refusal import NotAllowed, Refusal
from bot.reports.report import Report
from bot.review import presses, store, views
from bot.review.draft import Draft, Effect, Unsaved
from bot.review.views import MENU, Review
from bot.words import shortened
from tourney_math.errors import InvalidInput

P = TypeVar("P", bound=presses.OnReview)

# Reads the input with the draft's answers, writes it if the draft lets it, and replies.
Attempt = Callable[[Interaction, Draft], Awaitable[None]]


@dataclass(frozen=True)
class _Open:
    """A review that waits for its director. `to` says what only a director may do."""

    to: str
    attempt: Attempt
    form: Form | None
    review: Review
    target: int | None
    effect: Effect | None = None


@dataclass(frozen=True)
class _Spent:
    """Stands in for a review that is at work or saved, so that a second tap does nothing."""


async def reviewing(interaction: Interaction, to: str, attempt: Attempt) -> None:
    """Run an attempt for a director, and show its review if it stops for one."""
    request = await begin(interaction)
    async with request.store.read(request.server) as db:
        await directing(db, request, to)
        given = await store.remembered(db)
    draft = Draft(given)
    first = Review(secrets.token_hex(8), 0, draft)
    await _run(interaction, _Open(to, attempt, None, first, request.target), draft)


async def _run(interaction: Interaction, was: _Open, draft: Draft, answered: str = "") -> None:
    effect, problem = None, ""
    interaction.extras["target"] = was.target
    try:
        await was.attempt(interaction, draft)
        return
    except Unsaved as unsaved:
        effect = unsaved.effect
    except Unanswered:
        pass
    except (Refusal, InvalidInput) as refusal:
        if isinstance(refusal, NotAllowed) or not draft.asked:  # no other answer could lift it
            raise
        problem = str(refusal)
    form = was.form if draft.shown else typed_as_form(interaction)
    token, turn = was.review.token, was.review.turn + 1
    shown = effect.report if effect else None
    review = Review(token, turn, draft, shown, problem, bool(form), answered)
    waiting = _Open(was.to, was.attempt, form, review, was.target, effect)
    interaction.client.held.hold(interaction.user.id, waiting, token)
    report = await interaction.client.workers.run_in_turn(
        interaction.user.id, lambda: views.overview(review)
    )
    if draft.agreed and effect:
        report = replace(report, lead=f"{CHANGED} {report.lead}")
    await reply(interaction, report)


async def _again(
    interaction: Interaction, was: _Open, answers: Mapping[str, str], agreed: Effect | None = None
) -> None:
    held, user, review = interaction.client.held, interaction.user.id, was.review
    held.hold(user, _Spent(), review.token)
    draft = Draft({**review.answers.given, **answers}, agreed, shown=True)
    try:
        await acknowledge(interaction)
        await _run(interaction, was, draft, next(iter(answers), ""))
    except BaseException as stop:
        # After any other fault of a Save, it may have been written.
        if not agreed or isinstance(stop, Refusal | InvalidInput | Unconfirmed):
            held.hold(user, was, review.token)
        raise


def _route(press: type[P], handler: Callable[[Interaction, P, _Open], Awaitable[None]]) -> Route[P]:
    """Route a press that only the director whose review it is may make, on its latest showing."""

    async def checked(interaction: Interaction, pressed: P) -> None:
        def held() -> object:
            return interaction.client.held.get(interaction.user.id, pressed.token)

        to = found.to if isinstance(found := held(), _Open) else "save what was read"
        await in_time_for_a_form(check_director(request_of(interaction), to))
        match held():
            case _Open() as found if found.review.turn == pressed.turn:
                await handler(interaction, pressed, found)
            case _Open() as found:
                await reply(interaction, views.overview(found.review))
            case _Spent():
                await acknowledge(interaction)
            case _:
                raise Refusal(
                    "That draft has expired, or was lost when I restarted. "
                    "If it was not saved, send it again."
                )

    return Route(press, checked)


async def save(interaction: Interaction, press: presses.Save, was: _Open) -> None:
    await _again(interaction, was, {}, was.effect)


async def discard(interaction: Interaction, press: presses.Discard, was: _Open) -> None:
    interaction.client.held.hold(interaction.user.id, _Spent(), press.token)
    await reply(interaction, Report(lead="Nothing was saved."))


async def edit(interaction: Interaction, press: presses.Edit, was: _Open) -> None:
    assert was.form
    await show_form(interaction, was.form.title, was.form.press, *was.form.fields)


async def back(interaction: Interaction, press: presses.Back, was: _Open) -> None:
    await reply(interaction, views.overview(was.review))


async def list_changes(interaction: Interaction, press: presses.ListChanges, was: _Open) -> None:
    await reply(interaction, views.all_changes(was.review))


async def ask(interaction: Interaction, press: presses.Ask, was: _Open) -> None:
    question = was.review.questions[press.question]
    if question.choices:
        await reply(interaction, views.one_question(was.review, press.question))
        return
    typed, required = was.review.answers.to(question) or "", question.default is None
    box = Field("text", shortened(question.text, 45), typed, question.example, required=required)
    answer = presses.TypeIn(press.token, press.turn, press.question)
    await show_form(interaction, shortened(question.topic, 45), answer, box)


async def choose(interaction: Interaction, press: presses.Choose, was: _Open) -> None:
    question = was.review.questions[press.question]
    values = list(question.choices)
    chosen = [values[number] for number in press.choices]
    if question.several:  # what is ticked in its other menus stays
        in_menu = values[press.menu * MENU :][:MENU]
        before = (was.review.answers.to(question) or "").splitlines()
        chosen += [value for value in before if value not in in_menu]
    await _again(interaction, was, {question.key: "\n".join(chosen)})


async def choose_for_all(interaction: Interaction, press: presses.ChooseForAll, was: _Open) -> None:
    label = list(was.review.questions[press.question].for_all)[press.choice]
    await _again(interaction, was, {q.key: q.for_all[label] for q in was.review.alike(label)})


async def type_in(interaction: Interaction, press: presses.TypeIn, was: _Open) -> None:
    await _again(interaction, was, {was.review.questions[press.question].key: press.text.strip()})


BUTTONS: list[Route[Any]] = [
    _route(presses.Save, save),
    _route(presses.Discard, discard),
    _route(presses.Edit, edit),
    _route(presses.Back, back),
    _route(presses.ListChanges, list_changes),
    _route(presses.Ask, ask),
    _route(presses.Choose, choose),
    _route(presses.ChooseForAll, choose_for_all),
    _route(presses.TypeIn, type_in),
]
