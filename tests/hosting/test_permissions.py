"""Who may use each command, button and form. A new one needs a row, or a place in READ_ONLY.

Every row starts from the night that `open_format_1` describes.
"""

from collections.abc import Callable
from dataclasses import dataclass

import pytest

from bot.demo.server import buttons_of, message_of, text_of
from bot.ledger.rules.paying import seal
from tests.helpers import dump, enter, open_format_1, panel, press, refused, submit
from tests.hosting.surface import button_verbs, slash_commands

STRANGER = "Sam"  # on the server, but not in the tournament
PLAYER = "Al"  # still in, at table 2
DIRECTOR = "Dee"  # has the director role, and does not play
MANAGER = "Dana"  # has Manage Server

ANYONE = (STRANGER, PLAYER, DIRECTOR)
PLAYER_OR_DIRECTOR = (PLAYER, DIRECTOR)


@dataclass(frozen=True)
class Action:
    name: str
    do: Callable  # takes the server and a member's name


def command(name, /, **options):
    return Action(f"/{name}", lambda server, who: enter(server, name, who, **options))


def button(custom_id, choose=None):
    verb = custom_id.split(":")[0]
    return Action(verb, lambda server, who: press(server, custom_id, who, choose=choose))


def form(custom_id, **typed):
    verb = custom_id.split(":")[0]
    return Action(verb, lambda server, who: submit(server, custom_id, who, **typed))


def offered(verb, by, choice=None):
    """Press what that command offers the manager, whose id cannot be known beforehand."""

    async def do(server, who):
        rows = message_of(await server.run(by, MANAGER)).message.components
        item = next(x for row in rows for x in row.children if x.custom_id.startswith(verb))
        choose = [o.value for o in item.options if choice in o.label] if choice else None
        return await press(server, item.custom_id, who, choose=choose)

    return Action(verb, do)


async def set_currency(server, who):
    # Discord hides /setup from most members, but a server can choose to show it to them.
    [setup] = [each for each in await server.env.bot.tree.fetch_commands() if each.name == "setup"]
    server.guild.set_command_permissions(setup, {server.member(who): True})
    return await server.run("setup", who, currency="$")


def link_cy(server, who):
    return server.run("player link", who, player="Cy", member=server.member("Cyrus"))


async def turn_screen_on(server, who):
    server.env.bot.settings = server.settings.model_copy(update={"screen": "127.0.0.1:8080"})
    return await server.run("clock show", who)


async def raise_question(server, who):
    """Make the guest Cy a namesake of a member who has never played."""
    await server.run("player link", who, player="Cy", member=server.member("Cy"))
    await server.run("player split", who, player="Cy")


def use_blinds(server, who):
    return server.tap("Use for this tournament", who=who)


def continue_elsewhere(server, who):
    return server.member(who).slash(server.guild.create_text_channel(who), "tourney continue")


async def confirm_finish(server, who):
    """A yes counts only for the one who was asked, and only while they are a director."""
    asked = await press(server, "finish:2", who)
    if "Yes, finish" not in buttons_of(asked):
        return asked
    yes = message_of(asked).message.components[0].children[0].custom_id
    await refused(server, press(server, yes, MANAGER), "expired")
    return await press(server, yes, who)


async def cancel_night(server, who):
    answer = await server.run("tourney cancel", who)
    if "Yes, cancel it" in buttons_of(answer):
        return await server.tap("Yes, cancel it", answer, who)
    return answer


async def end_season(server, who):
    answer = await server.run("league end", who)
    if "Yes, end it" in buttons_of(answer):  # a counting night is in play
        return await server.tap("Yes, end it", answer, who)
    return answer


async def pay_al(server, who):
    answer = await server.run("league pay", who, amount="1", player="Al")
    if "Yes, pay it" in buttons_of(answer):
        return await server.tap("Yes, pay it", answer, who)
    return answer


