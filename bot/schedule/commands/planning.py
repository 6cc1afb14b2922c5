"""/schedule: the week before a night."""

from typing import Annotated, Any

import discord
from discord import app_commands

from bot.messaging.asking import begin, request_of
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.messaging.suggestions import Pairs, in_a_list, suggesting
from bot.messaging.uploads import mentioned
from bot.parsing.left_out import LeftOut
from bot.parsing.names import read_names
from bot.players.commands.suggestions import players as known_players
from bot.players.service.setup import check_director
from bot.review.buttons import reviewing
from bot.review.draft import Draft
from bot.schedule import buttons
from bot.schedule.buttons import conclude
from bot.schedule.rules.details import Details, says_now
from bot.schedule.rules.night import Choice
from bot.schedule.rules.repeats import Repeat
from bot.schedule.service import answering, planning
from bot.tournament.commands.suggestions import like as past_nights
from bot.tournament.options import EDIT_OPTIONS, EXTRA_OPTIONS
from bot.tournament.rules.settings import SETTINGS, read_rules

group = app_commands.Group(name="schedule", description="Plan nights ahead, and see who is in")


@suggesting
async def upcoming(interaction: Interaction) -> Pairs:
    labels = await planning.labelled(request_of(interaction))
    return [(label, f"#{id}") for id, label in labels.items()]


@suggesting
async def unopened(interaction: Interaction) -> Pairs:
    labels = await planning.labelled(request_of(interaction), or_missed=True)
    return [(label, f"#{id}") for id, label in labels.items()]


_OR_NEXT = "Another night than this channel's next"
_WHEN = "In this server's time zone: Friday 7:30pm, or 9 Jan 19:30"
Cap = Annotated[int | None, "The most players; any more join a waitlist. 0 for no cap"]
Like = Annotated[str | None, "A past night whose settings it will take", past_nights]
Repeats = Annotated[Repeat | None, "Announce the next one by itself; monthly keeps the weekday"]
Which = Annotated[str | None, "Which night, if this channel has several", unopened]


@command(group)
async def add(
    interaction: Interaction,
    name: Annotated[str, "Such as Friday poker"],
    when: Annotated[str, f"{_WHEN}; now opens sign-up at once"],
    buy_in: Annotated[str | None, SETTINGS["buy_in"].help] = None,
    repeat: Repeats = None,
    cap: Cap = None,
    note: Annotated[str | None, "Where it is, or what to bring"] = None,
    role: Annotated[discord.Role | None, "A role to ping when it is announced"] = None,
    like: Like = None,
    cash: Annotated[bool, "A cash game, with buy_in as its usual buy-in"] = False,
) -> None:
    """Announce a night, with the buttons In, Maybe and Out"""
    request = await begin(interaction)
    typed = Details(name, when, cap, note, like, repeat, buy_in, cash)
    asides = []
    if role and not (role.mentionable or interaction.app_permissions.mention_everyone):
        asides.append(
            f"Discord does not let me ping {role.name}, so tell them yourself. For next time, "
            "turn on “Allow anyone to @mention this role” in its settings."
        )
    role_id = role.id if role else None
    if says_now(when):
        opened = await planning.open_now(request, typed, role_id)
        opened.action.asides += asides
        await buttons.conclude_opening(interaction, opened)
    else:
        await conclude(interaction, await planning.add(request, typed, role_id), asides)


@command(group, name="list")
async def list_nights(interaction: Interaction) -> None:
    """This channel's upcoming nights, and your answers"""
    await reply(interaction, await planning.listing(await begin(interaction)))


@command(group)
async def edit(
    interaction: Interaction,
    night: Which = None,
    name: Annotated[str | None, "A new name"] = None,
    when: Annotated[str | None, _WHEN] = None,
    cap: Cap = None,
    note: Annotated[str | None, "A new note, or none"] = None,
    like: Like = None,
    repeat: Repeats = None,
) -> None:
    """Change a night; a new time pings those who are In or Maybe"""
    typed = Details(name, when, cap, note, like, repeat)
    await conclude(interaction, await planning.edit(await begin(interaction), night, typed))


@command(group, more=EDIT_OPTIONS)
async def settings(interaction: Interaction, night: Which = None, **typed: Any) -> None:
    """Change the stakes and rules that a night will open with"""
    await _change_rules(interaction, night, typed)


@command(group, more=EXTRA_OPTIONS)
async def extras(interaction: Interaction, night: Which = None, **typed: Any) -> None:
    """Change a night's added money, jackpot, and how its bounties work"""
    await _change_rules(interaction, night, typed)


async def _change_rules(interaction: Interaction, night: str | None, typed: dict[str, Any]) -> None:
    request, left_out = await begin(interaction), LeftOut()
    outcome = await planning.change_rules(request, night, read_rules(typed, left_out))
    await conclude(interaction, outcome, left_out.lines())


@command(group)
async def cancel(interaction: Interaction, night: Which = None) -> None:
    """Call a night off, and tell those who are In or Maybe"""
    await conclude(interaction, await planning.cancel(await begin(interaction), night))


@command(group, name="open")
async def open_night(
    interaction: Interaction, night: Annotated[str | None, _OR_NEXT, unopened] = None
) -> None:
    """Start the night's game, with those who are In"""
    await buttons.open_night(interaction, await begin(interaction), night)


@command(group)
async def answer(
    interaction: Interaction,
    players: Annotated[str, "Names or mentions: Al, Bea, @Cy", in_a_list(known_players)],
    answer: Annotated[Choice, "Their answer; in, if left out"] = "in",
    night: Annotated[str | None, _OR_NEXT, upcoming] = None,
) -> None:
    """Answer for guests, or for members who told you"""
    request = await begin(interaction)
    await check_director(request, "answer for others")
    left_out = LeftOut()
    names = read_names(players, left_out=left_out)
    nicknames = await mentioned(interaction, names)

    async def attempt(asked: Interaction, draft: Draft) -> None:
        outcome = await answering.answer_for(
            request_of(asked), draft, night, names, nicknames, answer, left_out.lines()
        )
        await conclude(asked, outcome)

    await reviewing(interaction, "answer for others", attempt)
