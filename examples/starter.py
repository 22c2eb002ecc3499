"""A starter bot. Try it:  battleship duel starter.py random

Standard output is for answers only. Print anything else to sys.stderr, and add --verbose to see it.
"""

import os
import random
import sys
from collections import namedtuple

Rules = namedtuple("Rules", "size lengths touching")
RULE_SETS = {
    "classic": Rules(10, (4, 3, 3, 2, 2, 2, 1, 1, 1, 1), touching=False),
    "five-ship": Rules(10, (5, 4, 3, 3, 2), touching=True),
    "quick": Rules(6, (3, 2, 2), touching=False),
    "big-fleet": Rules(10, (5, 4, 4, 3, 3, 3, 2, 2, 2, 2), touching=False),
}
COLUMNS = "ABCDEFGHIJ"
SIDES = [(0, -1), (-1, 0), (1, 0), (0, 1)]
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]


def write(square):
    return f"{COLUMNS[square[0]]}{square[1] + 1}"


def read(text):
    return COLUMNS.index(text[0]), int(text[1:]) - 1


def board(rules):
    return {(x, y) for x in range(rules.size) for y in range(rules.size)}


def around(squares, steps):
    return {(x + dx, y + dy) for x, y in squares for dx, dy in steps}


def halo(rules, ship):
    """The squares around a ship where no other may lie."""
    return set() if rules.touching else around(ship, SIDES + CORNERS)


def place_fleet(rules):
    """Drops the ships at random, longest first."""
    free, ships = board(rules), []
    for size in rules.lengths:
        berths = [
            [(x + i * dx, y + i * dy) for i in range(size)] for x, y in sorted(free) for dx, dy in ((1, 0), (0, 1))
        ]
        berths = [berth for berth in berths if free.issuperset(berth)]
        if not berths:
            return place_fleet(rules)
        ship = random.choice(berths)
        free -= set(ship) | halo(rules, ship)
        ships.append(write(ship[0]) if size == 1 else f"{write(ship[0])}-{write(ship[-1])}")
    return ships


class Chart:
    """What our own shots have told us in one game."""

    def __init__(self, rules):
        self.rules = rules
        self.unknown = board(rules)
        # The hits on each damaged ship. Where hits name no ship there is only one, as we finish it first.
        self.damaged = {}

    def aim(self):
        """Finishes a damaged ship if there is one, and otherwise fires anywhere that could hold a ship."""
        hits = [square for ship in self.damaged.values() for square in ship]
        leads = around(hits, SIDES) & self.unknown
        return random.choice(sorted(leads or self.unknown))

    def record(self, square, result, ship=None):
        self.unknown.discard(square)
        if result == "miss":
            return
        self.damaged.setdefault(ship, []).append(square)
        if not self.rules.touching:
            self.unknown -= around([square], CORNERS)
        if result == "sunk":
            self.unknown -= halo(self.rules, self.damaged.pop(ship))


def main():
    random.seed(os.environ.get("BATTLESHIP_SEED"))
    rules = RULE_SETS["classic"]
    chart = Chart(rules)
    for line in sys.stdin:
        verb, *words = line.split() or [""]
        if verb == "rules":
            rules = RULE_SETS[words[0]]
        elif verb == "name":
            print("Python starter", flush=True)
        elif verb == "place":
            chart = Chart(rules)
            print(" ".join(place_fleet(rules)), flush=True)
        elif verb == "shoot":
            print(write(chart.aim()), flush=True)
        elif verb == "result":
            chart.record(read(words[0]), *words[1:3])


if __name__ == "__main__":
    main()
