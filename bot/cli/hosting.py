"""The run, demo, invite and backup commands. Each loads Discord's library only if it must."""

import argparse
import base64
import os
import sys
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.invite import invite_link
from bot.refusal import Refusal
from bot.words import count

if TYPE_CHECKING:
    from bot.settings import Settings

_GET_A_TOKEN = (
    "Make an application at https://discord.com/developers/applications, copy the token from its "
    "Bot page, and set DISCORD_TOKEN in the environment or in a .env file here. "
    "To try the bot without one: tourneybot demo"
)


def add_hosting(subparsers: "argparse._SubParsersAction[Any]") -> None:
    def add(handler: Any, *, settings: bool = True) -> argparse.ArgumentParser:
        parser: argparse.ArgumentParser = subparsers.add_parser(
            handler.__name__, help=handler.__doc__, description=f"{handler.__doc__}."
        )
        parser.set_defaults(handler=handler)
        if settings:
            parser.add_argument("--config", metavar="PATH", help="A TOML settings file")
            parser.add_argument("--data-dir", metavar="PATH", help="Where the servers' files are")
        return parser

    parser = add(run)
    parser.add_argument("--shard-count", type=int, metavar="N", help="Shards in all processes")
    parser.add_argument("--shard-ids", nargs="+", metavar="ID", help="This process's own: 0 1")
    parser.add_argument("--screen", metavar="HOST:PORT", help="Serve the room's screen here")
    parser.add_argument("--screen-url", metavar="URL", help="Its address in links, if another")
    parser.add_argument(
        "--container", action="store_true", help="Keep Docker's restarts within Discord's limits"
    )
    parser = add(demo, settings=False)
    parser.add_argument("--script", action="store_true", help="Play a night and print its posts")
    parser.add_argument("--port", type=int, help="The page's port; any free one if left out")
    parser = add(invite)
    parser.add_argument("--client-id", type=int, metavar="ID", help="The application's id")
    parser = add(backup)
    parser.add_argument(
        "folder", nargs="?", type=Path, help="For the copies; a dated one under backups if left out"
    )


def run(args: argparse.Namespace) -> int:
    """Connect to Discord and run the bot"""
    from bot.cli.container import run_in_container

    return run_in_container(lambda: _run(args)) if args.container else _run(args)


def _run(args: argparse.Namespace) -> int:
    from bot.chat import connection
    from bot.cli.container import space_out_starts
    from bot.store.shards import holding_shards

    _prepare_for_the_bot()
    flags = {
        "shard_count": args.shard_count,
        "shard_ids": args.shard_ids and ",".join(args.shard_ids),
        "screen": args.screen,
        "screen_url": args.screen_url,
    }
    try:
        if not args.container and os.isatty(0) and os.isatty(1):
            _guide(_settings(args, **flags))
        settings = _settings(args, **flags)
        token = _token(settings)
        own = settings.shard_ids or range(settings.shard_count)
        with holding_shards(settings.data_dir, settings.shard_count, own):
            if args.container:
                space_out_starts(settings)
            return connection.run(settings, token)
    except connection.Unreachable as why:
        print(why, file=sys.stderr)
        return 1


def _guide(settings: "Settings") -> None:
    from bot.cli.first_run import guide
    from bot.settings import BadSettings

    try:
        guide(settings)
    except BadSettings as why:
        raise Refusal(str(why)) from None
    except (KeyboardInterrupt, EOFError):
        raise Refusal("\nStopped before the bot started.") from None


def demo(args: argparse.Namespace) -> int:
    """Try the bot on a simulated Discord, with no token"""
    if not find_spec("simcord"):
        raise Refusal(
            "The demo needs its extra. Install tourneybot[demo], or use scripts/run demo."
        )
    from bot.demo.show import show

    _prepare_for_the_bot()
    show(script=args.script, port=args.port)
    return 0


def invite(args: argparse.Namespace) -> int:
    """Print the link that adds the bot to a server"""
    application = args.client_id or _application_id(_token(_settings(args)))
    print(invite_link(application))
    return 0


def backup(args: argparse.Namespace) -> int:
    """Copy every server's data, safely even while the bot runs"""
    from bot.store.backups import copy_all

    data_dir = _settings(args).data_dir
    target = args.folder or data_dir / "backups" / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    if not any(data_dir.glob("*.sqlite3")):
        raise Refusal(f"There are no server files in {data_dir}.", "--data-dir PATH")
    if target.resolve() == data_dir.resolve():
        raise Refusal("The copies need a folder other than the data folder itself.")
    try:
        faults = copy_all(data_dir, target)
    except OSError as error:
        raise Refusal(f"Cannot use {target}: {error.strerror}.") from None
    failed = {name: fault for name, fault in faults.items() if fault}
    for name, fault in failed.items():
        print(f"Could not copy {name}: {fault}", file=sys.stderr)
    print(f"Copied {count(len(faults) - len(failed), 'server file')} to {target}")
    return 1 if failed else 0


def _prepare_for_the_bot() -> None:
    import zoneinfo

    from bot.store.engine import require_recent_sqlite

    require_recent_sqlite()
    zoneinfo.reset_tzpath([])  # leaves the tzdata package; the system's files may be years older


def _settings(args: argparse.Namespace, **flags: object) -> "Settings":
    from bot.settings import BadSettings, load_settings

    config = Path(args.config) if args.config else None
    try:
        return load_settings(config, data_dir=args.data_dir, **flags)
    except BadSettings as why:
        raise Refusal(str(why)) from None


def _token(settings: "Settings") -> str:
    from bot.settings import could_be_token

    if not settings.token:
        raise Refusal(f"There is no token. {_GET_A_TOKEN}")
    token = settings.token.get_secret_value()
    if not could_be_token(token):
        raise Refusal(f"The token has a space or a stray character in it. {_GET_A_TOKEN}")
    return token


def _application_id(token: str) -> int:
    """Read the bot's id from the start of its token, where it is in base 64."""
    try:
        return int(base64.urlsafe_b64decode(token.split(".")[0] + "=="))
    except ValueError:
        raise Refusal(
            "DISCORD_TOKEN does not look like a bot's token. Copy it again from the Bot page.",
            "tourneybot invite --client-id 123456789012345678",
        ) from None