async def record_unposted(server, who):
    shown = await server.run("league record", who, order="Al, Bea", date="2025-11-20")
    return await server.tap("Save", await server.tap("Don't post", shown, who), who)


async def add_a_winner(server, who):
    answer = await server.run("league night", who, night="2025-12-19", player="Gus", place=1)
    if "Yes, add" in buttons_of(answer):
        return await server.tap("Yes, add", answer, who)
    return answer


async def bea_joins(server, who):
    await server.run("clock pause", DIRECTOR)  # which makes the director player 8
    return await server.run("tourney join", "Bea")


def enter_al(server, who):
    return server.run("tourney add", who, players=server.member("Al").mention)


@dataclass(frozen=True)
class Row:
    """`after` is what the manager does first. `why` is in the refusal that the others get."""

    action: Action
    allowed: tuple = (DIRECTOR,)
    after: tuple = ()
    why: str = "Only a director"
    only_asks: bool = False  # it stores nothing, but opens a form or buttons that do
    only_says: str = ""  # it stores nothing, and answers with this


NO_NIGHT = (Action("/tourney cancel", cancel_night),)
NEW_NIGHT = (*NO_NIGHT, command("tourney create", name="Next"))  # tournament 3
SIGNED_UP = (*NEW_NIGHT, Action("/tourney add", enter_al), command("tourney add", players="Bea"))
NO_SEASON = (Action("/league end", end_season),)
NEXT_SEASON = (*NO_SEASON, command("league start", name="Summer"))
FED = (
    command("league edit", hold_back="5"),
    command("league record", order="Al, Bea", date="2025-11-21", buy_in="20", prizes="30"),
)
ADJUSTED = (command("league adjust", points="Al 5"),)  # import 2
FINAL = (*NO_NIGHT, command("league final", top=2))  # tournament 3
TARGETED = (command("league edit", target="leader", target_points="5"),)
WITH_DUES = (command("league edit", dues="15"),)
PLACE_FREE = (*FINAL, command("tourney remove", player="Al"))
CLOSED = (command("tourney close"),)
REMOVED = (command("league night", night="2025-12-19", remove=True),)
UNPOSTED = (Action("/league record", record_unposted),)
PAUSED = (command("clock pause"),)
EXTRAS = (command("tourney edit", addon="10", reentry=True),)
BOUNTY = (
    *SIGNED_UP,
    command("tourney edit", bounty="5"),
    command("tourney extras", optional_bounty=True),
)
UNEVEN = (command("table move", player="Cy", table=2),)  # step 7: table 2 must send a player
UNEVEN_BY_LOT = (command("tourney edit", mover="random"), *UNEVEN)
TABLE_1_SENDS = (command("table move", player="Di", table=1),)
DI_CHOOSES = (*UNEVEN, button("big-blind:2:7:5"))  # a seat at table 1
CY_CHOOSES = (*TABLE_1_SENDS, button("big-blind:2:7:4"))  # a seat at table 2
FINISHED = (command("bust", player="Al", also="Di, Cy"),)

SHARES = "Al 50, Bea 40, Cy 30, Di 20"
STACKS = {"stacks": SHARES, "prizes": "85 / 55", "play_for": "", "round_to": ""}
PROPOSED = (command("deal", amounts=SHARES),)  # step 7
VOTING = (*PROPOSED, button("poll:2:7:agreed"))  # step 8
DEALT = (form("stacks:2", **STACKS), button("record:2:7:icm"))

ROSTER = ("roster.csv", b"player\nGus\nHana")
RESULTS = ("results.csv", b"date,player,place\n2025-11-20,Al,1\n2025-11-20,Bea,2")
BLINDS = (command("blinds", players=6, chips="10000", hours="3"),)
MERGED = (command("player merge", player="Dana", into="Cy"),)
NAMESAKES = (Action("/player link", raise_question),)  # the member is player 8
SCREEN_ON = (Action("the screen", turn_screen_on),)

