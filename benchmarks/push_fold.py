"""The push/fold solver, beside a million of eval7's samples. Needs the `bench` extra."""

from benchmarks.cards import a_million_samples, best_time
from benchmarks.common import peak_megabytes, target
from tourney_math import solve_push_fold

STACKS = [2000, 3000, 1500, 5000, 900, 2500, 3500, 1200, 2800]
PRIZES = [300, 200, 140, 100, 80, 60, 50, 40, 30]


def main():
    peer = a_million_samples()
    nine = best_time(lambda: solve_push_fold(STACKS, 100, 200, 200, PRIZES), runs=3)
    two = best_time(lambda: solve_push_fold(STACKS[:2], 100, 200, 200, PRIZES[:2]))
    print(f"eval7 {1e3 * peer:.0f} ms, nine seats {1e3 * nine:.0f} ms, heads-up {1e3 * two:.0f} ms")
    target("Nine seats with prizes, over eval7", nine / peer, 30)
    target("Heads-up, over eval7", two / peer, 1.5)
    target("Peak memory in MB", peak_megabytes(), 300)


if __name__ == "__main__":
    main()
