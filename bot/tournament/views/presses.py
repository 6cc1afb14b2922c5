"""Every button, menu and form of a night. `buttons/` has what each one does."""

from dataclasses import dataclass
from typing import Literal

from bot.reports.press import Ids, Press, typed_in_form
from bot.tournament.rules.night import Split

Purchase = Literal["rebuy", "addon", "reenter"]
DeskPart = Literal["settings", "clock", "more", "corrections", "seating"]


@dataclass(frozen=True)
class NightPress(Press):
    """A press that belongs to one tournament, wherever its message stands."""

    tournament: int


@dataclass(frozen=True)
class PlayerPress(NightPress):
    """A press about one player, which is refused once they have bought another stack."""

    player: int
    stacks_bought: int


@dataclass(frozen=True)
class Join(NightPress):
    """Enter oneself."""

    verb = "join"


@dataclass(frozen=True)
class Leave(NightPress):
    """Withdraw before the start."""

    verb = "leave"


@dataclass(frozen=True)
class Start(NightPress):
    """Draw the seats and start play."""

    verb = "start"


@dataclass(frozen=True)
class FillPlace(NightPress):
    """Give a free place in a final to the next in line, while so many are `entered`."""

    verb = "next-in-line"
    entered: int


@dataclass(frozen=True)
class OpenAddForm(NightPress):
    """Ask for the names of players to enter."""

    verb = "add"


@dataclass(frozen=True)
class AddPlayers(NightPress):
    """Enter the players who were typed in the form."""

    verb = "added"
    players: str = typed_in_form()


@dataclass(frozen=True)
class PickPlayer(NightPress):
    """Show the players who can bust or buy, or one page of them."""

    verb = "pick"
    what: Literal["bust"] | Purchase
    page: int | None = None


@dataclass(frozen=True)
class PickBounty(NightPress):
    """Offer the optional bounty: a player's own, or to a director anyone's."""

    verb = "bounties"
    page: int | None = None


@dataclass(frozen=True)
class ChooseBounty(NightPress):
    """Record whether a player buys the optional bounty. `page` is the one to show again."""

    verb = "bounty"
    player: int
    choice: Literal["buys", "not"]
    page: int | None = None


@dataclass(frozen=True)
class BountyForAll(NightPress):
    """Record the optional bounty for everyone, while so many are `entered`."""

    verb = "all-bounties"
    entered: int


@dataclass(frozen=True)
class RebuyOrOut(PlayerPress):
    """Ask whether a player who has lost their chips rebuys."""

    verb = "felted"


@dataclass(frozen=True)
class Out(PlayerPress):
    """Bust a player. `by` is empty until it has been asked, and 0 for not known."""

    verb = "out"
    by: Ids = ()


@dataclass(frozen=True)
class PickSeveral(NightPress):
    """Ask who went out on one hand.

    `menu` is a position in the list of tables. It keeps the ids of several menus apart, and with
    no `table` it turns to the page that begins there.
    """

    verb = "several"
    menu: int | None = None
    table: int | None = None


@dataclass(frozen=True)
class SameHand(NightPress):
    """Ask for the order of those who were chosen in the menu."""

    verb = "same-hand"
    players: Ids = ()


@dataclass(frozen=True)
class SeveralOut(NightPress):
    """Bust several, of whom the first `settled` are known to have had the fewest chips.

    `by` has the winner at each table that has been asked, with 0 for not known.
    """

    verb = "hand"
    order: Ids
    settled: int
    how: Literal["ranked", "tied"]
    by: Ids = ()


@dataclass(frozen=True)
class Rebuy(PlayerPress):
    """Record a rebuy. `by` is as for a bust, where a bounty is paid at each rebuy."""

    verb = "rebuy"
    by: Ids = ()


@dataclass(frozen=True)
class WinnerPage(PlayerPress):
    """Show one page of those who may have won that player's stack, in a big online field."""

    verb = "winner-page"
    then: Literal["out", "rebuy"]
    page: int


@dataclass(frozen=True)
class Addon(PlayerPress):
    """Record an add-on."""

    verb = "addon"


@dataclass(frozen=True)
class Reenter(PlayerPress):
    """Record a re-entry."""

    verb = "reenter"


@dataclass(frozen=True)
class PickTarget(NightPress):
    """Show the players who can be made the target, or one page of them."""

    verb = "targets"
    page: int | None = None


@dataclass(frozen=True)
class NameTarget(NightPress):
    """Make that player the target."""

    verb = "target"
    player: int


@dataclass(frozen=True)
class ShowPanel(NightPress):
    """Show the panel privately."""

    verb = "panel"


@dataclass(frozen=True)
class ShowDesk(NightPress):
    """Show a director one screen of the night's settings and tools."""

    verb = "desk"
    part: DeskPart


@dataclass(frozen=True)
class ShowSeats(NightPress):
    """Show the seating, or one page of it."""

    verb = "seats"
    page: int | None = None


@dataclass(frozen=True)
class ShowOwnSeat(NightPress):
    """Show one's own seat."""

    verb = "my-seat"