PAID = (command("cashbox", paid="Al"),)
SETTLING = (*FINISHED, command("settle"))

ROWS = [
    Row(Action("/setup", set_currency), (MANAGER,), why="Manage Server"),
    Row(button("more"), only_asks=True),
    Row(button("open-form:server"), (MANAGER,), why="Manage Server", only_asks=True),
    Row(form("send-form:welcome", timezone="Paris"), (MANAGER,), why="Manage Server"),
    Row(button("open-form:player-merge"), only_asks=True),
    Row(form("send-form:player-merge", player="Dana", into="Cy")),
    Row(button("run-command:clock pause:2")),
    Row(command("checkup"), only_asks=True),
    Row(button("checkup"), only_asks=True),
    Row(form("checked", word="Hello"), only_says="forms work"),
    # Getting in
    Row(command("tourney create", name="Next"), after=NO_NIGHT),
    Row(command("tourney edit", buy_in="30")),
    Row(command("tourney extras", added="50")),
    Row(command("tourney join"), ANYONE, NEW_NIGHT),
    Row(button("join:3"), ANYONE, NEW_NIGHT),
    Row(command("tourney leave"), (PLAYER,), SIGNED_UP, why="not joined"),
    Row(button("leave:3"), (PLAYER,), SIGNED_UP, why="not joined"),
    Row(command("tourney add", players="Gus")),
    Row(button("add:2"), only_asks=True),
    Row(form("added:2", players="Gus")),
    Row(command("tourney roster", file=ROSTER)),
    Row(command("tourney remove", player="Al")),
    # The night
    Row(command("tourney start"), after=SIGNED_UP),
    Row(button("start:3"), after=SIGNED_UP),
    Row(command("tourney close")),
    Row(Action("/tourney cancel", cancel_night)),
    Row(Action("/tourney continue", continue_elsewhere)),
    Row(command("tourney fix", player="Al", rebuys=1)),
    Row(command("tourney fix", player="Gus", missed=True)),
    Row(command("undo")),
    Row(button("undo:2:6")),
    Row(button("undo-again:2"), only_asks=True),
    Row(button("redo:2:7"), after=(command("undo"),)),
    Row(button("close:2")),
    Row(button("desk:2:settings"), only_asks=True),
    Row(command("tourney reopen"), after=CLOSED),
    Row(button("reopen-entries:2"), after=CLOSED),
    Row(button("same-entrant:2:9:1"), after=(Action("join", bea_joins),), only_asks=True),
    # Busts and purchases
    Row(command("bust", player="Al"), PLAYER_OR_DIRECTOR),
    Row(command("bust", player="Cy")),
    Row(command("bust", player="Al", also="Di")),
    Row(button("pick:2:bust"), PLAYER_OR_DIRECTOR, only_asks=True),
    Row(button("pick:2:rebuy"), PLAYER_OR_DIRECTOR, why="not joined", only_asks=True),
    Row(button("out:2:2:1:0"), PLAYER_OR_DIRECTOR),
    Row(button("out:2:4:1:0")),
    Row(button("winner-page:2:4:1:out:0"), only_asks=True),
    Row(button("several:2"), only_asks=True),
    Row(button("hand:2:2.5:1:ranked:0")),
    Row(command("rebuy", player="Al"), PLAYER_OR_DIRECTOR),
    Row(command("rebuy", player="Cy")),
    Row(button("rebuy:2:2:1"), PLAYER_OR_DIRECTOR),
    Row(button("rebuy:2:4:1:0")),
    Row(command("addon", player="Al"), PLAYER_OR_DIRECTOR, EXTRAS),
    Row(command("addon", player="Cy"), after=EXTRAS),
    Row(button("addon:2:2:1"), PLAYER_OR_DIRECTOR, EXTRAS),
    Row(button("addon:2:4:1"), after=EXTRAS),
    Row(button("addons:2:0", choose=["2.1", "5.2"]), after=EXTRAS),
    Row(button("bounties:3"), PLAYER_OR_DIRECTOR, BOUNTY, "not joined", only_asks=True),
    Row(button("bounty:3:2:buys"), PLAYER_OR_DIRECTOR, BOUNTY),
    Row(button("bounty:3:1:buys"), after=BOUNTY),
    Row(button("all-bounties:3:2"), after=BOUNTY),
    Row(button("all-addons:2:5"), after=EXTRAS),
    Row(command("reenter", player="Eli"), after=EXTRAS),
    Row(button("reenter:2:6:1"), after=EXTRAS),
    # The cash box
    Row(command("cashbox"), PLAYER_OR_DIRECTOR, why="not in Friday", only_says="26"),
    Row(button("box:tournament:2"), PLAYER_OR_DIRECTOR, why="not in Friday", only_says="26"),
    Row(button("cashbox:2"), PLAYER_OR_DIRECTOR, why="not in Friday", only_says="26"),
    Row(button("settle:2"), PLAYER_OR_DIRECTOR, FINISHED, why="not in Friday"),
    Row(button(f"repay:tournament:2:{seal([(2, 0)])}:2.500")),
    Row(command("cashbox", paid="Al")),
    Row(command("cashbox", unpaid="Al")),
    Row(command("cashbox", paid_out="Al")),
    Row(button("box-tick:tournament:2:in:0", choose=["2.2600.0"])),
    Row(offered("box-all", "cashbox")),
    Row(button("box-form:tournament:2"), only_asks=True),
    Row(form("box-amounts:tournament:2", paid="Al 5", paid_out="")),
    Row(button("payments:tournament:2"), after=PAID, only_says="Al paid"),
    Row(button("unpay:tournament:2:box:1:1"), after=PAID),
    Row(button("unpay-chosen:tournament:2", choose=["1"]), after=PAID),
    Row(command("settle"), PLAYER_OR_DIRECTOR, FINISHED, why="not in Friday"),
    Row(button("settling:tournament:2"), PLAYER_OR_DIRECTOR, FINISHED, why="not in Friday"),
    Row(button("assume:tournament:2:none"), after=FINISHED),
    Row(offered("tick-lines", "settle", "pays Al"), PLAYER_OR_DIRECTOR, SETTLING),
    Row(offered("all-settled", "settle"), after=SETTLING),
    Row(button("post-settlement:tournament:2"), after=FINISHED),
    Row(button("together", choose=["2"]), after=(*FINISHED, *PAID)),
    Row(button("separate:tournament:2"), after=FINISHED, only_says="on its own"),
    Row(command("balance"), ANYONE, only_says="even"),
    Row(command("balance", player="Cy"), only_says="even"),
    # Chip counts
    Row(command("chips"), ANYONE, only_says="Nobody has reported"),
    Row(command("chips", amount="12k"), (PLAYER,), why="not joined"),
    Row(command("chips", amount="12k", player="Al"), PLAYER_OR_DIRECTOR),
    Row(command("chips", amount="12k", player="Cy")),
    Row(button("count:2"), only_asks=True),
    Row(form("counted:2", stacks="Al: 12k")),
    # Tables
    Row(command("table move", player="Al", table=1)),
    Row(command("table balance"), after=UNEVEN_BY_LOT),
    Row(button("balance:2"), after=UNEVEN_BY_LOT),
    Row(command("table break")),
    Row(button("break:2:6:2")),
    Row(command("table redraw")),
    Row(command("table edit", table=1, seats=6)),
    Row(button("big-blind:2:7:5"), PLAYER_OR_DIRECTOR, UNEVEN),
    Row(button("big-blind:2:7:4"), after=TABLE_1_SENDS),
    Row(button("sit:2:4:2:3"), PLAYER_OR_DIRECTOR, CY_CHOOSES),
    Row(button("sit:2:5:1:3"), after=DI_CHOOSES),
    # The clock
    Row(command("clock set", levels="10/20, 20/40")),
    Row(Action("set-blinds", use_blinds), after=BLINDS),
    Row(command("clock start"), after=NEW_NIGHT),
    Row(button("clock:3:start"), after=NEW_NIGHT),
    Row(command("clock pause")),
    Row(button("clock:2:pause")),
    Row(command("clock resume"), after=PAUSED),
    Row(button("clock:2:resume"), after=PAUSED),
    Row(command("clock next")),
    Row(command("clock back"), after=(command("clock next"),)),
    Row(command("clock adjust", minutes=5)),
    Row(command("clock close", level=1)),
    Row(command("clock alerts")),
    Row(command("clock screen"), after=SCREEN_ON),
    # Deals
    Row(command("deal"), PLAYER_OR_DIRECTOR, only_asks=True),
    Row(command("deal", amounts=SHARES), PLAYER_OR_DIRECTOR),
    Row(button("deal:2"), PLAYER_OR_DIRECTOR, only_asks=True),
    Row(form("stacks:2", **STACKS), PLAYER_OR_DIRECTOR),
    Row(button("amounts:2"), PLAYER_OR_DIRECTOR, only_asks=True),
    Row(form("agreed:2", amounts=SHARES, play_for=""), PLAYER_OR_DIRECTOR),
    Row(button("split:2:7:agreed"), PLAYER_OR_DIRECTOR, PROPOSED, only_asks=True),
    Row(button("poll:2:7:agreed"), PLAYER_OR_DIRECTOR, PROPOSED),
    Row(button("record:2:7:agreed"), after=PROPOSED),
    Row(button("vote:2:8:yes"), (PLAYER,), VOTING, why="still in"),
    Row(button("guests:2:8"), after=VOTING, only_asks=True),
    Row(button("vote:2:8:yes:4"), after=VOTING),
    Row(button("finish:2"), after=DEALT, only_asks=True),
    Row(button("recount:2"), after=DEALT, only_asks=True),
    Row(form("recounted:2", stacks=SHARES), after=DEALT, only_asks=True),
    Row(Action("confirm", confirm_finish), after=DEALT),
    # The league
    Row(command("league start", name="Summer"), after=NO_SEASON),
    Row(command("league edit", best_of=3)),
    Row(button("open-form:season-points"), only_asks=True),
    Row(form("send-form:season-points", best_of="3")),
    Row(button("run-command:clock pause:2")),
    Row(Action("/league end", end_season)),
    Row(Action("/league pay", pay_al), after=FED),
    Row(button("unpay-fund:1"), after=(*FED, Action("/league pay", pay_al))),
    Row(button("carry-pot:1"), after=(*FED, *NO_SEASON)),
    Row(button("reopen:1"), after=NO_SEASON),
    Row(command("league night", night="Warm-up", counts=False)),
    Row(command("league night", night="2025-12-19", remove=True)),
    Row(command("league night", night="Warm-up", season="Summer"), after=NEXT_SEASON),
    Row(command("league import", file=RESULTS)),
    Row(button("unimport:1")),
    Row(button("post-night:3"), after=UNPOSTED),
    Row(button("unremove:1"), after=REMOVED),
    Row(Action("/league night", add_a_winner)),
    Row(command("league record", order="Al, Bea", date="2025-11-20")),
    Row(command("league adjust", points="Al 5")),
    Row(command("league unadjust", adjustment="Al"), after=ADJUSTED),
    Row(button("unrecord:2"), after=ADJUSTED),
    Row(command("league dues", paid="Al 5"), after=WITH_DUES),
    Row(command("league dues", waive="Al"), after=WITH_DUES),
    Row(command("league final", top=2), after=NO_NIGHT),
    Row(command("league replace", player="Al"), after=FINAL),
    Row(button("next-in-line:3:1"), after=PLACE_FREE),
    Row(button("targets:2"), after=TARGETED, only_asks=True),
    Row(button("target:2:4"), after=TARGETED),
    # Players
    Row(Action("/player link", link_cy)),
    Row(command("player rename", player="Al", name="Alan"), PLAYER_OR_DIRECTOR),
    Row(command("player rename", player="Cy", name="Cyrus")),
    Row(command("player merge", player="Dana", into="Cy")),
    Row(command("player split", player="Cy"), after=MERGED),
    Row(button("unmerge:1"), after=MERGED),
    Row(button("same-person:8:4"), after=NAMESAKES),
    Row(button("different:8:4"), after=NAMESAKES),
    Row(command("player forget", player="Al"), PLAYER_OR_DIRECTOR),
    Row(command("player forget", player="Cy")),
]


