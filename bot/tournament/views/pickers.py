"""Private screens of buttons, so that a host never has to type a name."""

from collections.abc import Callable, Sequence
from typing import Literal

from bot.refusal import Refusal
from bot.reports.report import Button, Menu, Report, in_rows
from bot.tournament.rules import entries
from bot.tournament.rules.action import Action
from bot.tournament.rules.tournament import Entry
from bot.words import count, listed, shortened

Purchase = Literal["rebuy", "addon", "reenter"]

MOST_BUTTONS = 24  # of Discord's 25, which leaves one to go elsewhere
PAGE = 10  # with two buttons each, this many players fit
MOST_ON_A_HAND = 8  # whose ids must all fit in a button's


def bust_picker(action: Action, page: int | None = None) -> Report:
    """At most three taps: Bust, a page if the field is big, and the player."""
    action.require_stage("running")
    night, t = action.night, action.tournament
    if not action.director:
        if action.actor not in t.seated:
            raise Refusal("You are not in. Only a director can report another player's bust.")
        entry = t.entries[action.actor]
        advice = ["To rebuy instead, ask a director."] * entries.can_rebuy(action, entry)
        return Report(
            lead="Are you out?", blocks=advice, controls=[[_out(action, entry, "I'm out")]]
        )
    paired = page is not None and len(t.left) <= PAGE * MOST_BUTTONS

    def buttons(entry: Entry, name: str) -> list[Button]:
        if not entries.can_rebuy(action, entry):
            return [_out(action, entry, name)]
        if paired:
            return [_out(action, entry, f"{name}: Out"), _rebuy(action, entry, f"{name}: Rebuy")]
        if page is not None:
            return [_out(action, entry, f"{name}: Out")]
        return [Button(name, f"felted:{_ids(action, entry)}")]

    extra = []
    if page is None and len(t.left) > 2:
        extra.append(Button("Several on one hand", f"several:{night.id}", "main"))
    if page is not None and not paired and t.rules.rebuy is not None and action.entries_open:
        extra.append(Button("Rebuy instead", f"pick:{night.id}:rebuy", "go"))
    return _pick(action, "Who is out?", t.left, f"pick:{night.id}:bust", page, buttons, extra)


def rebuy_or_out(action: Action, entry: Entry) -> Report:
    return Report(
        lead=f"Does {action.name(entry)} rebuy?",
        controls=[[_rebuy(action, entry, "Rebuy"), _out(action, entry, "Out")]],
    )


def purchase_picker(action: Action, what: Purchase, page: int | None = None) -> Report:
    action.require("record that", "running")
    action.require_open()
    t = action.tournament
    rules = t.rules
    lead, among, cap = {
        "rebuy": ("Who rebuys?", {e.player: e.rebuys for e in t.left}, rules.max_rebuys),
        "addon": ("Who takes an add-on?", {e.player: e.addons for e in t.left}, rules.max_addons),
        "reenter": (
            "Who re-enters?",
            {p: e.entries - 1 for p, e in t.entries.items() if e.out},
            rules.max_reentries,
        ),
    }[what]
    able = [t.entries[player] for player, taken in among.items() if entries.under_cap(taken, cap)]
    if not able:
        raise Refusal("Nobody can do that at the moment.")
    return _pick(
        action,
        lead,
        able,
        f"pick:{action.night.id}:{what}",
        page,
        lambda entry, name: [Button(name, f"{what}:{_ids(action, entry)}", "go")],
    )


def winner_picker(action: Action, going: Sequence[Entry], press: str) -> Report:
    """`press` takes the winner's id, or 0. Only their own table can have beaten them."""
    names, seat = action.night.names(), going[0].seat
    gone = {entry.player for entry in going}
    table = action.tournament.room().at[seat.table].values() if seat else ()
    buttons = [Button(names[p], f"{press}:{p}") for p in table if p not in gone]
    return Report(
        lead=f"Who knocked out {listed(names[entry.player] for entry in going)}?",
        controls=in_rows([*buttons, Button("Don't know", f"{press}:0", "main")]),
    )


def hand_picker(action: Action, table: int | None = None) -> Report:
    action.require("report several busts", "running")
    night, room = action.night, action.tournament.room()
    if table is None and len(room.seated) > MOST_BUTTONS:
        choices = [(f"Table {n}", str(n)) for n in room.at]
        menus = [
            Menu("Which table?", f"several:{night.id}:{n}", choices[n : n + 25])
            for n in range(0, min(len(choices), 125), 25)
        ]
        return Report(lead="Which table was the hand at?", controls=menus)
    players = list(room.seated if table is None else room.at.get(table, {}).values())
    most = min(len(players), len(room.seated) - 1, MOST_ON_A_HAND)
    if most < 2:
        raise Refusal("There are too few players there for that.")
    names = night.names()
    choices = sorted(((names[p], str(p)) for p in players), key=lambda each: each[0].casefold())
    menu = Menu("Everyone out on that hand", f"same-hand:{night.id}", choices, 2, most)
    return Report(lead="Who went out on the same hand?", controls=[menu])


def order_picker(action: Action, placed: Sequence[int], rest: Sequence[int]) -> Report:
    names = action.night.names()

    def press(order: Sequence[int], settled: int, how: str = "ranked") -> str:
        return f"hand:{action.night.id}:{'.'.join(map(str, order))}:{settled}:{how}"

    buttons = [
        Button(names[p], press([*placed, p, *(q for q in rest if q != p)], len(placed) + 1))
        for p in rest
    ]
    if not placed:
        buttons.append(Button("The same: a tie", press(rest, len(rest), "tied"), "main"))
    return Report(
        lead=f"{'Of the rest, who' if placed else 'Who'} started the hand with the fewest chips?",
        controls=in_rows(buttons),
    )


def _pick(
    action: Action,
    lead: str,
    among: Sequence[Entry],
    press: str,
    page: int | None,
    buttons: Callable[[Entry, str], list[Button]],
    extra: Sequence[Button] = (),
) -> Report:
    """Everyone at once if they fit, or else alphabetical pages."""
    names = action.night.names()
    among = sorted(among, key=lambda entry: names[entry.player].casefold())
    size = max(PAGE, -(-len(among) // MOST_BUTTONS))
    pages = [among[start : start + size] for start in range(0, len(among), size)]
    if page is None and len(among) > MOST_BUTTONS:
        ends = [(shortened(names[e.player], 12) for e in (p[0], p[-1])) for p in pages]
        turning = [Button(" – ".join(pair), f"{press}:{n}") for n, pair in enumerate(ends)]
        note = f"{count(len(among), 'player')}, in alphabetical order."
        return Report(lead=lead, notes=[note], controls=in_rows([*turning, *extra]))
    if page is not None:
        among, extra = pages[min(page, len(pages) - 1)], [*extra, Button("Back", press, "main")]
    shown = [button for entry in among for button in buttons(entry, names[entry.player])]
    if len(among) < len(shown):  # a player's two buttons stay side by side
        rows = [list(row) for row in in_rows(shown, 4)]
        rows[-1] += extra
        return Report(lead=lead, controls=rows)
    return Report(lead=lead, controls=in_rows([*shown, *extra]))


def _ids(action: Action, entry: Entry) -> str:
    return f"{action.night.id}:{entry.player}:{entry.stacks_bought}"


def _out(action: Action, entry: Entry, label: str) -> Button:
    return Button(label, f"out:{_ids(action, entry)}", "stop")


def _rebuy(action: Action, entry: Entry, label: str) -> Button:
    return Button(label, f"rebuy:{_ids(action, entry)}", "go")