@dataclass(frozen=True)
class ShowMoves(NightPress):
    """Show the question that the room has yet to answer."""

    verb = "moves"


@dataclass(frozen=True)
class Undo(NightPress):
    """Take back that step's action, if it is the latest that stands."""

    verb = "undo"
    step: int


@dataclass(frozen=True)
class WorkClock(NightPress):
    """Start, pause or resume the clock."""

    verb = "clock"
    what: Literal["start", "pause", "resume"]


@dataclass(frozen=True)
class SendBigBlind(NightPress):
    """Name who is due the big blind, in answer to the question asked at that step."""

    verb = "big-blind"
    step: int
    player: int


@dataclass(frozen=True)
class TakeSeat(NightPress):
    """Say which free seat a moved player took."""

    verb = "sit"
    player: int
    table: int
    seat: int = 0


@dataclass(frozen=True)
class Balance(NightPress):
    """Even out the tables."""

    verb = "balance"


@dataclass(frozen=True)
class BreakTable(NightPress):
    """Break the table that was offered at that step."""

    verb = "break"
    step: int
    table: int


@dataclass(frozen=True)
class OpenDealForm(NightPress):
    """Ask for the stacks, to work out a deal."""

    verb = "deal"


@dataclass(frozen=True)
class ProposeSplits(NightPress):
    """Propose the splits for what was typed in the deal form."""

    verb = "stacks"
    stacks: str = typed_in_form()
    prizes: str = typed_in_form()
    play_for: str = typed_in_form()
    round_to: str = typed_in_form()


@dataclass(frozen=True)
class OpenAmountsForm(NightPress):
    """Ask for amounts that the players have agreed."""

    verb = "amounts"


@dataclass(frozen=True)
class ProposeAmounts(NightPress):
    """Propose the amounts that were typed in the form."""

    verb = "agreed"
    amounts: str = typed_in_form()
    play_for: str = typed_in_form()


@dataclass(frozen=True)
class OpenVote(NightPress):
    """Put one split of the proposal made at that step to a vote."""

    verb = "poll"
    step: int
    split: Split


@dataclass(frozen=True)
class RecordDeal(NightPress):
    """Record one split of the proposal made at that step as agreed aloud."""

    verb = "record"
    step: int
    split: Split


@dataclass(frozen=True)
class Vote(NightPress):
    """Answer the vote that was opened at that step, for oneself or for a guest."""

    verb = "vote"
    step: int
    answer: Literal["yes", "no"]
    guest: int | None = None


@dataclass(frozen=True)
class VoteForGuests(NightPress):
    """Show a director the next guest's ballot."""

    verb = "guests"
    step: int


@dataclass(frozen=True)
class FinishNow(NightPress):
    """End the night on its deal, with places by chips."""

    verb = "finish"


@dataclass(frozen=True)
class OpenFinishForm(NightPress):
    """Ask for fresh stacks to finish on."""

    verb = "recount"


@dataclass(frozen=True)
class FinishOnStacks(NightPress):
    """End the night on its deal, with places by the stacks that were typed in the form."""

    verb = "recounted"
    stacks: str = typed_in_form()


@dataclass(frozen=True)
class CloseEntries(NightPress):
    """Close entries, rebuys and add-ons."""

    verb = "close"


@dataclass(frozen=True)
class ReopenEntries(NightPress):
    """Take entries, rebuys and add-ons again."""

    verb = "reopen-entries"


@dataclass(frozen=True)
class UndoAgain(NightPress):
    """Ask before a second undo in a row, which a double tap would otherwise make."""

    verb = "undo-again"


@dataclass(frozen=True)
class Redo(NightPress):
    """Make again the action that was undone at that step."""

    verb = "redo"
    step: int


@dataclass(frozen=True)
class SameEntrant(NightPress):
    """Say that a member is the guest of their name, who may be entered tonight as well."""

    verb = "same-entrant"
    member: int
    guest: int


@dataclass(frozen=True)
class ShowCashbox(NightPress):
    verb = "cashbox"


@dataclass(frozen=True)
class Settle(NightPress):
    verb = "settle"


@dataclass(frozen=True)
class AddonRound(NightPress):
    """Record add-ons for the chosen players. Each choice is an id, then their stacks bought."""

    verb = "addons"
    menu: int
    choices: Ids = ()


@dataclass(frozen=True)
class AddonForAll(NightPress):
    """Record an add-on for all who may take one, who have bought this many stacks between them."""

    verb = "all-addons"
    stacks_bought: int


@dataclass(frozen=True)
class ChooseSplit(NightPress):
    """Offer Vote and Record for one split of the proposal made at that step."""

    verb = "split"
    step: int
    split: Split


@dataclass(frozen=True)
class OpenCountForm(NightPress):
    """Ask for the stacks of all who are in, or of one table."""

    verb = "count"
    menu: int | None = None
    table: int | None = None


@dataclass(frozen=True)
class ReportCounts(NightPress):
    """Store the stacks that were typed in the form."""

    verb = "counted"
    stacks: str = typed_in_form()
