from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing.dates import date_in, days_named, days_to_come, read_dates, read_day
from bot.parsing.questions import Answers, Unanswered
from bot.refusal import Refusal

TODAY = date(2026, 1, 20)  # a Tuesday


def read(texts, given=None, **options):
    found = read_dates(texts.split("|"), Answers(given), TODAY, **options)
    return " ".join(map(str, found.values()))


def question(texts):
    answers = Answers()
    with pytest.raises(Unanswered):
        read_dates(texts.split("|"), answers, TODAY)
    [asked] = answers.open
    return asked


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-14", "2026/3/14", "20260314", "2026-03-14T20:00:00Z", "2026年3月14日", "46095"),
        *("14/03/2026", "3/14/26", "14.3.26", "3/14/2026 8:00 PM", "14-Mar-26", "Mar 14, 2026"),
        *("Saturday 14th March 2026", "Sat, March 14th, 2026", "14. März 2026"),
        *("14 de marzo de 2026", "Game 2 (14 Mar 2026)"),
    ],
)
def test_common_spellings(text):
    assert read(text) == "2026-03-14"


def test_day_or_month_first_is_asked_unless_a_row_settles_it():
    assert read("3/4/25|3/14/25") == "2025-03-04 2025-03-14"
    assert read("3/4/25", order="day-first") == "2025-04-03"
    assert list(question("3/4/25|2025-03-14|5/5/25").choices.values()) == ["3 April", "4 March"]
    assert read("3/4/25", {"dates": "month-first"}, order="day-first") == "2025-03-04"
    with pytest.raises(Refusal, match="Row 3: “14/3/25” cannot be month-first"):
        read("3/14/25|14/3/25", where={"14/3/25": "row 3"})


@pytest.mark.parametrize(
    ("texts", "first_offered"),
    [
        ("Nov 6|Nov 13", "2025-11-06 2025-11-13"),
        ("11/6|11/13", "2025-11-06 2025-11-13"),
        ("Dec 18|Jan 8", "2025-12-18 2026-01-08"),
        ("Jan 8|Dec 18|Dec 4", "2026-01-08 2025-12-18 2025-12-04"),
        ("Dec 18|Jan 8|Feb 5", "2024-12-18 2025-01-08 2025-02-05"),
        ("Jan 9|Jun 5|Dec 4", "2025-01-09 2025-06-05 2025-12-04"),
        ("Dec 4|Jan 8|Nov 6|Dec 18", "2025-12-04 2026-01-08 2025-11-06 2025-12-18"),
        ("Feb 29|Mar 7", "2024-02-29 2024-03-07"),
    ],
)
def test_a_missing_year_is_asked_and_the_likeliest_comes_first(texts, first_offered):
    assert read(texts, {"year": next(iter(question(texts).choices))}) == first_offered


@pytest.mark.parametrize(
    ("texts", "title", "expected"),
    [
        ("Feb 6|Oct 9", "League 2023.csv", "2023-02-06 2023-10-09"),
        ("Nov 6|Jan 9", "Season 2012/13", "2012-11-06 2013-01-09"),
        ("Dec 18 2022|Jan 8", "", "2022-12-18 2023-01-08"),
        ("Wed Nov 6|Wed Nov 13", "", "2024-11-06 2024-11-13"),
        ("2021|2023", "", "2021-01-01 2023-01-01"),
    ],
)
def test_a_year_that_the_file_gives_is_not_asked(texts, title, expected):
    assert read(texts, title=title) == expected


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("results_20260213.csv", "20260213"),
        ("game-2026-02-21-1771692274763.csv", "2026-02-21"),
        ("Week 3 March 14 2026", "March 14 2026"),
        ("Game 2, 14th March 2026", "14th March 2026"),
        ("poker_dec_11.csv", "dec_11"),
        ("Game 5 March 14", "March 14"),
        ("Week 2 (13 Nov)", "13 Nov"),
        *((text, "") for text in ("2026-01-01 to 2026-03-31", "Nov 6 to Dec 4", "Season 2026")),
        *((text, "") for text in ("46000", "Week 3 March", "Nov 2025", "Marc 2", "1/2 NL")),
    ],
)
def test_a_date_is_found_in_a_title(text, found):
    assert date_in(text) == found


@pytest.mark.parametrize(
    ("text", "day"),
    [
        (None, "2026-01-20"),
        ("Yesterday", "2026-01-19"),
        ("last night", "2026-01-19"),
        ("fri", "2026-01-16"),
        ("Tuesday", "2026-01-20"),
        ("last Tuesday", "2026-01-13"),
        ("21 Jan", "2025-01-21"),
        ("12/19/2025", "2025-12-19"),
    ],
)
def test_a_past_day_is_the_latest_that_fits(text, day):
    assert str(read_day(text, TODAY)) == day


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3/4", "Name the month"), ("tomorrow", "still to come"), ("Friday Cup", "not a date")],
)
def test_an_unclear_past_day_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_day(text, TODAY)


@given(st.lists(st.sampled_from("fri last 9 0 29 2 2026 9999 feb : . / - t ٣ ²".split(" "))))
def test_any_text_is_read_asked_about_or_refused(parts):
    for text in ("".join(parts), " ".join(parts)):
        assert set(days_named(text, [TODAY], TODAY)) <= {TODAY}
        assert len(days_to_come(text, TODAY)) <= 2
        with suppress(Refusal):
            assert read_day(text, TODAY) <= TODAY
        with suppress(Refusal, Unanswered):
            assert read_dates([text], Answers(), TODAY, title=text)[text].year >= 1900
