import re
from unittest.mock import patch

import pytest

from bot.calculators.catalogue import CALCULATORS
from bot.demo.server import message_of, text_of
from bot.refusal import Refusal
from bot.reports.text import width
from tests.helpers import data_file, details, refused, rows_of

STACKS = ("stacks.csv", b"name,chips\nAl,5000\nBea,3000\nCy,2000")
TEN = ", ".join(f"Bartholomew the {'I' * n}: {n * 1_234_567}" for n in range(1, 11))
QUESTIONS = [(name, each.example) for name, each in CALCULATORS.items()] + [
    ("icm", {"stacks": TEN, "prizes": " ".join(str(8_000_001 // n) for n in range(1, 11))}),
    ("bubble", {"stacks": TEN, "prizes": "50 30 20"}),
    ("payouts", {"pool": "12,345,678.90", "entrants": 1000}),
    (
        "potodds",
        {"pot": "1.2m", "bet": "800k", "outs": 15, "implied": "2m", "reverse_chance": "10%"},
    ),
    ("mdf", {"pot": "1.2m", "bet": "800k", "equity": "20%"}),
    ("riskpremium", {"you": "74.6m", "villain": "67m", "others": "6m", "prizes": "8m 4m 3m"}),
    ("outs", {}),
    ("blinds", {"players": 200, "chips": "50k", "hours": "12", "ante": True}),
]


@pytest.mark.parametrize(("name", "options"), QUESTIONS)
async def test_every_answer_leads_with_a_sentence_fits_a_phone_and_stores_nothing(
    server, name, options
):
    text = text_of(
        await server.run(name, **options | ({"file": STACKS} if "file" in options else {}))
    )
    assert re.fullmatch(r"\*\*.+\.\*\*", text.splitlines()[1])
    for table in text.split("```")[1::2]:
        assert max(map(width, table.splitlines())) <= 26, table
    assert not data_file(server).exists()


async def test_icm_is_public_with_a_picture_and_says_what_it_ignores(server):
    answer = await server.run("icm", stacks="5,000/3,000/2,000", prizes="500/300/200")
    assert not answer.ephemeral
    answer = await details(server, answer)
    for part in ("383.93", "327.50", "288.57", "400.00", "ignores skill, position and blinds"):
        assert part in text_of(answer)
    [picture] = message_of(answer).attachments
    assert "383.93" in picture.description
    assert (await picture.read()).startswith(b"\x89PNG")


async def test_finish_chances_keep_similar_names_apart(server):
    answer = await server.run("icm", stacks="Player 10 5k, Player 11 3k", prizes="70 30")
    chances = text_of(await details(server, answer)).split("Chance of each place")[1]
    assert re.search(r"Player 10 +62.5 +37.5\nPlayer 11 +37.5 +62.5", chances)


async def test_a_big_field_shows_the_top_and_attaches_everyone(server):
    rows = "\n".join(f"P{n},{1000 + n},{max(0, 150 - n) or ''}" for n in range(1000))
    answer = await server.run("icmfile", file=("f.csv", f"name,chips,prize\n{rows}".encode()))
    sheet = await rows_of(answer, "icm.csv")
    assert len(sheet) == 1000
    assert sum(round(100 * float(row["icm"])) for row in sheet) == 150 * 151 // 2 * 100
    assert sum(column.startswith("chance") for column in sheet[0]) == 10


async def test_a_file_past_the_limit_is_not_downloaded(server):
    big = ("f.csv", b"1" * (2 * 2**20 + 1))
    with patch("discord.Attachment.read", side_effect=AssertionError):
        await refused(server, server.run("icmfile", file=big, prizes="1"), "2 MB")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stacks": "5000 3OOO", "prizes": "100"}, "3OOO"),
        ({"stacks": "7k 2k 1k", "prizes": "500 300 200", "play_for": "300"}, "At most 200"),
    ],
)
async def test_a_refusal_is_private(server, options, cause):
    await refused(server, server.run("icm", **options), cause)


async def test_a_refusal_after_the_public_acknowledgement_is_private_too(server):
    with patch("bot.calculators.icm.split_prizes", side_effect=Refusal("Too late.")):
        await refused(server, server.run("icm", stacks="2 1", prizes="3"), "Too late.")


async def test_share_posts_the_same_answer_after_a_restart(server):
    answer = await server.run("potodds", "Al", pot="100", bet="50", outs=9, street="flop-all-in")
    assert answer.ephemeral
    assert "Call: you need 25.0% and have 35.0%." in text_of(answer)
    await server.restart()
    shared = await server.tap("Share", answer, "Al")
    assert not message_of(shared).ephemeral
    assert text_of(shared) == f"{text_of(answer)}\nShared by Al."


async def test_share_keeps_awkward_input(server):
    answer = await server.run("bubble", stacks="@everyone 5k\nprizes: 3k\n`Cy` 2k", prizes="60 40")
    shared = await server.tap("Share", answer)
    assert text_of(shared).startswith(text_of(answer))


async def test_calculators_work_in_a_dm_and_tournaments_are_not_offered(server):
    user = server.env.create_user("Zed")
    assert "66.7%" in text_of(await user.slash("mdf", pot="100", bet="50"))
    assert "give the blinds" in text_of(await user.slash("pressure", chips="4k"))
    assert set(user.available_commands()) == {*CALCULATORS, "help"}


async def test_a_tournament_command_that_reaches_a_dm_anyway_is_refused(server):
    synced = next(
        c
        for scope in server.env.backend.commands.values()
        for c in scope.values()
        if c["name"] == "undo"
    )
    synced["contexts"] = [0, 1]
    answer = await server.env.create_user("Zed").slash("undo")
    assert "only in a server" in text_of(answer)
