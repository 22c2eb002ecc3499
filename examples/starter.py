"""A starter bot. Try it:  battleship duel "cmd:python3 starter.py" random

Standard output is for answers only. Print anything else to sys.stderr, and add --verbose to see it.
"""

import os
import random
import sys

COLUMNS = "ABCDEFGHIJ"
BOARD = {(x, y) for x in range(10) for y in range(10)}
SIDES = [(0, -1), (-1, 0), (1, 0), (0, 1)]
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]


def write(square):
    return f"{COLUMNS[square[0]]}{square[1] + 1}"


def read(text):
    return COLUMNS.index(text[0]), int(text[1:]) - 1


def around(squares, steps):
    return {(x + dx, y + dy) for x, y in squares for dx, dy in steps}


def place_fleet():
    """Drops the ships at random, longest first. Ships may not touch, even at a corner."""
    free, ships = set(BOARD), []
    for size in (4, 3, 3, 2, 2, 2, 1, 1, 1, 1):
        berths = [
            [(x + i * dx, y + i * dy) for i in range(size)] for x, y in sorted(free) for dx, dy in ((1, 0), (0, 1))
        ]
        berths = [berth for berth in berths if free.issuperset(berth)]
        if not berths:
            return place_fleet()
        ship = random.choice(berths)
        free -= set(ship) | around(ship, SIDES + CORNERS)
        ships.append(write(ship[0]) if size == 1 else f"{write(ship[0])}-{write(ship[-1])}")
    return ships


class Chart:
    """What our own shots have told us in one game."""

    def __init__(self):
        self.unknown = set(BOARD)
        self.damaged = set()

    def aim(self):
        """Finishes a damaged ship if there is one, and otherwise fires anywhere that could hold a ship."""
        leads = around(self.damaged, SIDES) & self.unknown
        return random.choice(sorted(leads or self.unknown))

    def record(self, square, result):
        self.unknown.discard(square)
        if result != "miss":
            self.damaged.add(square)
            self.unknown -= around([square], CORNERS)
        if result == "sunk":
            self.unknown -= around(self.damaged, SIDES)
            self.damaged = set()


def main():
    random.seed(os.environ.get("BATTLESHIP_SEED"))
    chart = Chart()
    for line in sys.stdin:
        verb, *words = line.split() or [""]
        if verb == "name":
            print("Python starter", flush=True)
        elif verb == "place":
            chart = Chart()
            print(" ".join(place_fleet()), flush=True)
        elif verb == "shoot":
            print(write(chart.aim()), flush=True)
        elif verb == "result":
            chart.record(read(words[0]), words[1])


if __name__ == "__main__":
    main()
