"""A 19-player night, played through the commands and buttons that people would use."""

from random import Random

from bot.demo.server import Server, buttons_of, text_of

MEMBERS = ["Dana", "Al", "Bea", "Cy"]
GUESTS = [
    "Eli",
    "Fay",
    "Gus",
    "Hana",
    "Ivo",
    "Jo",
    "Kit",
    "Lou",
    "Max",
    "Nia",
    "Otto",
    "Pia",
    "Quin",
    "Rex",
    "Sam",
]


async def open_night(server: Server) -> None:
    await server.run("setup", currency="$")
    await server.run("league start", name="Winter League")
    await server.run("tourney create", name="Friday Night", buy_in="40", seats=8, round_to="5")
    for member in MEMBERS:
        await server.tap("Join", who=member)
    await server.tap("Save", await server.run("tourney add", players=", ".join(GUESTS)))
    await server.tap("Start")
    await server.run("clock start", hours="3")


async def knock_out(server: Server, player: str) -> None:
    """Bust a player, then give the table's answers to whatever the bot asks."""
    await server.run("bust", player=player)
    while "who is due the big blind" in text_of(question := server.posts()[-1]):
        names = [label for label in buttons_of(question) if label in MEMBERS + GUESTS]
        await server.tap(names[0], question)
        if seats := [b for b in buttons_of(server.posts()[-1]) if b.startswith("Seat ")]:
            await server.tap(seats[-1])


async def play_until_a_break(server: Server) -> None:
    """Play down to 17, and post the panel. Sixteen fit at two tables, so any bust breaks one."""
    await open_night(server)
    for player in ("Rex", "Sam"):
        await knock_out(server, player)
    await server.run("tourney status")


async def open_demo(server: Server) -> None:
    """Leave the channel as a newcomer finds it, with the answer to /poker last."""
    await play_until_a_break(server)
    await server.run("poker")


async def play_night(server: Server) -> None:
    await open_night(server)
    for player in Random(19).sample(MEMBERS + GUESTS, k=18):
        await server.env.advance_time(9 * 60)
        await knock_out(server, player)
