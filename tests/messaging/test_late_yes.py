"""Every question that the bot asks, answered at once and answered late."""

import ast
from collections import Counter
from pathlib import Path

import pytest

import bot
from bot.demo.server import buttons_of, text_of
from tests.helpers import bust, dump, enter, panel, press, refused, start, taps
from tests.schedule.helpers import in_hours, schedule
from tests.tournament.test_money import THREE, propose


def do(command, /, **options):
    return lambda server: enter(server, command, **options)


def surely(command, /, **options):
    """Run a command, and say yes if it asks."""

    async def step(server):
        answer = await server.run(command, **options)
        for label in buttons_of(answer):
            if label.startswith("Yes"):
                await server.tap(label, answer)

    return step


def then(helper, *arguments, **options):
    return lambda server: helper(server, *arguments, **options)


def on_panel(label, who="Dana"):
    return lambda server: server.tap(label, panel(server), who)


def a_week_passes(server):
    return server.restart(7 * 24 * 3600)


async def deal(server):
    await start(server, 3, buy_in="100")
    await propose(server, THREE, play_for="30")
    await taps(server, "Even", "Record: Even")


SPRING = do("league start", name="Spring", hold_back="5")
SUMMER = [surely("league end"), do("league start", name="Summer")]
PLAYING = then(start, 4, buy_in="20", places=3)
CANCEL = surely("tourney cancel")
RESULT = do("league record", order="Al, Bea, Cy", date="2025-12-01")
POKER = then(schedule)
TONIGHT = then(schedule, hours=2)
COMING = do("schedule answer", night="Poker", players="Al, Bea, Cy")
CALL_OFF = surely("schedule cancel")
DI_OUT = then(bust, "Di")
PRIZE_WON = [PLAYING, then(bust, "Di", "Cy")]
ENTERED_TWICE = [PLAYING, on_panel("Join", "Al")]
STALE = [SPRING, RESULT, do("league final", top=2), do("league adjust", points="Cy 50")]

