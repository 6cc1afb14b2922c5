import pytest

from bot.demo.server import text_of
from tests.messaging.test_outages import POSTS, deny


async def test_in_a_good_channel_it_tries_everything_and_clears_up(server):
    answer = await server.run("checkup")
    assert text_of(answer).count("✅") == 5
    [post] = server.posts()
    assert post.embeds and post.attachments and "edited" in post.content
    form = await server.tap("Try a button", answer)
    assert "✅ A form" in text_of(await server.host.submit_modal(form, {"word": "Deal"}))
    assert not server.posts()


@pytest.mark.parametrize(
    ("permission", "line"),
    [
        ("view_channel", "❌ Posting: Give me View Channel"),
        ("send_messages", "❌ Posting: Give me Send Messages"),
        ("embed_links", "❌ The panel: Give me Embed Links"),
        ("attach_files", "❌ Attaching: Give me Attach Files"),
    ],
)
async def test_it_names_a_missing_permission(server, permission, line):
    deny(server, **{permission: False})
    answer = text_of(await server.run("checkup"))
    assert line in answer
    assert answer.count("❌") == 1


async def test_it_names_what_only_trying_shows(server):
    server.env.inject_error("POST", POSTS, status=400, code=200000)
    server.settings.data_dir.write_text("in the way")
    answer = text_of(await server.run("checkup"))
    assert "❌ Posting: This server's AutoMod" in answer
    assert "❌ Saving: I cannot use this server's data file" in answer
