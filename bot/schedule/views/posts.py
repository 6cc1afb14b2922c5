"""What the channel sees of a scheduled night: its one post, and the notices that ping."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.players.rules.house import House
from bot.players.rules.names import Namesakes, labels
from bot.players.views.namesakes import question
from bot.reports.report import Block, Button, Heading, Moment, Report
from bot.reports.tags import tag
from bot.schedule.rules.night import ScheduledNight
from bot.schedule.rules.repeats import week_of_month
from bot.schedule.views.presses import GiveAnswer, NightSettings, OpenNight
from bot.tournament.rules import books
from bot.tournament.rules.settings import Rules
from bot.words import count, listed_first, money, ordinal

MOST_NAMED = 20  # in a notice; the night's own post has everyone

_ENDINGS = {
    "opened": "The game has been opened.",
    "cancelled": "Cancelled.",
    "missed": "Its time has passed, and it was not opened.",
}


@dataclass(frozen=True)
class Notice:
    """A post, and the players whom it pings."""

    report: Report
    pings: Sequence[int]


def panel(
    night: ScheduledNight, names: Mapping[int, str], pairs: Sequence[Namesakes], house: House
) -> Report:
    """Build the night's own post, which every answer edits, with any question of who is who."""
    shown = _lists(night, names, house)
    pair = next((pair for pair in pairs if pair.member.id in night.answers), None)
    if not pair or night.status != "upcoming":
        return shown
    asked = question(pair, labels([pair.member, pair.guest]).__getitem__)
    return replace(
        shown, blocks=[*shown.blocks, *asked.blocks], controls=[*shown.controls, *asked.controls]
    )


def _lists(night: ScheduledNight, names: Mapping[int, str], house: House) -> Report:
    blocks: list[Block] = [Moment(night.starts)]
    if night.status == "cancelled":
        return Report(night.name, _ENDINGS[night.status], blocks)
    if night.status != "opened":  # the panel has them from then on
        cash = f"Cash game, {money(night.rules.buy_in, house.currency)} buy-in."
        blocks.append(cash if night.cash else stakes(night.rules, house.currency))
    if night.repeat != "none":
        blocks.append(_repeats(night, house))
    if night.note:
        blocks.append(night.note)
    waiting = [f"{ordinal(n)} {names[player]}" for n, player in enumerate(night.waitlist, 1)]
    lists = {
        "In": [names[player] for player in night.seated],
        "Waitlist": waiting,
        "Maybe": [names[player] for player in night.who_said("maybe")],
        "Out": [names[player] for player in night.who_said("out")],
    }
    for heading, players in lists.items():
        if players:
            blocks += [Heading(f"{heading} ({len(players)})"), ", ".join(players)]
    if night.status == "opened":
        return Report(night.name, _ENDINGS[night.status], [*blocks, *_uncapped(night, names)])
    directors = [OpenNight(night.id).button("Open"), NightSettings(night.id).button("Settings")]
    if night.status == "missed":
        note = "A director can still tap Open, or give it a new time in Settings."
        return Report(night.name, _ENDINGS[night.status], blocks, [note], [directors])
    notes = ["The time is in your own time zone. A director taps Open on the night."]
    if len(night.seated) == night.seats:
        notes.insert(0, "In joins the waitlist, and a freed seat goes to the first on it.")
    return Report(night.name, headcount(night), blocks, notes, [_answers(night), directors])


def stakes(rules: Rules, currency: str) -> str:
    """Say all that a player may pay: `$20 buy-in + $5 bounty for 10,000 chips. Rebuy $20.`"""
    prices = books.entry_prices(rules)
    entry = " + ".join(f"{money(cents, currency)} {what}" for what, cents in prices.items())
    terms = [f"{entry or 'Free'} for {rules.chips:,} chips."]
    rebuy = None if rules.rebuy is None else books.rebuy_price(rules)
    for what, price in (("Rebuy", rebuy), ("Add-on", rules.addon)):
        if price is not None:
            terms.append(f"{what} {money(price, currency) if price else 'free'}.")
    if rules.reentry:
        terms.append("Re-entry allowed.")
    if rules.from_pot:
        terms.append(f"{money(rules.from_pot, currency)} from the season pot.")
    if rules.added:
        terms.append(f"{money(rules.added, currency)} added.")
    return " ".join(terms)


