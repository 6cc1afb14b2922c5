"""The store's side of posting and of timers, for any kind of subject."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from bot.reports.report import Report
from bot.reports.stored import decode
from bot.reports.tags import tagged
from bot.store import outbox, subjects
from bot.store.files import Db, Store
from bot.store.subjects import Subject, Unfinished, Whereabouts


@dataclass(frozen=True)
class Present:
    """A subject as it is when its posts are sent. `names` and `accounts` are by player."""

    names: Mapping[int, str]
    accounts: Mapping[int, int]
    panel: Callable[[], Report]
    # How to give it another channel if its own is deleted. With no way, its posts are dropped.
    when_stranded: str = ""


@dataclass(frozen=True)
class SubjectKind:
    """What a feature hands the client in order to have posts and timers."""

    name: str
    # Takes the subject's id, the players that its unsent posts name, and the time.
    present: Callable[[Db, int, set[int], datetime], Awaitable[Present]]
    # Runs once when the stored deadline has come. It may store another.
    on_deadline: Callable[[Db, int, datetime], Awaitable[None]]


@dataclass(frozen=True)
class Post:
    """A post that is ready to send. `pings` is Discord accounts."""

    id: int
    kind: outbox.Kind
    nonce: str
    # Called only as it is sent, so that one which fails takes no other with it.
    render: Callable[[], Report]
    pings: Sequence[int]
    notifies: bool
    role: int | None = None  # pinged as well

    @property
    def is_panel(self) -> bool:
        return self.kind == outbox.PANEL


@dataclass(frozen=True)
class Pending:
    """A subject's unsent posts, oldest first, and where they go."""

    subject: Subject
    where: Whereabouts
    when_stranded: str
    posts: Sequence[Post]

    @property
    def to_edit(self) -> Post | None:
        """Return the panel, if it is due and has a message to be edited into."""
        return next((post for post in self.posts if post.is_panel and self.where.panel), None)

    @property
    def to_send(self) -> list[Post]:
        """Return the posts that need a new message."""
        return [post for post in self.posts if not (post.is_panel and self.where.panel)]


class Posting:
    """Reads the outbox for the announcer, and runs deadlines for the timers."""

    def __init__(self, store: Store, kinds: Iterable[SubjectKind]) -> None:
        self._store = store
        self._kinds = {kind.name: kind for kind in kinds}

    async def pending(self, server: int, subject: Subject, now: datetime) -> Pending:
        """Return the subject's unsent posts, with the names as they are now."""
        async with self._store.read(server) as db:
            where = await subjects.whereabouts(db, subject)
            queued = await outbox.pending(db, subject)
            named: set[int] = set()
            for item in queued:
                named |= tagged(item.report).union(item.pings)
            present = await self._kinds[subject.kind].present(db, subject.id, named, now)
        posts = [_post(item, present, where) for item in queued]
        return Pending(subject, where, present.when_stranded, posts)

    async def mark_sent(
        self,
        server: int,
        pending: Pending,
        sent: Sequence[Post],
        messages: Mapping[outbox.Kind, int],
    ) -> None:
        """Take posts out of the outbox. `messages` has the latest new message of each kind."""
        subject, channel = pending.subject, pending.where.channel
        async with self._store.write(server) as db:
            await outbox.remove(db, [post.id for post in sent])
            if outbox.PANEL in messages:
                await subjects.set_panel(db, subject, channel, messages[outbox.PANEL])
            if outbox.PASSING in messages:
                await subjects.set_passing(db, subject, channel, messages[outbox.PASSING])

    async def has_panel(self, server: int, subject: Subject) -> bool:
        async with self._store.read(server) as db:
            return (await subjects.whereabouts(db, subject)).panel is not None

    async def forget_panel(self, server: int, pending: Pending) -> None:
        """Have the panel posted afresh, unless that has been done since `pending` was read."""
        async with self._store.write(server) as db:
            if (await subjects.whereabouts(db, pending.subject)).panel == pending.where.panel:
                await subjects.set_panel(db, pending.subject, pending.where.channel, None)
                await outbox.queue_panel(db, pending.subject)

    async def wake(self, server: int, subject: Subject, now: datetime) -> datetime | None:
        """Do what is due for the subject, if anything still is, and return its next deadline."""
        async with self._store.write(server) as db:
            deadline = await subjects.deadline(db, subject)
            if deadline is None or deadline > now:
                return deadline
            await subjects.clear_deadline(db, subject)
            await self._kinds[subject.kind].on_deadline(db, subject.id, now)
            return await subjects.deadline(db, subject)

    async def unfinished(self, server: int) -> list[Unfinished]:
        """Return the server's subjects that have a deadline or unsent posts."""
        if not self._store.path(server).exists():
            return []
        async with self._store.read(server) as db:
            return await subjects.unfinished(db)


def _post(item: outbox.Queued, present: Present, where: Whereabouts) -> Post:
    is_panel = item.kind == outbox.PANEL
    render = present.panel if is_panel else partial(decode, item.report, present.names)
    accounts = [present.accounts[player] for player in item.pings if player in present.accounts]
    role = where.role if is_panel else None
    return Post(item.id, item.kind, item.nonce, render, accounts, item.notifies or bool(role), role)
