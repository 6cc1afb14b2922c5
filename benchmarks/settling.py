"""The fewest transfers among sixteen parties, beside a nine-seat push/fold solution."""

from timeit import repeat

from benchmarks.common import target
from tourney_math import settle_up, solve_push_fold

STACKS = [2000, 3000, 1500, 5000, 900, 2500, 3500, 1200, 2800]
PRIZES = [300, 200, 140, 100, 80, 60, 50, 40, 30]
# No debt equals a claim, so all sixteen are searched.
CENTS = [500 * n for n in (*range(1, 23, 2), -2, -4, -30, -40, -45)]


def main():
    settle = min(repeat(lambda: settle_up(dict(enumerate(CENTS))), number=1, repeat=5))
    shove = min(repeat(lambda: solve_push_fold(STACKS, 100, 200, 200, PRIZES), number=1, repeat=2))
    print(f"sixteen parties {1e3 * settle:.1f} ms, nine seats {1e3 * shove:.0f} ms")
    target("Sixteen parties, over a nine-seat /shove", settle / shove, 1)


if __name__ == "__main__":
    main()
