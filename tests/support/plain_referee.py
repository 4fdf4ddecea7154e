"""The rules once more, with sets of (row, column) and nothing taken from the game."""

from itertools import combinations

CLASSIC = [("carrier", 5), ("battleship", 4), ("cruiser", 3), ("submarine", 3), ("destroyer", 2)]
FLEETS = {
    "classic": CLASSIC,
    "salvo": CLASSIC,
    "quick": CLASSIC[1:],
    "grand": [("dreadnought", 6), *CLASSIC[:2], ("frigate", 4), *CLASSIC[2:]],
    "family": [("battleship", 4), ("submarine", 3), ("submarine", 3), ("pt", 2), ("pt", 2)],
}
DIRECTIONS = [(0, 1), (1, 1), (1, 0), (1, -1)]


def cells_of(words):
    size = {"quick": 8, "grand": 12}.get(words[0], 10)
    return {(row, column) for row in range(size) for column in range(size)}


def name_of(cell):
    return "ABCDEFGHIJKL"[cell[1]] + str(cell[0] + 1)


def touch(one, other):
    return any(max(abs(a - c), abs(b - d)) <= 1 for a, b in one for c, d in other)


class Ship:
    def __init__(self, name, length, first, direction):
        self.name, self.direction = name, direction
        self.cells = {
            (first[0] + n * direction[0], first[1] + n * direction[1]) for n in range(length)
        }


def ships_from(words, spots):
    return [
        Ship(name, length, divmod(spots[2 * n], 16), DIRECTIONS[spots[2 * n + 1]])
        for n, (name, length) in enumerate(FLEETS[words[0]])
    ]


def is_legal(words, ships):
    grid = cells_of(words)
    for ship in ships:
        if not ship.cells <= grid or (all(ship.direction) and "diagonal" not in words):
            return False
        shared = sum(len(ship.cells & other.cells) for other in ships if other is not ship)
        if ship.name == "submarine" and shared > 1:
            return False
    for one, other in combinations(ships, 2):
        if "no-touch" in words and touch(one.cells, other.cells):
            return False
        if one.cells & other.cells:
            square_on = sum(a * b for a, b in zip(one.direction, other.direction, strict=True)) == 0
            if not (words[0] == "family" and square_on and "submarine" in (one.name, other.name)):
                return False
    return True


class Referee:
    """Seats are named by their numbers. `lines` is what `replay` should print."""

    def __init__(self, words, fleets, first):
        self.words, self.fleets, self.caller = words, fleets, first
        self.playing = list(range(len(fleets)))
        self.struck = [set() for _ in fleets]
        self.called = [set() for _ in fleets]
        self.said = [{} for _ in fleets]
        self.lines = []
        self.calls = 0
        self.ending = None

    def announced(self, seat):
        family = self.words[0] == "family"
        return [ship for ship in self.fleets[seat] if not family or ship.name == "battleship"]

    def afloat(self, seat):
        return sum(not ship.cells <= self.struck[seat] for ship in self.announced(seat))

    def volley_size(self):
        if "salvo" not in self.words:
            return 1
        return min(self.afloat(self.caller), len(cells_of(self.words) - self.called[self.caller]))

    def turn(self, cells):
        for cell in cells:
            if not self.ending:
                self.call(cell)
        self.pass_on()

    def call(self, cell):
        self.calls += 1
        self.called[self.caller].add(cell)
        others = [seat for seat in self.playing if seat != self.caller]
        said = ", ".join(filter(None, [self.answer(seat, cell) for seat in others]))
        self.lines.append(f"P{self.caller} {name_of(cell)}: {said or 'miss'}")
        out = [seat for seat in others if not self.afloat(seat)]
        self.playing = [seat for seat in self.playing if seat not in out]
        if len(out) > 1:
            self.ending = "void"
        elif len(self.playing) == 1:
            self.ending = f"winner P{self.caller}"
        elif self.calls == 640:
            self.ending = "void"

    def answer(self, seat, cell):
        if cell not in self.struck[seat]:
            self.struck[seat].add(cell)
            if any(cell in ship.cells for ship in self.fleets[seat]):
                self.said[seat][cell] = f"hit P{seat}"
            for ship in self.announced(seat):
                if cell in ship.cells and ship.cells <= self.struck[seat]:
                    name = "" if "unnamed" in self.words else f" {ship.name}"
                    self.said[seat][cell] = f"sunk P{seat}{name}"
        return self.said[seat].get(cell)

    def resign(self, seat):
        self.lines.append(f"P{seat} resigns")
        self.playing.remove(seat)
        if len(self.playing) == 1:
            self.ending = f"winner P{self.playing[0]}"
        elif seat == self.caller:
            self.pass_on()

    def pass_on(self):
        self.caller = min([seat for seat in self.playing if seat > self.caller] or self.playing)

    def closing_line(self):
        return self.ending or f"next P{self.caller}"
