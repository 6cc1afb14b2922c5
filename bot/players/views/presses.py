"""The buttons about who is who."""

from dataclasses import dataclass

from bot.reports.press import Press


@dataclass(frozen=True)
class SamePerson(Press):
    """Link a member to the guest who has their name."""

    verb = "same-person"
    member: int
    guest: int


@dataclass(frozen=True)
class DifferentPeople(Press):
    """Say that a member is not the guest who has their name."""

    verb = "different"
    member: int
    guest: int


@dataclass(frozen=True)
class UndoMerge(Press):
    """Take back one merge or link."""

    verb = "unmerge"
    merge: int
