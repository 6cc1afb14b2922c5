import pytest

from bot.calculators.stack_files import read_stack_file
from bot.league.readers.results import read_results
from bot.messaging.uploads import upload_cost
from bot.parsing.hands import read_hand, read_players
from bot.parsing.lists import read_percentages, read_stacks
from bot.refusal import Refusal
from bot.tournament.readers.roster import read_roster
from bot.workers import HEAVY, HEAVY_FILE
from tests.helpers import refused
from tests.parsing.awkward_files import names_grid, shared_text_workbook

LONG_HAND = "a " * 2999 + "!"
LONG_CELL = "a cell of more than 2,000 characters"


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("equity", {"hands": LONG_HAND}),
        ("outs", {"hand": LONG_HAND, "board": "Qh 7h 2c"}),
        ("outs", {"hand": "AhKh", "against": LONG_HAND, "board": "Qh 7h 2c"}),
        ("shove", {"hand": LONG_HAND, "stacks": "2k 3k", "blinds": "100/200"}),
    ],
)
async def test_too_long_a_hand_is_refused(server, command, options):
    await refused(server, server.run(command, **options), "too long for one hand")


def test_each_player_may_have_the_longest_range():
    longest = "AKs, " * 399 + "A5s+"
    assert read_hand(longest, "hand") == longest
    assert [player.hand for player in read_players(f"{longest} vs {longest}")] == [longest] * 2


async def test_a_names_grid_with_too_long_a_cell_is_refused(server):
    await server.run("league start", name="Spring")
    file = ("nights.csv", names_grid("a " + "1." * 15_000 + "x!"))
    await refused(server, server.run("league import", file=file), f"Row 3 has {LONG_CELL}")


AWKWARD = {
    "shared text": (shared_text_workbook("a" * 32_700), LONG_CELL),
    "shared emoji": (shared_text_workbook("a" * 32_699 + "🂡"), LONG_CELL),
    "much text in all": (shared_text_workbook("a" * 2000, 21, 100), "4,000,000 characters"),
    "one sheet 120 times": (shared_text_workbook("Al", listed=120), "one sheet more than once"),
    "commas": (b"," * 2**21, "Row 1 has more than 16,384 cells"),
    "quoted cell": (b'name,chips\n"' + b"a," * 1001 + b'",5', f"Row 2 has {LONG_CELL}"),
    "huge cell": (b"name,chips\n" + b"a" * 200_000 + b",5", f"Line 2 has {LONG_CELL}"),
}


@pytest.mark.parametrize("case", AWKWARD)
@pytest.mark.parametrize("read", [read_stack_file, read_roster, read_results])
def test_a_file_past_a_limit_is_refused_for_that(read, case):
    data, cause = AWKWARD[case]
    with pytest.raises(Refusal, match=cause) as refusal:
        read("sheet.csv", data)
    assert "quotation" not in str(refusal.value)


async def test_icmfile_refuses_cells_that_share_too_long_a_text(server):
    file = ("stacks.xlsx", AWKWARD["shared text"][0])
    await refused(server, server.run("icmfile", file=file, prizes="70 30"), LONG_CELL)


def test_a_workbook_is_priced_by_the_text_that_its_cells_share():
    short, long = (shared_text_workbook(text, rows=5) for text in ("Al", "a" * 1000))
    assert len(long) < HEAVY_FILE
    assert upload_cost(short) < HEAVY <= upload_cost(long)


@pytest.mark.parametrize("mark", ",;\t|")
def test_a_wide_row_of_cells_at_the_limit_is_read(mark):
    rows = [["date", "player", "place", "chips", "notes", "more"]]
    rows += [["2026-01-02", "Al", "1", "50", "a" * 2000, "b" * 2000]]
    rows += [["2026-01-02", "Bea", "2", "30", "", ""]]
    data = "\n".join(map(mark.join, rows)).encode()
    assert [stack.chips for stack in read_stack_file("a.csv", data)[0]] == [50, 30]
    assert [row.name for row in read_roster("a.csv", data).rows] == ["Al", "Bea"]
    assert [person.name for person in read_results("a.csv", data).people] == ["Al", "Bea"]


def test_a_list_on_one_line_is_not_one_cell():
    chips = list(range(1000, 1500))
    typed = " ".join(map(str, chips))
    assert [stack.chips for stack in read_stacks(typed)] == chips
    assert [stack.chips for stack in read_stack_file("a.txt", typed.encode())[0]] == chips
    names = [f"P{n}x" for n in chips]
    assert [row.name for row in read_roster("a.txt", ", ".join(names).encode()).rows] == names


def test_a_list_of_too_many_pieces_is_refused():
    with pytest.raises(Refusal, match="more than 100,000 words"):
        read_stacks("a/" * 51_000)


def test_too_many_percentages_are_refused():
    assert len(read_percentages("0.05% " * 2000)) == 2000
    with pytest.raises(Refusal, match="more than 2,000 numbers"):
        read_percentages("1," * 3000)


def test_numbers_that_only_commas_divide_are_counted_before_they_are_read():
    with pytest.raises(Refusal, match="more than 100,000 words"):
        read_stacks("1," * 200_000)
