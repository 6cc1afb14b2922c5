"""The season pot in words."""

from collections.abc import Sequence
from dataclasses import replace

from bot.league.rules.history import finals
from bot.league.rules.pot import HoldBack, Pot
from bot.league.rules.season import Game, League, Season, SeasonPot
from bot.league.rules.takings import due, takings
from bot.league.views.presses import CarryPot
from bot.reports.press import OpenForm
from bot.reports.report import Controls
from bot.words import listed, money, number

MOST_UNPLAYED = 3


def hold_back_rule(hold_back: HoldBack, currency: str) -> str:
    """Say what each night keeps for the final."""
    part = f"{number(hold_back.percent, 9)}% of its pool"
    if hold_back.cents:
        part = f"{money(hold_back.cents, currency)} of each buy-in"
    return f"Each night that counts holds back {part} for the season pot."


def amount_caution(hold_back: HoldBack, currency: str) -> list[str]:
    """Say which nights an amount leaves without prizes, as it may be meant as a percentage."""
    if not hold_back.cents:
        return []
    line = (
        f"With a buy-in of {money(hold_back.cents, currency)} or less, all of it is held back "
        "and none goes to prizes."
    )
    if (typed := hold_back.cents / 100) < 100:
        line += f" If you meant a percentage, use /league edit hold_back: {number(typed)}%."
    return [line]


def pot_is_closed(season: Season, pot: Pot) -> str:
    """Say why a new night holds nothing back, though its season has a hold-back."""
    final = "is playing its final" if pot.being_played else "has had its final"
    return (
        f"{season.name} {final}, so nothing is held back. "
        "/league end and /league start begin a new pot."
    )


def pot_lines(league: League) -> list[str]:
    """Say how the pot and the jackpot stand, where there are any."""
    lines = []
    if league.pot != Pot() or league.season.hold_back:
        lines.append(f"Season pot: {_state(league.pot, league.currency)}")
    if league.jackpot:
        lines.append(jackpot_now(league.jackpot, league.currency))
    return lines


def jackpot_now(cents: int, currency: str) -> str:
    return f"Jackpot: {money(abs(cents), currency)}{' short' if cents < 0 else ''}."


def pots_now(pots: Sequence[SeasonPot]) -> list[str]:
    """Say how each of these pots stands."""
    return [f"Pot of {season.name}: {_state(pot, currency)}" for season, pot, currency in pots]


def left_behind(earlier: SeasonPot | None) -> list[str]:
    """Say what the season before a new one still has in its pot."""
    if earlier is None or not (earlier.pot.balance or earlier.pot.in_play):
        return []
    return [f"{line} It stays with that season." for line in pots_now([earlier])]


def what_of_the_rest(league: League) -> list[str]:
    """Ask what becomes of the money in an ended season's pot."""
    if league.pot.balance <= 0:
        return []
    lines = [f"What becomes of the {money(league.pot.balance, league.currency)}?"]
    if not league.pot.in_play and not finals([league]):
        lines.append("/league final opens the night that plays for the pot.")
    return lines


def ways_to_empty(season: Season, pot: Pot) -> list[Controls]:
    """Offer to pay or carry over what an ended season's pot has left."""
    if season.current or pot.balance <= 0:
        return []
    pay = OpenForm("season-pay", season.id).button("Pay the standings")
    return [[pay, CarryPot(season.id).button("Carry it over")]]


def unplayed_pots(others: Sequence[SeasonPot]) -> list[str]:
    """Point to other seasons' pots that have had no final, as one of them may have been meant."""
    return [
        f"{season.name} still has {money(pot.balance, currency)} in its pot. "
        f"For that final, add season: {season.name}."
        for season, pot, currency in others[:MOST_UNPLAYED]
    ]


def part_of(game: Game, currency: str) -> list[str]:
    """Name what a night put in the pot or took from it, as parts of a sentence."""
    parts = [f"{money(game.held_back, currency)} held back"] if game.held_back else []
    if game.from_pot:
        parts.append(f"{money(game.from_pot, currency)} paid from the pot")
    return parts


def short_of_due(league: League) -> list[str]:
    """Say why a recorded night, the only one read, held back less than the season asks."""
    [game], rule = league.games, league.season.hold_back
    if rule and not takings(game.finishes, game.players, game.buy_in):
        return ["It has no buy_in, so it holds nothing back for the season pot."]
    asked = due(rule, game.finishes, game.players, game.buy_in)
    if game.held_back == asked:
        return []
    left = money(game.held_back, league.currency) if game.held_back else "nothing"
    return [
        f"The season asks {money(asked, league.currency)} of it for the pot, but its prizes "
        f"leave {left}."
    ]


def _state(pot: Pot, currency: str) -> str:
    owed = f" Players still owe {money(pot.dues_owed, currency)} of the dues."
    return _amounts(pot, currency) + (owed if pot.dues_owed else "")


def _amounts(pot: Pot, currency: str) -> str:
    follows = pot.in_play and pot.balance and not pot.being_played
    if follows:
        pot = replace(pot, in_play=max(pot.unspent, 0))
    came_in = {
        "was held back": pot.held_back,
        "is dues": pot.dues,
        "was carried in": pot.carried_in,
    }
    went_out = {
        "went into nights' pools": pot.to_nights,
        "was paid to players": pot.to_players,
        "was paid out in the final": pot.paid,
        "is in play in the final": pot.in_play,
        "was carried over": pot.carried_on,
    }
    if not any(went_out.values()):
        return f"{money(pot.balance, currency)}."
    parts = [f"{money(n, currency)} {how}" for how, n in (came_in | went_out).items() if n]
    left = "short" if pot.balance < 0 else "left"
    state = f"{money(abs(pot.balance), currency)} {left}. {listed(parts)}."
    if follows:
        state += " That has not started, and takes the pot as it stands at Start."
    return state
