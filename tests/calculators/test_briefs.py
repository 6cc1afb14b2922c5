import re
from collections import Counter

import pytest

from bot.calculators.catalogue import CALCULATORS
from bot.cli import main
from bot.demo.server import message_of, text_of
from tests.helpers import details

STACKS = b"name,chips\nAl,5000\nBea,3000\nCy,2000"


def figures(text):
    return Counter(re.findall(r"\d+(?:[,.]\d+)*", text))


@pytest.mark.parametrize("name", CALCULATORS)
async def test_an_example_is_short_and_details_has_every_figure(server, name, tmp_path, capsys):
    options = flags = CALCULATORS[name].example
    if "file" in options:
        (tmp_path / "stacks.csv").write_bytes(STACKS)
        flags = options | {"file": tmp_path / "stacks.csv"}
        options = options | {"file": ("stacks.csv", STACKS)}
    main([name, *(f"--{flag.replace('_', '-')}={value}" for flag, value in flags.items())])
    printed = figures(capsys.readouterr().out)

    shown = await server.run(name, **options)
    brief = text_of(shown)
    words = len(brief.replace("```", "").split())
    pictures = sum(bool(embed.image) for embed in message_of(shown).embeds)
    assert brief.count("```") // 2 + pictures <= 1, brief

    assert printed
    assert not printed - figures(text_of(await details(server, shown)))

    assert words <= 60, brief


async def test_a_final_table_has_everyone_and_is_short(server):
    stacks = "Al 52k, Bea 31k, Cy 22k, Di 18k, Eli 15k, Fay 12k, Gus 9k, Hana 6k, Ivo 3k"
    shown = await server.run("icm", stacks=stacks, prizes="300 200 140 100 80 60 50 40 30")
    lead, table, prizes = text_of(shown).split("```")
    rows = [row.split() for row in table.strip().splitlines()[1:]]
    assert [row[0] for row in rows] == re.findall(r"[A-Z]\w+", stacks)
    assert f"Al gets most: {rows[0][1]}" in lead
    assert len((lead + table + prizes).split()) <= 60


async def test_blinds_shows_the_first_levels_and_says_how_many_there_are(server):
    shown = await server.run("blinds", players=9, chips="10k", hours="3.5")
    brief = text_of(shown)
    levels = re.compile(r"(?m)^ *(\d+) +(\w+/\w+)")
    every = levels.findall(text_of(await details(server, shown)))
    assert levels.findall(brief) == every[:4]
    assert f"all {len(every)} levels" in brief