def _repeats(night: ScheduledNight, house: House) -> str:
    if night.repeat != "monthly":
        return f"Repeats {night.repeat}."
    first = house.local(night.first_start or night.starts)
    week = ["first", "second", "third", "fourth", "last"][week_of_month(first)]
    return f"Repeats on the {week} {first:%A} of each month."


def stopped(night: ScheduledNight) -> Report:
    return Report(
        lead=f"{night.name} has stopped repeating, as nobody opened the last two.",
        blocks=["A director can start it again from /poker."],
    )


def _uncapped(night: ScheduledNight, names: Mapping[int, str]) -> list[str]:
    """Say that opening ended the cap, in words that stay true whatever the tournament does."""
    if not night.cap:
        return []
    line = f"The cap of {night.cap} no longer applies."
    if not night.waitlist:
        return [line]
    waiting = listed_first([names[player] for player in night.waitlist], MOST_NAMED)
    return [f"{line} Left waiting at the opening, in order: {waiting}."]


def headcount(night: ScheduledNight) -> str:
    """Say how full the night is: `7 in, 2 seats left`."""
    seated = len(night.seated)
    if night.waitlist:
        return f"Full: {seated} in, {len(night.waitlist)} waiting"
    if seated == night.seats:
        return f"Full: {seated} in"
    taken = f"{seated} in" if seated else "Nobody is in yet"
    return f"{taken}, {count(night.seats - seated, 'seat')} left" if night.cap else taken


def reminder(night: ScheduledNight) -> Notice:
    blocks: list[Block] = [Moment(night.starts)]
    if night.note:
        blocks.append(night.note)
    blocks.append(f"{headcount(night)}.")
    if night.waitlist:
        blocks.append(f"Still without a seat: {_named(night.waitlist)}.")
    if maybes := night.who_said("maybe"):
        blocks.append(f"Yet to decide: {_named(maybes)}.")
    lead = f"Reminder: {night.name} is coming up."
    return Notice(Report(lead=lead, blocks=blocks, controls=[_answers(night)]), night.interested)


def moved(night: ScheduledNight) -> Notice:
    blocks: list[Block] = [Moment(night.starts), "Your answer stands unless you change it."]
    lead = f"{night.name} has a new time."
    return Notice(Report(lead=lead, blocks=blocks, controls=[_answers(night)]), night.interested)


def cancelled(night: ScheduledNight) -> Notice:
    report = Report(lead=f"{night.name} is cancelled.", blocks=[Moment(night.starts)])
    return Notice(report, night.interested)


def namesake(night: ScheduledNight, pairs: Sequence[Namesakes]) -> Notice:
    """Ask the directors about the first of these namesakes. The night's post has the rest."""
    asked = question(pairs[0], tag)
    blocks = list(asked.blocks)
    if len(pairs) > 1:
        blocks.append(f"After that, its post asks about {count(len(pairs) - 1, 'more name')}.")
    return Notice(replace(asked, lead=f"Who is who at {night.name}?", blocks=blocks), [])


def given_seats(night: ScheduledNight, players: Sequence[int], guests: Sequence[int]) -> Notice:
    have = "has a seat" if len(players) == 1 else "have seats"
    lead = f"{_named(players)} now {have} at {night.name}."
    blocks: list[Block] = [Moment(night.starts), *_to_be_told(guests)]
    if len(guests) == len(players):  # nobody whom it is about can tap a button
        return Notice(Report(lead=lead, blocks=blocks), players)
    blocks.insert(1, "If you can't come, tap Out to pass it on.")
    return Notice(Report(lead=lead, blocks=blocks, controls=[_answers(night)]), players)


def lost_seats(night: ScheduledNight, players: Sequence[int], guests: Sequence[int]) -> Notice:
    are = "is" if len(players) == 1 else "are"
    lead = f"{night.name} has {night.seats} seats, so {_named(players)} {are} now on the waitlist."
    return Notice(Report(lead=lead, blocks=[Moment(night.starts), *_to_be_told(guests)]), players)


def _to_be_told(guests: Sequence[int]) -> list[str]:
    """Ask in the channel, since whoever moved a seat may be no director."""
    return [f"I can't ping guests. Can a director tell {_named(guests)}?"] if guests else []


def _named(players: Sequence[int]) -> str:
    return listed_first([tag(player) for player in players], MOST_NAMED)


def _answers(night: ScheduledNight) -> list[Button]:
    return [
        GiveAnswer(night.id, "in").button("In", "go"),
        GiveAnswer(night.id, "maybe").button("Maybe"),
        GiveAnswer(night.id, "out").button("Out"),
    ]
