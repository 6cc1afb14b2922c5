from hypothesis import given
from hypothesis import strategies as st

from bot.messaging.layout import first_page, lay_out, size
from bot.reports.report import Report, TextTable


@given(st.lists(st.sampled_from(["```", "short", "🎲" * 90, "x" * 300, ""])))
def test_a_first_page_fits_and_closes_its_code_block(lines):
    text = "\n".join(lines)
    page = first_page(text, 100)
    assert size(page) <= 100
    assert text.startswith(page.removesuffix("\n```"))
    assert page.split("\n").count("```") % 2 == 0


async def test_a_report_too_long_for_a_message_is_attached_whole():
    rows = [[f"Player {n}", str(n)] for n in range(1000)]
    message = await lay_out(Report("Title", blocks=[TextTable([], rows)]))
    assert size(message.embeds[0].description) <= 4096
    assert message.embeds[0].description.count("```") == 2
    assert message.files[0].fp.read().count(b"Player") == 1000