# The file that asks and the Yes; the scene; what is asked for; and what happens before a late Yes.
# Where it can, that leaves another thing of the same name, or one that raises no doubt.
QUESTIONS = {
    "undo last week": (
        ("tournament/rules/undo.py", "Yes, undo"),
        [then(start, 2), then(bust, "Bea"), a_week_passes],
        do("undo"),
        [PLAYING, then(bust, "Cy")],
    ),
    "undo past a pause": (
        ("tournament/rules/undo.py", "Yes, undo"),
        [PLAYING, do("clock start"), DI_OUT, do("clock pause")],
        do("undo"),
        [then(bust, "Cy")],
    ),
    "undo again": (
        ("tournament/rules/undo.py", "Yes, undo"),
        [*PRIZE_WON, do("undo")],
        on_panel("Undo"),
        [then(bust, "Al")],
    ),
    "cancel a tournament": (
        ("tournament/rules/stages.py", "Yes, cancel it"),
        [PLAYING],
        do("tourney cancel"),
        [CANCEL, PLAYING],
    ),
    "cancel a tournament that has moved on": (
        ("tournament/rules/stages.py", "Yes, cancel it"),
        [PLAYING],
        do("tourney cancel"),
        [DI_OUT],
    ),
    "change prizes": (
        ("tournament/rules/stages.py", "Yes, change them"),
        [SPRING, *PRIZE_WON],
        do("tourney edit", counts=False),
        [CANCEL, PLAYING],
    ),
    "enter late": (
        ("tournament/rules/entries.py", "Yes, enter"),
        PRIZE_WON,
        do("tourney add", players="Yan"),
        [CANCEL, PLAYING],
    ),
    "one entry": (
        ("tournament/rules/entries.py", "Yes, one entry"),
        ENTERED_TWICE,
        on_panel("Same person"),
        [do("tourney add", players="Yan")],
    ),
    "start a stale final": (
        ("tournament/rules/stale_finals.py", "Yes, start it"),
        STALE,
        do("tourney start"),
        [CANCEL, do("league final", top=2)],
    ),
    "finish": (
        ("tournament/views/deals.py", "Yes, finish"),
        [deal],
        on_panel("Finish now"),
        [do("tourney extras", added="30")],
    ),
    "create": (
        ("tournament/service/tournaments.py", "Yes, an empty one"),
        [TONIGHT],
        do("tourney create", name="Warm-up"),
        [CALL_OFF],
    ),
    "open the final": (
        ("tournament/service/finals.py", "Yes, open the final"),
        [SPRING, RESULT, TONIGHT],
        do("league final", top=2),
        [CALL_OFF, *SUMMER, do("league record", order="Di, Eli")],
    ),
    "answer": (
        ("schedule/service/answering.py", "Yes, answer"),
        [PLAYING, POKER],
        do("schedule answer", players="Yan"),
        [CALL_OFF, POKER],
    ),
    "edit": (
        ("schedule/service/planning.py", "Yes, change it"),
        [PLAYING, POKER],
        do("schedule edit", when=in_hours(5)),
        [CALL_OFF, POKER],
    ),
    "lower the cap": (
        ("schedule/service/planning.py", "Yes, lower the cap"),
        [POKER, COMING],
        do("schedule edit", cap=2),
        [CALL_OFF, POKER, COMING],
    ),
    "cancel a scheduled night": (
        ("schedule/service/planning.py", "Yes, cancel it"),
        [POKER, COMING],
        do("schedule cancel"),
        [CALL_OFF, then(schedule, "Another")],
    ),
    "skip a night": (
        ("schedule/service/planning.py", "Yes, skip it"),
        [then(schedule, repeat="weekly"), COMING],
        then(press, "skip-night:1", "Dana"),
        [do("schedule edit", when=in_hours(99))],
    ),
    "open another night now": (
        ("schedule/service/planning.py", "Yes, an empty one"),
        [TONIGHT],
        do("schedule add", name="Turbo", when="now"),
        [CALL_OFF, then(schedule, "Another", hours=3)],
    ),
    "open a night": (
        ("schedule/service/planning.py", "Yes, open it"),
        [POKER],
        do("schedule open"),
        [TONIGHT],
    ),
    "end a season": (
        ("league/service/seasons.py", "Yes, end it"),
        [SPRING, PLAYING],
        do("league end"),
        [CANCEL, *SUMMER],
    ),
    "pay from a fund": (
        ("league/service/payouts.py", "Yes, pay it"),
        [SPRING, then(start, 2, buy_in="20"), then(bust, "Bea")],
        do("league pay", amount="all"),
        [do("league adjust", points="Bea 50")],
    ),
    "correct a night with a new guest": (
        ("league/service/recording.py", "Yes, add"),
        [SPRING, RESULT],
        do("league night", night="2025-12-01", player="Zed", place=1),
        [do("league night", night="2025-12-01", player="Cy", place=0)],
    ),
}


@pytest.mark.parametrize("late", [False, True], ids=["at once", "late"])
@pytest.mark.parametrize("name", QUESTIONS)
async def test_a_yes_does_what_its_question_showed_or_nothing(server, name, late):
    (_, yes), scene, ask, meanwhile = QUESTIONS[name]
    for step in scene:
        await step(server)
    asked = await refused(server, ask(server))
    if not late:
        before = dump(server)
        await server.tap(yes, asked)
        assert dump(server) != before
        return
    for step in meanwhile:
        await step(server)
    answer = await refused(server, server.tap(yes, asked), "changed since I asked")
    if yes in buttons_of(answer):
        before = dump(server)
        assert "since I asked" not in text_of(await server.tap(yes, answer))
        assert dump(server) != before


def test_every_question_has_a_row():
    root, asked = Path(bot.__file__).parent, Counter()
    for path in root.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            if called.endswith(("require_agreement", "AskFirst", "Unconfirmed")):
                label = [*node.args, *(word.value for word in node.keywords)][:2][-1]
                yes = label.value if isinstance(label, ast.Constant) else ast.unparse(label)
                asked[path.relative_to(root).as_posix(), yes] += 1
    passed_on = [
        ("messaging/request.py", "question"),
        ("tournament/service/actions.py", "action.ask_first.yes"),
    ]
    assert asked == Counter({*passed_on, *(row[0] for row in QUESTIONS.values())})