async def open_scheduled(server, who):
    answer = await press(server, "open-night:1", who)
    if "Yes, open it" in buttons_of(answer):  # it is over a day away
        return await server.tap("Yes, open it", answer, who)
    return answer


SCHEDULE = command("schedule add", name="Next", when="tomorrow 00:30")  # night 1
SCHEDULED = (*NO_NIGHT, SCHEDULE)
REPEATING = (
    *NO_NIGHT,
    command("schedule add", name="Next", when="tomorrow 00:30", repeat="weekly"),
)

ROWS += [
    Row(SCHEDULE),
    Row(command("schedule list"), ANYONE, SCHEDULED, only_says="Next"),
    Row(command("schedule edit", cap=6), after=SCHEDULED),
    Row(command("schedule settings", buy_in="35"), after=SCHEDULED),
    Row(command("schedule extras", jackpot="2"), after=SCHEDULED),
    Row(button("night-settings:1"), after=SCHEDULED, only_says="Change Next"),
    Row(button("cancel-night:1"), after=SCHEDULED),
    Row(button("skip-night:1"), after=REPEATING),
    Row(button("stop-repeating:1"), after=REPEATING),
    Row(command("schedule cancel"), after=SCHEDULED),
    Row(command("schedule answer", players="Gus"), after=SCHEDULED),
    Row(command("schedule open"), after=SCHEDULED),
    Row(button("answer:1:in"), ANYONE, SCHEDULED),
    Row(Action("open-night", open_scheduled), after=SCHEDULED),
]


