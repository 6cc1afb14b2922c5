"""A review as it is shown: what was read, the next question, and the ways to change it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.parsing.questions import Answers, Question
from bot.reports.report import Block, Button, Controls, Heading, Menu, Report
from bot.review import presses
from bot.words import count, shortened

MENU, MOST_MENUS, MOST_BUTTONS = 25, 4, 5  # Discord's, less a row for Back
LONGEST_BUTTON = 30  # a longer label is cut off on a phone, so it goes in a menu
MOST_ALIKE = 8  # questions that are listed beside the one that is asked


@dataclass(frozen=True)
class Review:
    """How one reading ended: with an effect, a problem, or neither if it stopped to ask.

    `answered` is the key of the question that was answered last.
    """

    token: str
    turn: int
    answers: Answers
    effect: Report | None = None
    problem: str = ""
    editable: bool = False
    answered: str = ""

    @cached_property
    def questions(self) -> list[Question]:
        return list(self.answers.asked.values())

    @cached_property
    def open(self) -> list[int]:
        return [n for n, each in enumerate(self.questions) if self.answers.to(each) is None]

    def alike(self, label: str) -> list[Question]:
        """Return the open questions that the button with this label answers."""
        return [self.questions[n] for n in self.open if label in self.questions[n].for_all]


def overview(review: Review) -> Report:
    """Show the effect or the problem, and below it the question that is to be answered next."""
    at = review.token, review.turn
    report = review.effect or Report(lead=review.problem, blocks=review.answers.sample)
    blocks, buttons = list(report.blocks), []
    rows: list[Controls] = []
    asking = _next_question(review)
    if asking is not None:
        blocks += _wording(review, asking)
        rows += [_first_choices(review, asking), _for_all(review, asking)]
    elif review.effect:
        buttons.append(presses.Save(*at).button("Save", "go"))
    if review.editable:
        buttons.append(presses.Edit(*at).button("Edit"))
    settled = _settled(review, asking)
    buttons += [button for n in settled for button in _switches(review, n)]
    settled = [n for n in settled if not review.questions[n].at_hand]
    ticked = next((n for n in settled if _is_a_short_list(review.questions[n])), None)
    menus = _choices(review, ticked) if ticked is not None else []
    changes = _changes(review, [n for n in settled if n != ticked])
    if len(changes) > 1:
        buttons.append(presses.ListChanges(*at).button("Change…"))
    else:
        menus += changes
    rows += [[*buttons, presses.Discard(*at).button("Cancel")], *menus]
    return replace(report, blocks=blocks, controls=[row for row in rows if row])


def one_question(review: Review, number: int) -> Report:
    return _list(review, review.questions[number].text, _choices(review, number))


def all_changes(review: Review) -> Report:
    return _list(review, "What shall I change?", _changes(review, _settled(review, None)))


def _list(review: Review, lead: str, menus: Sequence[Menu]) -> Report:
    back = presses.Back(review.token, review.turn).button("Back")
    return Report(lead=lead, blocks=review.answers.sample, controls=[*menus, [back]])


def _next_question(review: Review) -> int | None:
    """Return the first open question, or the one whose answer has led to a problem."""
    if review.open:
        return review.open[0]
    if review.problem and review.answered in review.answers.asked:
        return list(review.answers.asked).index(review.answered)
    return None


def _settled(review: Review, asking: int | None) -> list[int]:
    unsettled = {asking, *review.open}
    return [n for n in range(len(review.questions)) if n not in unsettled]


def _is_a_short_list(question: Question) -> bool:
    return question.several and 1 < len(question.choices) <= MENU


def _wording(review: Review, number: int) -> list[Block]:
    """Put the question, and list the others that one tap would answer with it."""
    asked = review.questions[number]
    alike = {each.key: each.text for label in asked.for_all for each in review.alike(label)}
    others = [text for key, text in alike.items() if key != asked.key]
    if len(others) > MOST_ALIKE:
        others[MOST_ALIKE:] = [f"And {count(len(others) - MOST_ALIKE, 'other')}."]
    return [Heading(asked.text), *others]


def _first_choices(review: Review, number: int) -> Controls:
    """Return one row for a question: its choices if they fit, or else the way to them."""
    at, asked = (review.token, review.turn), review.questions[number]
    labels = list(asked.choices.values())
    if not 0 < len(labels) <= MENU:
        return [presses.Ask(*at, 0, number).button(f"{shortened(asked.topic, 30)}…", "main")]
    if asked.several or len(labels) > MOST_BUTTONS or max(map(len, labels)) > LONGEST_BUTTON:
        return _choices(review, number)[0]
    return [
        presses.Choose(*at, number, 0, (n,)).button(label, "main") for n, label in enumerate(labels)
    ]


def _switches(review: Review, number: int) -> list[Button]:
    asked = review.questions[number]
    return [
        presses.Choose(review.token, review.turn, number, 0, (n,)).button(label)
        for n, (value, label) in enumerate(asked.choices.items())
        if asked.at_hand and value != review.answers.to(asked)
    ]


def _for_all(review: Review, number: int) -> list[Button]:
    return [
        presses.ChooseForAll(review.token, review.turn, number, n).button(label)
        for n, label in enumerate(review.questions[number].for_all)
        if len(review.alike(label)) > 1
    ]


def _choices(review: Review, number: int) -> list[Menu]:
    asked = review.questions[number]
    ticked = (review.answers.to(asked) or "").splitlines() if asked.several else []
    return _menus(
        asked.text,
        lambda menu: presses.Choose(review.token, review.turn, number, menu).id,
        list(enumerate(asked.choices.values())),
        {n for n, value in enumerate(asked.choices) if value in ticked} if asked.several else None,
    )


def _changes(review: Review, numbers: Sequence[int]) -> list[Menu]:
    def standing(question: Question) -> str:
        answer = review.answers.to(question) or ""
        if question.several:
            return f"{question.topic}: {len(answer.splitlines()) or 'none'}"
        return f"{question.topic}: {question.choices.get(answer, answer) or 'none'}"

    return _menus(
        "Change…",
        lambda menu: presses.Ask(review.token, review.turn, menu).id,
        [(n, standing(review.questions[n])) for n in numbers[: MENU * MOST_MENUS]],
    )


def _menus(
    prompt: str,
    press: Callable[[int], str],
    choices: Sequence[tuple[int, str]],
    ticked: Collection[int] | None = None,
) -> list[Menu]:
    """Spread numbered labels over menus. With `ticked`, any number of them may be chosen."""
    pages = [choices[start : start + MENU] for start in range(0, len(choices), MENU)][:MOST_MENUS]
    menus = []
    for number, page in enumerate(pages):
        span = f"{page[0][1][:20]} to {page[-1][1][:20]}"
        labelled = [(shortened(label, 90), str(n)) for n, label in page]
        menu = Menu(span if len(pages) > 1 else shortened(prompt, 90), press(number), labelled)
        if ticked is not None:
            menu = replace(menu, fewest=0, most=len(page), chosen=[str(n) for n in ticked])
        menus.append(menu)
    return menus
