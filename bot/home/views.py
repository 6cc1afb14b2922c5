"""The screens of /poker and /help."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.calculators.menu import CALCULATOR_MENU
from bot.home.visit import Section, Visit
from bot.reports.press import OpenForm, Press, Run, menu_of
from bot.reports.report import Button, Commands, Controls, Menu, Report, in_rows
from bot.tournament.views.presses import DeskPart, ShowDesk


@dataclass(frozen=True)
class ShowMore(Press):
    """Show a director what is needed less often."""

    verb = "more"


def front_door(visit: Visit, sections: Sequence[Section]) -> Report:
    """Say what is on, above the buttons that this member may use."""
    lines = [line for section in sections for line in section.lines]
    return Report(
        lead="" if lines else "No night is planned here.",
        blocks=lines,
        controls=[*ways_on(visit, sections), CALCULATOR_MENU],
    )


def ways_on(visit: Visit, sections: Sequence[Section]) -> list[Sequence[Button]]:
    buttons = [button for section in sections for button in section.buttons]
    if visit.director:
        buttons.append(ShowMore().button("More"))
    return in_rows(buttons, 3)


def welcome() -> Report:
    """Greet a new server's host, once the checkup has passed."""
    return Report(
        lead="This channel passed my check-up. Next, your currency and time zone.",
        controls=[[OpenForm("welcome").button("Set up", "main")]],
    )


def more(visit: Visit) -> Report:
    """Offer a director the rest, leaving out what the night's stage rules out."""
    rows: list[Controls] = []
    if visit.night and visit.night.tournament.status != "cancelled":
        parts: dict[DeskPart, str] = {"corrections": "Corrections"}
        if visit.live and not visit.night.tournament.online:
            parts["seating"] = "Seating"
        parts["more"] = "This night" if visit.live else "Last night"
        rows.append([ShowDesk(visit.night.id, part).button(text) for part, text in parts.items()])
    buttons = [OpenForm("season-import").button("Import"), Run("checkup").button("Check-up")]
    if visit.manages_server:
        buttons.append(OpenForm("server").button("Server"))
    back = Run("poker").button("Back")
    return Report(lead="What needs doing?", controls=[*rows, _players(), buttons, [back]])


def _players() -> Menu:
    choices = [
        OpenForm("player-rename").button("Rename a player"),
        OpenForm("player-link").button("Link a guest to their account"),
        OpenForm("player-merge").button("Merge two records"),
        OpenForm("player-split").button("Take back a merge"),
        OpenForm("player-forget").button("Forget a player"),
        Run("balance").button("Games not yet settled"),
    ]
    return menu_of("Players", choices)


def help_page(*, in_server: bool) -> Report:
    """Point to /poker and the calculators. It has no title, so that its commands can be tapped."""
    door = "has your nights, your money and the league"
    return Report(
        blocks=[
            Commands(["poker"], f"{door}." if in_server else f"{door}, in a server that I am in."),
            "Outs are the cards still to come that would make your hand best.",
            "A range is all the hands that someone may hold: QQ+, AK.",
            "AhKh is the ace and king of hearts. The suits are c, d, h and s, and T is a ten.",
            Commands(["equity", "potodds", "icm", "shove"], "and the other calculators:"),
        ],
        controls=[CALCULATOR_MENU, *([[Run("poker").button("What's on", "main")]] * in_server)],
    )
