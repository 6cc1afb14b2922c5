"""Equities beside eval7's and phevaluator's, and what the first card question costs to load."""

import subprocess
import sys
import time
from math import comb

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
    "Weighted ranges on a flop": ([f"{WIDE},JJ:0.25", f"{NARROW},AK:0.5"], "Kh7d2c"),
    "Omaha against random, sampled": (["AhAsKhKs", "random"], ""),
}
# The rate that phevaluator's README gives for its C++ on Omaha hands, on its author's machine.
PHEVALUATOR_HANDS_A_SECOND = 32e6
OMAHA = {
    "Omaha, two hands": ["AhAsKhKs", "JcTc9d8d"],
    "Omaha, three hands": ["AsAd7c2h", "KhQhJsTs", "9c9d8c6d"],
    "Omaha, six hands": ["AhAsKhKs", "JcTc9d8d", "QsQd7s6d", "5c4c3h2h", "AcKdJdTh", "9s8s7h6h"],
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


def omaha():
    """Time exact equities before the flop, beside ranking every hand on every board in C++."""
    for name, hands in OMAHA.items():
        peer = len(hands) * comb(52 - 4 * len(hands), 5) / PHEVALUATOR_HANDS_A_SECOND
        ours = best_time(lambda hands=hands: hand_equities(hands), runs=20)
        ratio = f"{peer / ours:6.1f} times as fast as {1e3 * peer:.0f} ms"
        print(f"{name:<36} {1e3 * ours:8.2f} ms  {ratio}")
        if len(hands) == 2:
            target("Omaha heads-up, as a share of phevaluator's time", ours / peer, 0.1)


def main():
    found = subprocess.check_output([sys.executable, "-c", FIRST_USE], text=True)
    seconds, megabytes = map(float, found.split())
    peer = a_million_samples()
    print(f"{'A million samples by eval7':<36} {1e3 * peer:8.2f} ms")
    for name, (hands, board) in QUESTIONS.items():
        ours = best_time(lambda hands=hands, board=board: hand_equities(hands, board))
        print(f"{name:<36} {1e3 * ours:8.2f} ms  {ours / peer:6.3f} of that")
    omaha()
    target("Seconds to load the tables", seconds, 0.5)
    target("Megabytes that they take", megabytes, 50)


if __name__ == "__main__":
    main()