def on_review(verb, *arguments, **typed):
    """Press a control of a review of Bae, Gus and Hana, in which the director said who Bae is."""

    async def do(server, who):
        asked = await server.run("tourney add", DIRECTOR, players="Bae, Gus, Hana")
        shown = await server.tap("Someone new", asked, DIRECTOR)
        save = message_of(shown).message.components[0].children[0].custom_id
        custom_id = ":".join([verb, *save.split(":")[1:], *map(str, arguments)])
        if typed:
            return await submit(server, custom_id, who, **typed)
        return await press(server, custom_id, who)

    return Action(verb, do)


# Its questions are 0, which rows to leave out, and 1, who Bae is.
ROWS += [
    Row(on_review("save")),
    Row(on_review("discard"), only_says="Nothing was saved"),
    Row(on_review("retype"), only_asks=True),
    Row(on_review("review"), only_says="Enter 3 players?"),
    Row(on_review("changes"), only_says="What shall I change?"),
    Row(on_review("question", 0, 1), only_says="same as Bea"),
    Row(on_review("choose", 0, 0, 1), only_says="Enter 2 players?"),
    Row(on_review("forall", 1, 0), only_says="Enter 3 players?"),
    Row(on_review("typein", 1, text="new"), only_says="Enter 3 players?"),
]

