"""A tournament's state: all that undo restores. Amounts are cents, and players are their ids."""

from collections import Counter
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from bot.tournament.rules.pot_terms import Final, PotTerms
from bot.tournament.rules.settings import Rules
from tourney_math.seating import Dealer, Room, Seat, Table

Status = Literal["signup", "running", "finished", "cancelled"]

# Those who shared the hand that took a player's stack. It is empty where nobody was named.
Winners = list[int]


class TableSetup(BaseModel):
    """How the host has set up one table.

    With no `seats` of its own, a table follows the rules. It is `open` while in play.
    """

    seats: int | None = None
    dealer: Dealer = "none"
    disabled: bool = False
    open: bool = False


class Entry(BaseModel):
    """One player's part in a tournament: their seat, purchases and finish."""

    player: int
    # Kept after a bust, so that a correction can put the player back where they really sit.
    seat: Seat | None = None
    # Sent to a table and yet to say which free seat they took.
    choosing: bool = False
    moves: int = 0
    # Their own starting stack, in place of the night's. A re-entry gets the night's.
    chips: int | None = None
    entries: int = 1
    rebuys: int = 0
    addons: int = 0
    # Rises with each bust, and is shared in a tie. Places follow from it.
    out: int | None = None
    # One for each time out.
    knocked_out_by: list[Winners] = []
    # One for each rebuy. They matter only with `rebuy_bounty`.
    rebuys_lost_to: list[Winners] = []
    # Their share of a deal, as it was agreed. `books.deal_shares` is what they get.
    dealt: int | None = None
    deal_chips: float | None = None
    # Whether they were on top when play ended. Correcting a place does not change it.
    on_top: bool = False
    # Whether busting them is worth the season's points for a target.
    target: bool = False
    # It matters only with `optional_bounty`.
    bought_bounty: bool = False
    # Whether their first re-entry came before any rebuy.
    reentered_first: bool = False

    def take_over(self, spare: "Entry") -> None:
        """Take what only the same person's spare entry has: a stack, the target or a bounty."""
        self.chips = self.chips or spare.chips
        self.target = self.target or spare.target
        if spare.bought_bounty and not self.bought_bounty:
            self.bought_bounty, spare.bought_bounty = True, False

    def set_entries(self, entries: int) -> None:
        if self.entries == 1:
            self.reentered_first = entries > 1 and not self.rebuys
        self.entries = entries

    @property
    def first_stack_lost(self) -> list[Winners]:
        """Return the winners of their first stack as the one item of a list, once it is lost."""
        if self.reentered_first and self.entries > 1:
            return self.knocked_out_by[:1]
        return (self.rebuys_lost_to or self.knocked_out_by)[:1]

    def set_rebuys(self, rebuys: int) -> None:
        """Set how many rebuys there were. Any that this adds have no winner named."""
        self.rebuys = rebuys
        del self.rebuys_lost_to[rebuys:]
        self.rebuys_lost_to += [[] for _ in range(rebuys - len(self.rebuys_lost_to))]

    @property
    def stacks_lost(self) -> list[list[int]]:
        """Return the winners of every bust and rebuy that has been recorded."""
        return [*self.knocked_out_by, *self.rebuys_lost_to]

    @property
    def stacks_bought(self) -> int:
        """Count the player's entries, rebuys and add-ons together.

        Buttons carry this, so that a repeated press cannot buy, or bust, a second time.
        """
        return self.entries + self.rebuys + self.addons


class Tournament(BaseModel):
    """A tournament's settings, stage, tables and entries: all that undo restores."""

    rules: Rules
    status: Status = "signup"
    closed: bool = False
    draws: int = 0
    started_at: datetime | None = None
    tables: dict[int, TableSetup] = {}
    entries: dict[int, Entry] = {}
    # The prizes by place when a deal was made, which fixes the places paid.
    deal_payouts: list[int] | None = None
    # Whether a post has told anyone that they won a prize, even one that they have since lost.
    prize_told: bool = False
    pot: PotTerms = PotTerms()
    final: Final | None = None

    @property
    def live(self) -> bool:
        """Return whether the tournament is in sign-up or running."""
        return self.status in ("signup", "running")

    @property
    def online(self) -> bool:
        """Return whether it is played online, where nobody has a seat and no table is open."""
        return not self.rules.seats

    @property
    def tables_by_player(self) -> dict[int, int]:
        """Return the table of each who is still in. Online, anyone may meet anyone."""
        if self.online:
            return {entry.player: 1 for entry in self.left}
        return {player: seat.table for player, seat in self.seated.items()}

    @property
    def left(self) -> list[Entry]:
        """List the entries of those still in."""
        return [entry for entry in self.entries.values() if entry.out is None]

    @property
    def seated(self) -> dict[int, Seat]:
        """Return the seats of those still in, by player."""
        return {entry.player: entry.seat for entry in self.left if entry.seat}

    @property
    def round_the_room(self) -> list[int]:
        """List those still in by seat, or online in the order that they entered."""
        seated = self.seated
        return (
            list(self.tables_by_player) if self.online else sorted(seated, key=seated.__getitem__)
        )

    @property
    def dealt(self) -> list[Entry]:
        """List the entries of those who have a share in a deal."""
        return [entry for entry in self.entries.values() if entry.dealt is not None]

    @property
    def has_own_stacks(self) -> bool:
        """Return whether anyone starts with another stack than the night's."""
        return any(self.starting_stack(e) != self.rules.chips for e in self.entries.values())

    def starting_stack(self, entry: Entry) -> int:
        return entry.chips or self.rules.chips

    def stacks_won(self) -> Counter[int]:
        """Count the stacks that each player has won or shared in."""
        lost = (winners for entry in self.entries.values() for winners in entry.stacks_lost)
        return Counter(winner for winners in lost for winner in winners)

    def withdraw(self, player: int) -> None:
        """Remove a player's entry, and their part in any knockout."""
        del self.entries[player]
        for entry in self.entries.values():
            for winners in entry.stacks_lost:
                winners[:] = [winner for winner in winners if winner != player]

    def table(self, number: int) -> Table:
        """Return a table as it is set up, whether or not it is in play."""
        setup = self.tables.get(number) or TableSetup()
        return Table(number, setup.seats or self.rules.seats, setup.dealer, setup.disabled)

    def room(self) -> Room[int]:
        """Return the open tables and who sits where, for the seating functions."""
        return Room([self.table(n) for n, setup in self.tables.items() if setup.open], self.seated)
