from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing.moments import read_moment, written
from bot.refusal import Refusal

NEW_YORK = ZoneInfo("America/New_York")
NOW = datetime(2026, 1, 6, 2, 0, tzinfo=UTC)  # still Monday 5 January there, at 21:00


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("Friday 7:30pm", "2026-01-10 00:30"),
        ("9 Jan 19:30", "2026-01-10 00:30"),
        ("2026-01-09 19:30", "2026-01-10 00:30"),
        ("2026-01-09T19:30:00", "2026-01-10 00:30"),
        ("Fri, Jan 9th @ 7.30 P.M.", "2026-01-10 00:30"),
        ("7:30p on Friday the 9th of January", "2026-01-10 00:30"),
        ("this Friday night at 730pm", "2026-01-10 00:30"),
        ("Friday - 19h30", "2026-01-10 00:30"),
        ("9. Januar 19.30", "2026-01-10 00:30"),
        ("Fri 9/1 19:30", "2026-01-10 00:30"),
        ("Friday 1/9/26 7:30pm", "2026-01-10 00:30"),
        ("25/1 8pm", "2026-01-26 01:00"),
        ("tonight 10:30", "2026-01-06 03:30"),
        ("tomorrow noon", "2026-01-06 17:00"),
        ("tomorrow 12:30pm", "2026-01-06 17:30"),
        ("tomorrow 00:15", "2026-01-06 05:15"),
        ("Sat 09:00", "2026-01-10 14:00"),
        ("2026-01-10 10:30", "2026-01-10 15:30"),
        ("next Monday 7pm", "2026-01-13 00:00"),
        ("4 July 7pm", "2026-07-04 23:00"),
        ("tonight at 10", "2026-01-06 03:00"),
        ("at 8 tomorrow night", "2026-01-07 01:00"),
        ("tmrw 8pm sharp!", "2026-01-07 01:00"),
        ("Friday night 7:30", "2026-01-10 00:30"),
        ("Friday at 7 in the evening", "2026-01-10 00:00"),
        ("Friday evening 7 o’clock", "2026-01-10 00:00"),
        ("Friday afternoon 2:30", "2026-01-09 19:30"),
        ("Friday 7:30pm (Jan 9)", "2026-01-10 00:30"),
        ("Friday 16th 7pm", "2026-01-17 00:00"),
        ("the 2nd at 7pm", "2026-02-03 00:00"),
        ("Friday 7-11pm", "2026-01-10 00:00"),
        ("Friday 7:30 – 11 p.m.", "2026-01-10 00:30"),
        ("9 Jan 7pm-11pm", "2026-01-10 00:00"),
        ("7.30pm-1am Jan 9", "2026-01-10 00:30"),
        ("Friday from 7 to 11pm", "2026-01-10 00:00"),
        ("Friday 8-1am", "2026-01-10 01:00"),
        ("Friday 8-12am", "2026-01-10 01:00"),
        ("Friday 7 till late", "2026-01-10 00:00"),
        ("Friday 7pm until midnight", "2026-01-10 00:00"),
        ("Friday noon-4pm", "2026-01-09 17:00"),
        ("2026-01-09 19:30-23:00", "2026-01-10 00:30"),
        ("Jan 9 - 11pm", "2026-01-10 04:00"),
        ("9 Jan - 11pm", "2026-01-10 04:00"),
        ("7pm - 9 Jan", "2026-01-10 00:00"),
        ("Fri 1930", "2026-01-10 00:30"),
        ("9 Jan 2026 2000", "2026-01-10 01:00"),
        ("Sat 0930hrs", "2026-01-10 14:30"),
        ("8 March 3am", "2026-03-08 07:00"),
    ],
)
def test_a_time_is_read_on_the_servers_clocks(typed, utc):
    assert read_moment(typed, NOW, NEW_YORK) == datetime.fromisoformat(f"{utc}Z")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Friday", "can't find one time"),
        ("Friday 7", "can't find one time"),
        ("Friday 7-11", "can't find one time"),
        ("Friday 9 - 7pm", "morning or evening"),
        ("Friday 8-12pm", "morning or evening"),
        ("Friday 7:30-11:00", "morning or evening"),
        ("Friday 12-2am", "either of two days"),
        ("Jan 9-11pm", "can't find one time"),
        ("Jan 3 - 7pm", "in the past"),
        ("9 Jan 2025", "can't find one time"),
        ("9 Jan 2026", "can't find one time"),
        ("Fri 1030", "morning or evening"),
        ("2026-01-09T19:30-05:00", "can't read"),
        ("Friday 7-11pm EST", "time zone “EST”"),
        ("Friday 19:30 UTC+1", "set by /setup timezone"),
        ("Friday 15.01", "can't find one time"),
        ("7pm", "has no day"),
        ("Friday 7:30", "morning or evening"),
        ("Friday 10:30", "morning or evening"),
        ("2026-01-09 7:30", "morning or evening"),
        ("Friday midnight", "either of two days"),
        ("Friday 12am", "either of two days"),
        ("Friday night 1am", "either of two days"),
        ("Friday night 00:30", "either of two days"),
        ("Friday night 12:30", "either of two days"),
        ("tonight 1:30", "either of two days"),
        ("Friday at 8", "morning or evening"),
        ("Friday 17th 7pm", "which is Saturday 17 January 2026"),
        ("the 32nd 7pm", "can't read “32nd”"),
        ("Friday 25:00", "not a time of day"),
        ("Friday 7:60pm", "not a time of day"),
        ("Friday 19:30am", "not a time of day"),
        ("3/4 7pm", "Wednesday 4 March 2026 or Friday 3 April 2026"),
        ("next Friday 7pm", "Friday 9 January 2026 or Friday 16 January 2026"),
        ("Thursday 9 Jan 7pm", "which is Friday 9 January 2026"),
        ("Friday 7pm PST", "America/New_York, which is set by /setup"),
        ("Friday or Saturday 7pm", "can't read"),
        ("Friday 7pm 9pm", "can't read"),
        ("last Friday 7pm", "can't read “last”"),
        ("9 Jan 19:30 +02:00", "can't read"),
        ("30 Feb 7pm", "can't read “30 feb”"),
        ("Monday 7pm", "in the past"),
        ("today 21:00", "in the past"),
        ("30 Dec 7pm", "30 December 2025, 19:00 is in the past"),
        ("2062-01-09 19:30", "more than a year away"),
        ("8 March 2:30am", "does not exist in America/New_York"),
        ("2026-11-01 01:30", "happens twice in America/New_York"),
        ("9" * 6000, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_an_unclear_time_is_refused_by_name(typed, cause):
    with pytest.raises(Refusal) as refusal:
        read_moment(typed, NOW, NEW_YORK)
    assert cause in str(refusal.value)


def test_a_date_with_no_year_runs_into_the_next():
    december = datetime(2026, 12, 20, tzinfo=UTC)
    assert read_moment("9 Jan 19:30", december, NEW_YORK).year == 2027


@given(st.integers(1, 360), st.integers(12, 23), st.integers(0, 59))
def test_the_reading_that_is_shown_reads_back(days, hour, minute):
    local = (NOW.astimezone(NEW_YORK) + timedelta(days)).replace(hour=hour, minute=minute)
    assert read_moment(written(local), NOW, NEW_YORK) == local


@given(st.lists(st.sampled_from("fri next 9 0 31 2026 jan pm a h : . / - , t ٣ ²".split(" "))))
def test_any_text_is_read_or_refused(parts):
    for typed in ("".join(parts), " ".join(parts), f"{' '.join(parts)} 7pm"):
        try:
            assert read_moment(typed, NOW, NEW_YORK) > NOW
        except Refusal as refusal:
            assert str(refusal)
