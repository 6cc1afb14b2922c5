"""Asking whether a member is the guest who has their name."""

from bot.players.rules.names import Namesakes
from bot.players.views.presses import DifferentPeople, SamePerson
from bot.reports.press import Press
from bot.reports.report import Report
from bot.reports.tags import Namer
from bot.words import count


def question(pair: Namesakes, name: Namer, same: Press | None = None) -> Report:
    """Ask the directors about a pair. `same` replaces the press of the Same person button."""
    member, guest = pair.member, pair.guest
    record = count(guest.nights, "night") if guest.nights else "record"
    like = "" if member.key == guest.key else "nearly "
    same = same or SamePerson(member.id, guest.id)
    different = DifferentPeople(member.id, guest.id)
    return Report(
        blocks=[
            f"A member has {like}a guest's name: {name(member.id)} and {name(guest.id)}.",
            "Can a director say whether they are one person? "
            f"If they are, the member gets the guest's {record}.",
        ],
        controls=[[same.button("Same person"), different.button("Different")]],
    )
