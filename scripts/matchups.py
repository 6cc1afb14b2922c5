"""Work out the table of preflop matchups that ships in tourney_math. It takes about a minute."""

import numpy as np

from tourney_math.cards.matchups import TABLE, can_meet, numbering
from tourney_math.cards.named import count_boards


def main():
    pairs, numbers = numbering()
    wins = np.zeros(len(pairs), dtype=np.int32)
    for number, (one, other) in enumerate(pairs):
        reverse = numbers[other, one]
        if can_meet()[one, other] and number <= reverse:
            _, wins[number], wins[reverse], _ = count_boards([one, other])
    np.save(TABLE, wins)


if __name__ == "__main__":
    main()
