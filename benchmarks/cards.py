"""Equities beside eval7's, and what the first card question costs to load."""

import subprocess
import sys
import time

import eval7

from benchmarks.common import target
from tourney_math import hand_equities

WIDE = "22+,A2s+,K9s+,QTs+,JTs,A7o+,KJo+"
NARROW = "55+,A8s+,KTs+,ATo+,KQo"
NAMED = ["AhKh", "QsQd", "8c7c", "JdJc", "5s4s", "Ac2d"]
QUESTIONS = {
    "Two named hands": (NAMED[:2], ""),
    "Six named hands": (NAMED, ""),
    "A hand against a range": (["AhQd", WIDE], ""),
    "A range against a range": ([WIDE, NARROW], ""),
    "Any two against any two on a flop": (["random", "random"], "Kh7d2c"),
    "Three ranges, sampled": ([WIDE, NARROW, "QQ+,AK"], ""),
}
FIRST_USE = """
import time
from benchmarks.common import peak_megabytes
from tourney_math import hand_equities
before, start = peak_megabytes(), time.perf_counter()
hand_equities(["AhKh", "QsQd"]), hand_equities(["AK", "15%"])
print(time.perf_counter() - start, peak_megabytes() - before)
"""


def best_time(work, runs=5):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def a_million_samples():
    """Return the time that eval7 takes to sample a hand against a range, to about 0.05%."""
    hand, theirs = [eval7.Card("Ah"), eval7.Card("Qd")], eval7.HandRange(WIDE)
    return best_time(lambda: eval7.py_hand_vs_range_monte_carlo(hand, theirs, [], 1_000_000))


def main():
    found = subprocess.check_output([sys.executable, "-c", FIRST_USE], text=True)
    seconds, megabytes = map(float, found.split())
    peer = a_million_samples()
    print(f"{'A million samples by eval7':<36} {1e3 * peer:8.2f} ms")
    for name, (hands, board) in QUESTIONS.items():
        ours = best_time(lambda hands=hands, board=board: hand_equities(hands, board))
        print(f"{name:<36} {1e3 * ours:8.2f} ms  {ours / peer:6.3f} of that")
    target("Seconds to load the tables", seconds, 0.5)
    target("Megabytes that they take", megabytes, 50)


if __name__ == "__main__":
    main()
