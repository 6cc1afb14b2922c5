"""What the bot does, in three pages, with examples to copy."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.reports.press import Press
from bot.reports.report import Example, Heading, Report

Topic = Literal["calculators", "night", "league"]


@dataclass(frozen=True)
class TurnTo(Press):
    """Show another page of the help."""

    verb = "help"
    topic: Topic


_DIRECTORS = "Directors are members with Manage Server or the role named in /setup."

_CALCULATORS = Report(
    title="tourneybot: calculators",
    lead="Poker answers here, and a director for your night and league on the buttons below.",
    blocks=[
        Heading("A hand"),
        "/equity: how often each hand or range wins, with any board and dead cards.",
        Example("/equity hands: AhKh vs QQ board: Qh 7h 2c"),
        "/potodds: whether a call is worth its price.",
        Example("/potodds pot: 100 bet: 50 outs: 9"),
        "/outs: how often a draw comes in.",
        "/mdf: how often to defend against a bet, and how often a bluff must work.",
        "/sidepots: who can win which pot after an all-in, allowing for those who folded.",
        Example("/sidepots bets: Al 500, Bea 1200, Cy 1200"),
        Heading("Near the money"),
        "/icm: what each stack is worth in prize money, for a fair deal.",
        Example("/icm stacks: Al 5k, Bea 3k, Cy 2k prizes: 500 300 200"),
        "/icmfile: the same for a whole field, from a spreadsheet.",
        "/riskpremium: how good a hand must be to call an all-in with prizes at stake.",
        "/bubble: who can least afford to call whom at a final table.",
        "/pressure: how short your stack is, and how soon you must act.",
        "/shove: which hands to go all-in with on a short stack, and which can call.",
        Example("/shove stacks: 8bb behind: 3"),
        Heading("Planning"),
        "/payouts: how to divide a prize pool among the places.",
        Example("/payouts pool: 760 entrants: 19"),
        "/blinds: levels that end the night on time, with the chips you own.",
        Example("/blinds players: 9 chips: 10k hours: 4"),
    ],
)

_NIGHT = Report(
    title="tourneybot: a night",
    lead="I keep the seats, the clock and the money while you play.",
    blocks=[
        Heading("Beforehand"),
        "/checkup tries this channel and says what to mend.",
        "/schedule add asks who is coming, keeps a waitlist and sends a reminder. On the day, "
        "/schedule open makes the tournament from those who are in.",
        Example("/schedule add name: Friday when: Friday 7:30pm cap: 18"),
        "Or open sign-up now:",
        Example("/tourney create name: Friday buy_in: 20"),
        Heading("In play"),
        "Use the panel's buttons: Join, Add, Start, Bust, Deal and Undo. I post every move and "
        "table break. /tourney status brings the panel back.",
        Example("/clock start"),
        Example("/bust player: Cy by: Al"),
        "/clock screen puts the clock on a TV, and /chips takes chip counts.",
        "/seats draws the room, /table moves players by hand, and /tourney fix corrects an older "
        "mistake.",
        Heading("The money"),
        "/cashbox shows who has paid, /deal splits the prizes left, and /settle says who pays "
        "whom. /balance adds up what you owe over all open games.",
        Example("/cashbox paid: Al 27, Bea"),
    ],
    notes=[_DIRECTORS],
)

_LEAGUE = Report(
    title="tourneybot: a league",
    lead="Start a season, and finished nights count by themselves.",
    blocks=[
        Example("/league start name: Spring"),
        "/league standings is the table, /league player one player's results, and "
        "/league records the past champions and all-time bests.",
        Heading("Results from elsewhere"),
        "/league import takes your old spreadsheet, /league record a night played without me, "
        "and /league adjust gives bonus or penalty points.",
        Heading("The pot and the final"),
        "To build a season pot, hold back part of each buy-in or pool:",
        Example("/league edit hold_back: 10%"),
        "The top players play for it in the final, where more points mean more chips:",
        Example("/league final top: 8"),
        "/league end closes the season and posts its standings.",
    ],
    notes=[_DIRECTORS],
)

_PAGES: dict[Topic, Report] = {"calculators": _CALCULATORS, "night": _NIGHT, "league": _LEAGUE}


def help_page(topic: Topic) -> Report:
    """Return one page, with buttons that turn to the others."""
    others = [TurnTo(other).button(other.capitalize()) for other in _PAGES if other != topic]
    return replace(_PAGES[topic], controls=[others])
