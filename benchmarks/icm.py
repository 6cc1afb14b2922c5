"""ICM beside the npm package @tourneytek/tournament-math and PokerKit. Each time is a best of many.

Needs the `bench` extra and Node. The npm package is installed in a temporary folder.
"""

import json
import os
import subprocess
import tempfile
import timeit
from pathlib import Path

from benchmarks.common import field, peak_megabytes, target
from tourney_math import icm_equities

FIELDS = [(9, 9), (50, 3), (1000, 150), (5000, 750)]
NPM_PACKAGE = "@tourneytek/tournament-math@1.0.0"


def best(work):
    timer = timeit.Timer(work)
    runs, _ = timer.autorange()
    return min(timer.repeat(5, runs)) / runs


def npm(folder, stacks, prizes):
    job = json.dumps({"stacks": stacks, "prizes": prizes, "runs": 20})
    env = os.environ | {"NODE_PATH": f"{folder}/node_modules"}
    script = Path(__file__).with_name("icm_npm.cjs")
    answer = json.loads(subprocess.check_output(["node", script], input=job, env=env, text=True))
    return answer and answer["seconds"]


def pokerkit(stacks, prizes):
    from pokerkit import calculate_icm

    if len(stacks) > 50:  # it lists every order of the paid places
        return None
    theirs, ours = calculate_icm(prizes, stacks), icm_equities(stacks, prizes)
    assert all(abs(a / b - 1) < 1e-9 for a, b in zip(theirs, ours, strict=True))
    return min(timeit.repeat(lambda: calculate_icm(prizes, stacks), number=1, repeat=3))


def main():
    ours = {size: best(lambda case=field(*size): icm_equities(*case)) for size in FIELDS}  # noqa: B008
    every_place = best(lambda case=field(5000, 5000): icm_equities(*case))  # noqa: B008
    memory = peak_megabytes()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, NPM_PACKAGE], check=True)
        theirs = {size: npm(folder, *field(*size)) for size in FIELDS}
    print(f"{'players/paid':<14}{'ours':>12}{'npm':>12}{'PokerKit':>12}  (ms)")
    for size in FIELDS:
        times = (ours[size], theirs[size], pokerkit(*field(*size)))
        cells = (f"{1e3 * seconds:12.2f}" if seconds else f"{'-':>12}" for seconds in times)
        print(f"{'/'.join(map(str, size)):<14}{''.join(cells)}")
    target("9/9, ours over npm", ours[9, 9] / theirs[9, 9], 0.01)
    target("50/3, ours over npm", ours[50, 3] / theirs[50, 3], 1)
    target("Our 1000/150 over npm's 9/9", ours[1000, 150] / theirs[9, 9], 1)
    target("Our 5000/750 over our 1000/150", ours[5000, 750] / ours[1000, 150], 15)
    print(f"5000/5000 takes {1e3 * every_place:.0f} ms")
    target("Our 5000/5000 over our 5000/750", every_place / ours[5000, 750], 8)
    target("Peak memory in MB", memory, 200)


if __name__ == "__main__":
    main()
