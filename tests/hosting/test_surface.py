import re
from pathlib import Path

from bot.chat.client import create_bot
from bot.reports.press import Press
from bot.settings import Settings
from tests.hosting.surface import COMMANDS, PRESSES, promised, slash_commands, surface


def test_nothing_that_the_docs_showed_has_gone():
    assert not promised() - set(surface())


def test_the_snapshot_has_everything():
    assert not set(surface()) - promised()


def test_the_command_reference_matches_the_tree():
    page = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
    settings = " ".join(
        f"[{name}]"
        for name in re.findall(r"(?m)^\| `(\w+)` \|", page.split("### Settings")[1].split("\n#")[0])
    )
    documented = {
        usage.replace("[settings]", settings)
        for usage in re.findall(r"(?m)^\| `(/[^`]+)` \|", page)
    }
    assert documented == {
        " ".join(
            [
                f"/{c.qualified_name}",
                *(p.name if p.required else f"[{p.name}]" for p in c.parameters),
            ]
        )
        for c in slash_commands()
    }


def characters(node):
    """Checks Discord's limits on a command and all below it, and counts its text."""
    below = node.get("options", []) + node.get("choices", [])
    assert len(below) <= 25
    if "value" not in node:
        assert re.fullmatch(r"[a-z_]{1,32}", node["name"])
        assert 1 < len(node["description"]) <= 100
        assert not node["description"].endswith("…")
    required = [option.get("required", False) for option in below]
    assert required == sorted(required, reverse=True)
    own = node["name"] + node.get("description", "") + str(node.get("value", ""))
    return len(own) + sum(map(characters, below))


def test_the_tree_is_within_discords_limits(tmp_path):
    tree = create_bot(Settings(data_dir=tmp_path)).tree
    assert len(COMMANDS) <= 100
    assert max(characters(command.to_dict(tree)) for command in COMMANDS) <= 8000


def test_every_button_that_is_declared_has_a_handler():
    def below(press):
        return [press] + [each for sub in press.__subclasses__() for each in below(sub)]

    declared = {p for p in below(Press) if "verb" in vars(p) and p.__module__.startswith("bot.")}
    assert declared == set(PRESSES)
