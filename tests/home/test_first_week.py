"""From the bot's arrival to the standings, with no command but /poker."""

from decimal import Decimal

import pytest
import simcord

from bot.demo.server import buttons_of, message_of, text_of
from tests.helpers import NAMES, fill, last, menus_of, rows_of

MEMBERS = ["Dana", *NAMES[:15]]
GUESTS = NAMES[15:19]


class Host:
    """Dana, with a count of her taps and of the words that she is shown."""

    def __init__(self, server):
        self.server, self.taps, self.words = server, 0, 0
        self.posts_read = set()

    async def does(self, action, taps=1):
        """Count the answer and any new posts: their text, buttons, menus and boxes' labels."""
        shown = await action
        self.taps += taps
        if shown.modal:
            labels = [box["label"] for box in shown.modal["components"]]
            self.words += len(" ".join([shown.modal["title"], *labels]).split())
        elif (shown.followups or shown.response) and message_of(shown).ephemeral:
            prompts = [menu.placeholder for menu in menus_of(shown)]
            self.words += len(" ".join([text_of(shown), *buttons_of(shown), *prompts]).split())
        for post in self.server.posts():
            if post.id not in self.posts_read:
                self.posts_read.add(post.id)
                self.words += len(" ".join([text_of(post), *buttons_of(post)]).split())
        return shown

    async def poker(self):
        return await self.does(self.server.run("poker"), taps=0)

    async def tap(self, label, on=None):
        return await self.does(self.server.tap(label, on))

    async def send(self, form, **typed):
        """Tap each box that is changed, and then Submit."""
        return await self.does(fill(self.server, form, **typed), taps=len(typed) + 1)


@pytest.fixture
def dana(server, monkeypatch):
    slash = simcord.MemberActor.slash

    def only_poker(member, channel, name, /, **options):
        assert (name, options) == ("poker", {}), f"/{name} was typed"
        return slash(member, channel, name)

    monkeypatch.setattr(simcord.MemberActor, "slash", only_poker)
    return Host(server)


async def test_any_other_command_fails_the_week(server, dana):
    with pytest.raises(AssertionError, match="/tourney create was typed"):
        await server.run("tourney create", name="Friday")


async def test_the_first_week(server, dana):
    # The bot arrives.
    form = await dana.tap("Set up", await dana.poker())
    door = await dana.send(form, currency="$", timezone="Chicago")
    await dana.send(await dana.tap("Start a season", door), name="Spring")
    form = await dana.tap("First night", door)
    await dana.send(form, name="Friday", when="tomorrow 7:30pm", buy_in="20", repeat="weekly")
    post = server.posts()[-1]
    await dana.send(await dana.tap("Money", await dana.tap("Settings", post)), bounty="5")
    await dana.send(await dana.tap("Rebuys", await dana.tap("Settings", post)), rebuy="20")

    # The week passes.
    await dana.tap("In", post)
    for member in MEMBERS[1:]:
        await server.tap("In", post, member)
    await server.env.advance_time(24 * 60 * 60)

    # The night.
    await dana.tap("Open", await dana.poker())
    assert "Start" in buttons_of(server.posts()[-1])  # the panel is below next week's post
    review = await dana.send(await dana.tap("Add"), players=", ".join(GUESTS))
    if "Save" in buttons_of(review):
        await dana.tap("Save", review)
    await dana.tap("Start")
    await dana.send(await dana.tap("Start clock"), hours="3")
    assert "/clock" not in "".join(map(text_of, server.posts()))
    print(f"Before the first hand: {dana.taps} taps and {dana.words} words")
    assert dana.taps <= 35 and dana.words < 614  # the words shown when this took 11 commands
    assert "You are at table" in text_of(await server.run("poker", "Al"))

    for member in ("Cy", "Di"):
        await server.tap("Yes, rebuy", await server.tap("Rebuy", who=member), member)
    await dana.tap("Close entries")
    for player in reversed([*MEMBERS, *GUESTS][3:]):
        await knock_out(server, dana, player, by="Al")

    form = await dana.tap("Deal")
    await dana.send(form, stacks="Dana 100k, Al 80k, Bea 40k")
    await dana.tap("Record: ICM", await dana.tap("ICM"))
    await dana.tap("Yes, finish", await dana.tap("Finish now"))

    settlement = await dana.tap("Settle", await dana.poker())
    # Twenty paid 20 and a bounty of 5, and two rebought for 20.
    assert sum(Decimal(line["amount"]) for line in await rows_of(settlement)) == 540
    settled = await dana.tap("All settled", settlement)
    assert "All settled" in text_of(settled)
    assert not message_of(settled).attachments

    door = await dana.poker()
    assert "Dana leads Spring." in text_of(door)
    assert "Next: Friday" in text_of(door)
    assert "Open" not in buttons_of(door)  # it is a week away
    standings = text_of(await dana.tap("Standings", door))
    assert standings.index("Dana") < standings.index("Al") < standings.index("Bea")
    print(f"The whole week: {dana.taps} taps")


async def knock_out(server, dana, player, by):
    """Tap Bust and answer what is asked. The table then names its big blind."""
    shown = await dana.tap(player, await dana.tap("Bust"))
    await dana.tap(by if by in buttons_of(shown) else buttons_of(shown)[0], shown)
    assert f"{player} is out" in last(server)
    while "who is due the big blind" in last(server):
        await dana.tap(next(b for b in buttons_of(server.posts()[-1]) if b in MEMBERS + GUESTS))
        if seats := [b for b in buttons_of(server.posts()[-1]) if b.startswith("Seat ")]:
            await dana.tap(seats[-1])
