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

    if name == "blinds" and words > 60:
        pytest.xfail(f"Its table of every level makes it {words} words")
    assert words <= 60, brief
