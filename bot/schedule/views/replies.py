"""What only the one who asked sees."""

from collections.abc import Collection, Mapping, Sequence

from bot.parsing.moments import written
from bot.players.rules.house import House
from bot.reports.press import OpenForm
from bot.reports.report import Block, Example, Heading, Moment, Report
from bot.schedule.rules.night import ScheduledNight
from bot.schedule.views.posts import headcount
from bot.schedule.views.presses import CancelNight, OpenNight, Skip, StopRepeating
from bot.tournament.rules.settings import GROUPS
from bot.words import listed, ordinal

# The night's name is changed with its time, which leaves that group only the league's setting.
TITLES = {group: group.capitalize() for group in GROUPS} | {"name": "League"}


def label(night: ScheduledNight, house: House) -> str:
    """Name a night among others of its name: `Poker, Fri 9 Jan 19:30 #3`."""
    local = house.local(night.starts)
    missed = ", not opened" if night.status == "missed" else ""
    return f"{night.name}, {local:%a} {local.day} {local:%b %H:%M}{missed} #{night.id}"


def reading(night: ScheduledNight, house: House) -> list[Block]:
    """Show how the time was read, and whether a reminder will go out."""
    blocks: list[Block] = [
        f"I read the time as {written(house.local(night.starts))} ({house.timezone})."
    ]
    if night.remind_at:
        blocks.append("Those who are In or Maybe get a reminder 24 hours before.")
    else:
        blocks.append("That is within 24 hours, so there is no reminder.")
    if house.timezone == "UTC" and not house.zone_chosen:
        blocks += [
            "If UTC is not your time zone, set yours, then give the time again in /schedule edit:",
            Example("/setup timezone: Europe/London"),
        ]
    return blocks


def settings_menu(night: ScheduledNight) -> Report:
    """Offer a director all that can be done to a night before it opens."""
    endings = [CancelNight(night.id).button("Cancel night")]
    if night.repeat != "none":
        endings[:0] = [
            Skip(night.id).button("Skip once"),
            StopRepeating(night.id).button("Stop repeating"),
        ]
    own = [
        OpenForm("night-edit", night.id).button("Name and time"),
        OpenForm("night-answers", night.id).button("Answer for guests"),
    ]
    groups = [OpenForm(f"night-{group}", night.id).button(title) for group, title in TITLES.items()]
    rows = [groups[:3], groups[3:]]
    if night.cash:
        rows = [[OpenForm("night-buy-in", night.id).button("Buy-in")]]
    return Report(
        lead=f"Change {night.name}",
        blocks=[Moment(night.starts)],
        controls=[*rows, own, endings],
    )


def standing(night: ScheduledNight, player: int) -> str:
    """Say where a player stands, in words that follow `You are`."""
    if player in night.waitlist:
        return f"{ordinal(night.waitlist.index(player) + 1)} on the waitlist"
    return {"in": "in", "maybe": "a maybe", "out": "out"}[night.answers[player].choice]


def own_answer(night: ScheduledNight, player: int, *, seat_passed_on: bool) -> Report:
    blocks: list[Block] = [Moment(night.starts)]
    if seat_passed_on:
        blocks.append("Your seat has gone to the first on the waitlist.")
    if player in night.waitlist:
        blocks.append("It is full. I will ping you if you get a seat.")
    if night.answers[player].choice == "maybe":
        blocks.append("Maybe does not hold a seat.")
    return Report(lead=f"You are {standing(night, player)} for {night.name}.", blocks=blocks)


def answered_for(
    night: ScheduledNight, players: Sequence[int], new: Sequence[int], names: Mapping[int, str]
) -> Report:
    """Tell a director where each of those players stands. `new` have just been made guests."""
    blocks: list[Block] = [Moment(night.starts)]
    blocks += [f"{names[player]} is {standing(night, player)}." for player in players]
    if new:
        blocks.append(f"New to this server: {listed(names[player] for player in new)}.")
    return Report(lead=f"{night.name}. {headcount(night)}.", blocks=blocks)


def not_pinged(guests: Sequence[int], names: Mapping[int, str]) -> list[Block]:
    """Tell a director which guests must hear of a change from them."""
    if not guests:
        return []
    return [f"I can't ping guests, so tell {listed(names[guest] for guest in guests)} yourself."]


def left_behind(night: ScheduledNight, names: Mapping[int, str]) -> list[str]:
    """Tell the director who opened a night of those who were not entered."""
    waiting = "on the waitlist, in order" if len(night.waitlist) > 1 else "on the waitlist"
    lists = {waiting: night.waitlist, "a maybe": night.who_said("maybe")}
    lines = [
        f"Not entered, as {why}: {listed(names[player] for player in players)}."
        for why, players in lists.items()
        if players
    ]
    if night.cap:
        way_in = "Buy in" if night.cash else "Join"
        lines.append(
            f"The cap of {night.cap} no longer applies: anyone can tap {way_in} on the panel, "
            "and a freed seat is not passed on."
        )
    return lines


def not_tonight(night: ScheduledNight, live: str, for_tonight: str) -> list[Block]:
    """Say which night a command has found, and what reaches the one that is live."""
    return [
        f"This is about {night.name}, which is scheduled for:",
        Moment(night.starts),
        f"{live} is live in this channel, and is not on the schedule. For that, use:",
        Example(for_tonight),
    ]


def open_instead(night: ScheduledNight) -> Report:
    """Ask a director who creates a tournament whether they meant to open this night."""
    return Report(
        lead=f"{night.name} is scheduled here, and only Open enters those who are In. "
        f"Create an empty {'cash game' if night.cash else 'tournament'} instead?",
        blocks=[Moment(night.starts)],
        controls=[[OpenNight(night.id).button(f"Open {night.name}", "go")]],
    )


def taken_for_the_final(
    night: ScheduledNight, qualifiers: Collection[int], names: Mapping[int, str]
) -> list[Block]:
    """Tell a director who opens the final what becomes of the night that is scheduled."""
    blocks: list[Block] = [
        f"{night.name} is scheduled here, and the final takes its place:",
        Moment(night.starts),
        "Its answers end, and only the qualifiers are entered. If it is another night, play that "
        "first, or open the final in another channel.",
    ]
    if absent := [names[player] for player in night.who_said("out") if player in qualifiers]:
        blocks.append(
            f"Qualified, but said Out: {listed(absent)}. /league replace then passes a place on."
        )
    return blocks


def not_the_final() -> list[Block]:
    """Warn a director who opens what sounds like the final that this is not the way."""
    return [
        "Open makes an ordinary night, with no season pot. For the season's final, use:",
        Example("/league final top: 6"),
    ]


def upcoming_list(nights: Sequence[ScheduledNight], reader: int | None) -> Report:
    """List a channel's nights, with the reader's own answer to each."""
    if not nights:
        return Report(
            lead="No night is scheduled in this channel.",
            blocks=["A director can add one:", Example("/schedule add name: Poker when: Fri 7pm")],
        )
    blocks: list[Block] = []
    for night in nights:
        line = f"{headcount(night)}."
        if reader is not None and reader in night.answers:
            line += f" You are {standing(night, reader)}."
        blocks += [Heading(f"{night.name} #{night.id}"), Moment(night.starts), line]
    return Report("Upcoming nights", blocks=blocks, notes=["Times are in your own time zone."])