CASH = (command("cash start", buy_in="20"),)
CASH_RECORDED = (command("cash record", results="Al +5, Cy -5"),)  # import 2
CASH_IN = (*CASH, command("cash in", player="Al, Cy"))  # step 1
CASH_OFF = (*CASH_IN, form("cash-end-with:1", cash_outs="Al 30, Cy 5"))
CY_SEAL = seal([("in", 2000)])[:8]

ROWS += [
    Row(CASH[0]),
    Row(command("cash in"), ANYONE, CASH),
    Row(command("cash in", player="Cy"), after=CASH),
    Row(button("cash-in:1"), ANYONE, CASH),
    Row(button("cash-in-for:1:4:1"), after=CASH_IN),
    Row(command("cash out", player="Al", amount="5"), PLAYER_OR_DIRECTOR, CASH_IN),
    Row(command("cash out", player="Cy", amount="5"), after=CASH_IN),
    Row(button("cash-manage:1"), after=CASH_IN, only_asks=True),
    Row(command("cash end"), after=CASH),
    Row(button("cash-end:1"), after=CASH_IN, only_asks=True),
    Row(CASH_OFF[-1], after=CASH_IN),
    Row(button("cash-resolve:1:2:box"), after=CASH_OFF),
    Row(button("cash-correct:1:4"), after=CASH_IN, only_asks=True),
    Row(form(f"cash-correct-to:1:4:{CY_SEAL}", buy_ins="30", cash_outs=""), after=CASH_IN),
    Row(button("cash-cancel:1:1"), after=CASH_IN),
    Row(button("cash-undo:1:1"), after=CASH_IN),
    Row(CASH_RECORDED[0]),
    Row(button("cash-unrecord:2"), after=CASH_RECORDED),
]

