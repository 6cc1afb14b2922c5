"""A season's final: who qualifies, with what stack, and who takes a place that is given up."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from bot.league.rules.standings import TIEBREAK, Standing
from bot.league.rules.twins import is_forgotten
from bot.refusal import Refusal
from bot.reports.tags import tag
from bot.tournament.rules import entries, floor
from bot.tournament.rules.action import Action
from bot.tournament.rules.pot_terms import Final, Stacks
from bot.tournament.rules.tournament import Tournament
from bot.words import count, listed_first, ordinal, points
from tourney_math.blinds import MAX_STACK, smallest_chip
from tourney_math.errors import InvalidInput
from tourney_math.formula import compile_formula

# A final keeps the usual night's tables and payouts, but nothing is bought in it.
SETTINGS = {
    "buy_in": 0,
    "fee": 0,
    "bounty": 0,
    "jackpot": 0,
    "rebuy": None,
    "addon": None,
    "reentry": False,
    "counts": False,
}
BELOW_ZERO = "Points below zero count as none."
STACK_FACTS = ("points", "rank", "players", "wins", "nights", "knockouts")
MOST_NAMED = 10
LONGEST_LEAD = 10  # the leader's stack, as a multiple of the least that anyone gets


def eligible(table: Sequence[Standing]) -> list[Standing]:
    """Return the standings without those who played too few nights or were forgotten."""
    return [x for x in table if not x.nights_short and not forgotten(x)]


def forgotten(standing: Standing) -> bool:
    return not standing.player.account and is_forgotten(standing.player.name)


def passed_over(table: Sequence[Standing], down_to: Standing) -> list[str]:
    """Name any who stand as high as this one and cannot have a place, and say why."""
    above = [standing for standing in table if standing.rank <= down_to.rank]
    lines = []
    if gone := [standing for standing in above if forgotten(standing)]:
        lines.append(f"Passed over, as forgotten: {named(gone)}.")
    if short := [x for x in above if x.nights_short and not forgotten(x)]:
        needed = count(len(short[0].scores) + short[0].nights_short, "night")
        lines.append(f"Passed over, with fewer than {needed} played: {named(short)}.")
    return lines


def best(table: Sequence[Standing], places: int) -> list[Standing]:
    """Return the first so many of a table, and any whom no tie-break parts from the last."""
    cut = table[:places][-1].rank
    return [standing for standing in table if standing.rank <= cut]


def plan_stacks(qualifiers: Sequence[Standing], base: int, per_point: float | None) -> Stacks:
    """Settle how points become chips. By default the leader gets up to twice the base."""
    most = max(qualifiers[0].points, 0)
    if per_point is None:
        if not base:
            raise Refusal("With a base of 0, say what a point is worth.", "per_point: 100")
        rates = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
        per_point = max((rate for rate in rates if 0 < rate * most <= base), default=1)
    stacks = Stacks(base=base, per_point=per_point)
    if not base and not per_point * most:
        raise Refusal("That gives nobody any chips.", "base: 10k per_point: 100")
    if stacks.of(most) > MAX_STACK:
        raise Refusal(
            f"That gives the leader {stacks.of(most):,} chips, and the limit is {MAX_STACK:,}.",
            "base: 10k per_point: 100",
        )
    stacks.least = stacks.of(most) // LONGEST_LEAD
    return _in_chips(stacks, [each.points for each in qualifiers])


def plan_by_formula(qualifiers: Sequence[Standing], formula: str) -> Stacks:
    """Settle stacks by a league's own formula, or refuse if it gives a qualifier none."""
    stacks = Stacks(base=0, per_point=0, formula=formula, players=len(qualifiers))
    chips_for, given = compile_formula(formula, STACK_FACTS), []
    example = "stacks: 15000 + 500 * (players - rank)"
    facts = _stack_facts(stacks, qualifiers)
    for player in (standing.player for standing in qualifiers):
        try:
            given.append(chips := _whole(chips_for(facts[player.id])))
        except InvalidInput as why:
            raise Refusal(f"That formula fails for {player.name}: {why}.", example) from None
        if not 1 <= chips <= MAX_STACK:
            limits = f"A stack is 1 to {MAX_STACK:,}."
            raise Refusal(f"That gives {player.name} {chips:,} chips. {limits}", example)
    stacks.least = min(given)
    return stacks


def stacks_due(stacks: Stacks, table: Sequence[Standing], players: Iterable[int]) -> dict[int, int]:
    """Return these players' stacks. Where a formula gives none, it is the least that it gave."""
    if not stacks.formula:
        earned = {standing.player.id: standing.points for standing in table}
        return {player: stacks.of(earned.get(player, 0)) for player in players}
    chips_for, facts = compile_formula(stacks.formula, STACK_FACTS), _stack_facts(stacks, table)

    def due(player: int) -> int:
        try:
            chips = _whole(chips_for(facts[player])) if player in facts else 0
        except InvalidInput:
            chips = 0
        return chips if 1 <= chips <= MAX_STACK else stacks.least

    return {player: due(player) for player in players}


def _stack_facts(stacks: Stacks, table: Sequence[Standing]) -> dict[int, Mapping[str, float]]:
    """Return what a formula reads of each player. Any who did not qualify ranks as the last."""
    ranks: dict[int, int] = {}
    for place, standing in enumerate(eligible(table)[: stacks.players], 1):
        ranks.setdefault(standing.rank, place)
    return {
        x.player.id: {
            "points": x.points,
            "rank": stacks.players if x.nights_short else ranks.get(x.rank, stacks.players),
            "players": stacks.players,
            "wins": x.wins,
            "nights": len(x.scores),
            "knockouts": x.knockouts,
        }
        for x in table
    }


