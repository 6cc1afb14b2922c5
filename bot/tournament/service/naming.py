"""The players whom a director names at the door, and whether that needs a review."""

from collections.abc import Collection, Sequence

from bot.messaging.request import Request
from bot.parsing.text import MENTION
from bot.review.draft import Draft
from bot.review.names import Found, Nicknames, find_or_add
from bot.store.files import Db


async def at_the_door(
    db: Db,
    request: Request,
    draft: Draft,
    names: Sequence[str],
    nicknames: Nicknames,
    at_hand: Collection[int],
) -> tuple[Found, bool]:
    """Find or add these players, and say whether the director must review them.

    Known players go straight through, and so does one new name that is near nobody's.
    """
    rows = {str(n): _as_shown(name, nicknames) for n, name in enumerate(names)}
    dropped = draft.dropped(rows) if draft.shown and len(rows) > 1 else set()
    kept = [name for n, name in enumerate(names) if str(n) not in dropped]
    found = await find_or_add(db, request, draft, kept, nicknames, at_hand)
    reviewed = draft.shown or bool(draft.asked) or len(found.new) > 1
    if reviewed and len(rows) > 1:
        draft.dropped(rows)  # not sooner, or a plain refusal would open a review
    return found, reviewed


def _as_shown(name: str, nicknames: Nicknames) -> str:
    """Return a name as it was typed, or a mentioned member's nickname."""
    mention = MENTION.fullmatch(name)
    return nicknames.get(int(mention[1]), name) if mention else name