READ_ONLY = {
    "/blinds",
    "/bubble",
    "/cash export",
    "/cash standings",
    "cash-games",
    "cash-standings",
    "/clock show",
    "/equity",
    "/help",
    "/icm",
    "/icmfile",
    "/league export",
    "/league history",
    "/league player",
    "/league records",
    "/league rules",
    "/league standings",
    "/mdf",
    "/outs",
    "/payouts",
    "/poker",
    "/potodds",
    "/pressure",
    "/riskpremium",
    "/seats",
    "/shove",
    "/sidepots",
    "/tourney export",
    "/tourney log",
    "/tourney status",  # except that a director's moves the panel, as tested below
    "again",
    "league-menu",
    "resend",  # it runs a command again, with that command's own checks
    "readas",  # so does this
    "felted",
    "keep",
    "moves",
    "my-seat",
    "panel",
    "same-hand",
    "seats",
    "details",
    "publish",
    "range",
    "standings",
}


async def set_scene(server):
    await open_format_1(server)
    role = server.guild.create_role("Directors")
    user = server.env.create_user(DIRECTOR)
    server.members[DIRECTOR] = server.guild.add_member(user, roles=[role])
    await server.run("setup", director_role=role)


@pytest.mark.parametrize(
    ("row", "who"),
    [
        pytest.param(row, who, id=f"{row.action.name} by {who}")
        for row in ROWS
        for who in row.allowed
    ],
)
async def test_only_those_allowed_may(server, row, who):
    await set_scene(server)
    for step in row.after:
        await step.do(server, MANAGER)
    for other in ANYONE:
        if other not in row.allowed:
            await refused(server, row.action.do(server, other), row.why)
    before = dump(server)
    answer = await row.action.do(server, who)
    if row.only_says:
        assert row.only_says in text_of(answer)
        assert dump(server) == before
    elif row.only_asks:
        assert answer.modal or message_of(answer).message.components
        assert dump(server) == before
    else:
        assert dump(server) != before, text_of(answer)


async def test_only_a_directors_status_moves_the_panel(server):
    await set_scene(server)
    old = panel(server).id
    for who in (STRANGER, PLAYER):
        await refused(server, server.run("tourney status", who), "Friday")
    await server.run("tourney status", DIRECTOR)
    assert panel(server).id != old


def test_every_command_and_button_has_a_row_or_only_reads():
    declared = {f"/{each.qualified_name}" for each in slash_commands()} | set(button_verbs())
    in_table = {row.action.name for row in ROWS}
    assert declared == in_table | READ_ONLY
    assert not in_table & READ_ONLY