def _whole(chips: float) -> int:
    return int(round(chips, 6) + 0.5)


def _in_chips(stacks: Stacks, scores: Sequence[float]) -> Stacks:
    """Round to the usual chip, or to a home set's smallest if that tells more players apart."""
    average = fmean(map(stacks.of, scores))
    if average >= 1000:
        at_home = 25
    elif average >= 100:
        at_home = 5
    else:
        at_home = 1
    chips = (max(smallest_chip(average), at_home), at_home)
    choices = [stacks.model_copy(update={"smallest_chip": chip}) for chip in chips]
    return max(choices, key=lambda choice: len(set(map(choice.of, scores))))


def give_stacks(t: Tournament, table: Sequence[Standing], players: Iterable[int]) -> None:
    """Give each of these entrants of a final the stack for their points, unless they have one."""
    assert t.final
    for player, chips in stacks_due(t.final.stacks, table, players).items():
        t.entries[player].chips = t.entries[player].chips or chips


def tie_at_the_cut(table: Sequence[Standing], places: int) -> list[str]:
    """Explain who has the last of so many places, if points alone do not say."""
    chosen = best(table, places)
    last, lines = chosen[-1], []
    score = points(last.points)
    if len(chosen) > places:
        level = [each for each in chosen if each.rank == last.rank]
        lines.append(
            f"{named(level)} are level on {score} and on every finish, so they each have a "
            "place. If you settle it another way, use /tourney remove."
        )
    if missed := [x for x in table[len(chosen) :] if round(x.points, 6) == round(last.points, 6)]:
        lines.append(
            f"{tag(last.player.id)} is level with {named(missed)} on {score}, and has the place "
            f"{_tie_break(last, missed[0])}. {TIEBREAK}"
        )
    return lines


def places_free(t: Tournament) -> int:
    return max(t.final.top - len(t.entries), 0) if t.final else 0


def require_final(action: Action) -> Final:
    """Refuse unless a director is acting on a final that is live."""
    action.require("replace a qualifier", "signup", "running")
    if not action.tournament.final:
        name = action.tournament.rules.name
        raise Refusal(f"{name} is not a season's final.", "/league final top: 6")
    return action.tournament.final


def replace(action: Action, table: Sequence[Standing], who: str) -> None:
    """Take a qualifier out of the final, and bring in the next in line."""
    final, t = require_final(action), action.tournament
    entry = action.playing(who)
    if t.dealt or entry.player in t.stacks_won():
        raise Refusal(f"{action.name(entry)} has played, and so cannot be replaced.", "/bust")
    if len(t.entries) > final.top:
        entries.remove(action, who)
        action.say(f"Nobody comes in, as all {final.top} places are still taken.")
        return
    line = _in_line(t, table)
    entries.withdraw(action, entry, "drops out", settle=False)
    action.lines[0] = action.summary  # without the count of players, which is about to change
    _bring_in(action, table, line)
    action.summary = f"{tag(entry.player)} is replaced."


def fill_place(action: Action, table: Sequence[Standing], entered: int) -> None:
    """Give a free place to the next in line, if as many are `entered` as the director saw."""
    require_final(action)
    t = action.tournament
    if entered != len(t.entries) or not places_free(t):
        raise Refusal("The field has changed since that was shown.", "/tourney status")
    _bring_in(action, table, _in_line(t, table))


def _in_line(t: Tournament, table: Sequence[Standing]) -> list[Standing]:
    """Return those who have not had a place, best first, or refuse if none can take one."""
    assert t.final
    had_a_place = {*t.entries, *t.final.dropped_out}
    line = [standing for standing in table if standing.player.id not in had_a_place]
    if eligible(line):
        return line
    raise Refusal(
        "Nobody in the standings is left to come in. /tourney remove takes a player out, "
        "and /tourney add enters anyone."
    )


def _bring_in(action: Action, table: Sequence[Standing], line: Sequence[Standing]) -> None:
    t, coming = action.tournament, best(eligible(line), 1)
    assert t.final
    ahead = [standing for standing in eligible(table) if standing.rank < coming[0].rank]
    t.final.reach = max(t.final.reach, len(ahead) + 1)
    entries.guard_prizes(action, f"Enter {named(coming)}?")
    admitted = [entries.admit(action, standing.player) for standing in coming]
    floor.require_room(t, len(t.left))
    give_stacks(t, table, [entry.player for entry in admitted])
    action.summary = f"The place goes to {named(coming)}."
    for standing in coming:
        player = standing.player.id
        action.say(
            f"{tag(player)} comes in from {ordinal(standing.rank)} with "
            f"{points(standing.points)}, and starts with {t.entries[player].chips:,} chips."
        )
        if standing.points < 0 and not t.final.stacks.formula:
            action.say(BELOW_ZERO)
        if t.status == "signup":  # during play, being seated pings them
            action.getting_up.append(player)
    action.lines += tie_at_the_cut(eligible(line), 1)
    action.lines += passed_over(line, coming[-1])
    if t.status == "running":
        entries.seat_late(action, admitted)


def _tie_break(ahead: Standing, behind: Standing) -> str:
    """Name the best place that one player took more often than the other."""
    place = next(p for p in ahead.places if ahead.places.count(p) != behind.places.count(p))
    what = "wins" if place == 1 else f"{ordinal(place)} places"
    return f"on {what}, {ahead.places.count(place)} to {behind.places.count(place)}"


def named(standings: Sequence[Standing]) -> str:
    """List these players' tags, or the first few of them."""
    return listed_first([tag(standing.player.id) for standing in standings], MOST_NAMED)
