"""The players whom a director names at the door, and whether that needs a review."""

from collections.abc import Collection, Sequence

from bot.messaging.request import Request
from bot.parsing.names import kept_rows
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
    if draft.shown:
        kept = [names[at] for at in sorted(kept_rows(names, draft, nicknames))]
    else:
        kept = list(names)
    found = await find_or_add(db, request, draft, kept, nicknames, at_hand)
    reviewed = draft.shown or bool(draft.asked) or len(found.new) > 1
    if reviewed:
        kept_rows(names, draft, nicknames)  # not sooner, or a plain refusal would open a review
    return found, reviewed
