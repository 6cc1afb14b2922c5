"""A night that was played elsewhere, as the ledger sees it."""

from bot.league.rules.funds import POT
from bot.league.rules.season import Game
from bot.ledger.rules.book import Account, Accounts


def pays(game: Game) -> bool:
    """Say whether any winnings are recorded, without which there is nothing to settle."""
    return any(finish.prize or finish.bounties for finish in game.finishes)


def accounts_of(game: Game) -> Accounts:
    """Return each player's cost and winnings. Where these differ, the box has the difference."""
    name = game.name or f"The night of {game.date}"
    if not pays(game):
        return Accounts(name, game.date, True, {})
    players = {f.player: Account(f.spent, f.prize + f.bounties) for f in game.finishes}
    spare = sum(cost - won for cost, won in players.values()) + game.from_pot - game.held_back
    to_funds = {POT: game.held_back, "the host": spare}
    giver = "players not listed" if game.players > len(players) else "the host"
    from_funds = {POT: game.from_pot, giver: -spare}
    return Accounts(
        name,
        game.date,
        True,
        players,
        to_funds={fund: cents for fund, cents in to_funds.items() if cents > 0},
        from_funds={fund: cents for fund, cents in from_funds.items() if cents > 0},
    )
