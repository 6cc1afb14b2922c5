from hypothesis import given
from hypothesis import strategies as st

from bot.chat.layout import lay_out, pages, size
from bot.reports.report import Report, Table


@given(st.lists(st.sampled_from(["```", "short", "🎲" * 90, "x" * 300, ""])))
def test_pages_fit_and_lose_nothing(lines):
    text = "\n".join(lines)
    found = pages(text, 100)
    assert all(size(page) <= 104 for page in found)
    for char in "x🎲h":
        assert "".join(found).count(char) == text.count(char)


async def test_a_report_too_long_for_a_message_is_attached_whole():
    rows = [[f"Player {n}", str(n)] for n in range(1000)]
    message = await lay_out(Report("Title", blocks=[Table([], rows)]))
    assert size(message.embeds[0].description) <= 4096
    assert message.embeds[0].description.count("```") == 2
    assert message.files[0].fp.read().count(b"Player") == 1000
