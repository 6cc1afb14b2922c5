"""A member who answers, and has a guest's name."""

from bot.demo.server import buttons_of, text_of
from tests.helpers import enter, last, refused
from tests.schedule.helpers import lists, post_of, say, saying, schedule


async def guests_are_in(server):
    await schedule(server, cap=2)
    await enter(server, "schedule answer", players="Al, Bea, Cy")


async def test_the_directors_are_asked_and_the_members_out_frees_the_seat(server):
    await guests_are_in(server)
    await say(server, "Out", "Al")
    assert "Al (member) and Al (guest)" in last(server)
    await refused(server, server.tap("Same person", who="Al"), "Only a director")
    merged = await server.tap("Same person")
    assert lists(server) == {"In": "Bea, Cy", "Out": "Al"}
    assert "Same person" not in buttons_of(post_of(server))
    await server.tap("Undo", merged)
    assert lists(server) == {"In": "Al (guest), Bea", "Waitlist": "1st Cy", "Out": "Al (member)"}


async def test_they_are_asked_once_and_the_post_keeps_the_question(server):
    await guests_are_in(server)
    await say(server, "Maybe", "Al")
    await say(server, "In", "Al", "Di")
    assert len(server.posts()) == 2
    await server.tap("Different", post_of(server))
    assert "guest's name" not in text_of(post_of(server))


async def test_a_director_who_answers_for_the_member_is_asked_too(server):
    await guests_are_in(server)
    await enter(server, "schedule answer", players=server.member("Al").mention)
    assert saying(server, "guest's name")
    # Taking the double off the list first does not cost the member their place.
    await enter(server, "schedule answer", players="Al (guest)", answer="out")
    await server.tap("Same person")
    assert lists(server) == {"In": "Bea, Cy", "Waitlist": "1st Al"}
