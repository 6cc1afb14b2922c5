"""The tournament's settings as the options of /tourney create, edit and extras."""

from bot.options import Option
from bot.tournament.rules.settings import SETTINGS, Rules

# A phone shows only the first few, so those that most hosts set lead.
_FIRST = ["buy_in", "seats", "tables", "chips", "mover", "breaks"]


def _option(name: str) -> Option:
    setting = SETTINGS[name]
    kind = setting.typed_as or Rules.model_fields[name].annotation
    return Option(name, kind, setting.help, required=False)


# Each command has `name` as an option of its own, since create requires it.
_REST = [name for name in SETTINGS if name not in _FIRST and name != "name"]
RULE_OPTIONS = [_option(name) for name in _FIRST + _REST if not SETTINGS[name].extra]
EXTRA_OPTIONS = [_option(name) for name in SETTINGS if SETTINGS[name].extra]
# Discord allows a command 25 options, so the form of extras has only /tourney extras behind it.
EDIT_OPTIONS = RULE_OPTIONS + [o for o in EXTRA_OPTIONS if SETTINGS[o.name].group != "extras"]
