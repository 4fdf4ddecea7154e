"""The rules once more, with sets of (row, column) and nothing taken from the game."""

from itertools import combinations

CLASSIC = [("carrier", 5), ("battleship", 4), ("cruiser", 3), ("submarine", 3), ("destroyer", 2)]
FLEETS = {
    "classic": CLASSIC,
    "salvo": CLASSIC,
    "quick": CLASSIC[1:],
    "grand": [("dreadnought", 6), *CLASSIC[:2], ("frigate", 4), *CLASSIC[2:]],
    "family": [("battleship", 4), ("submarine", 3), ("submarine", 3), ("pt", 2), ("pt", 2)],
    "russian": [("battleship", 4), *[("cruiser", 3)] * 2, *[("destroyer", 2)] * 3],
    "german": [("battleship", 5), *[("cruiser", 4)] * 2, *[("destroyer", 3)] * 3],
}
FLEETS["russian"] += [("boat", 1)] * 4
FLEETS["german"] += [("submarine", 2)] * 4
SIZES = {"quick": 8, "grand": 12}
ALWAYS = {"russian": ["no-touch", "shoot-again"], "german": ["no-touch"]}
BY_LENGTH = {
    6: "dreadnought",
    5: "carrier",
    4: "battleship",
    3: "cruiser",
    2: "destroyer",
    1: "boat",
}
SWITCHES = ["diagonal", "no-touch", "unnamed", "salvo", "shoot-again", "named-hits", "weapons"]
RUNS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
DIRECTIONS = [(0, 1), (1, 1), (1, 0), (1, -1)]


def has(words, switch):
    return switch in words or switch in ALWAYS.get(words[0], [])


def fleet_of(words):
    if words[0] != "custom":
        return FLEETS[words[0]]
    return [(BY_LENGTH[n], n) for n in sorted(map(int, words[2].split("-")), reverse=True)]


def size_of(words):
    return int(words[1].split("x")[0]) if words[0] == "custom" else SIZES.get(words[0], 10)


def is_offered(words):
    """Whether these are rules that can be played."""
    size, lengths = size_of(words), [length for _, length in fleet_of(words)]
    on = {switch for switch in SWITCHES if has(words, switch)}
    clashes = [{"salvo", "shoot-again"}, {"salvo", "weapons"}, {"unnamed", "named-hits"}]
    return not (
        any(clash <= on for clash in clashes)
        or (words[0] == "family" and on - {"diagonal"})
        or not (6 <= size <= 12 and len(lengths) <= 10)
        or sum(lengths) > size**2 / 3
        or ("no-touch" in on and sum(2 * (n + 1) for n in lengths) > 2 * (size + 1) ** 2 / 3)
    )


def around(cell):
    return {(cell[0] + down, cell[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1)}


def cells_of(words):
    size = size_of(words)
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
        for n, (name, length) in enumerate(fleet_of(words))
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
        if has(words, "no-touch") and touch(one.cells, other.cells):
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
        self.spent = [[] for _ in fleets]
        self.sounded = [[] for _ in fleets]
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
        target = self.target()
        fresh = cells[0] not in self.struck[target]
        for cell in cells:
            if not self.ending:
                self.call(cell)
        if not (has(self.words, "shoot-again") and fresh and cells[0] in self.said[target]):
            self.pass_on()

    def target(self):
        return next(seat for seat in self.playing if seat != self.caller)

    def reach(self, weapon, cell, direction):
        """The cells that a strike or a torpedo may call."""
        if weapon == "strike":
            offsets = [(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)]
        else:
            offsets = [(n * RUNS[direction][0], n * RUNS[direction][1]) for n in range(12)]
        left = cells_of(self.words) - self.struck[self.target()]
        cells = [(cell[0] + down, cell[1] + across) for down, across in offsets]
        return [each for each in cells if each in left]

    def may_fire(self, weapon, cell, direction):
        armed = "weapons" in self.words and weapon not in self.spent[self.caller]
        return armed and (weapon == "sonar" or bool(self.reach(weapon, cell, direction)))

    def fire(self, weapon, cell, direction):
        target, line = self.target(), f"P{self.caller} {weapon} {name_of(cell)}"
        self.spent[self.caller].append(weapon)
        if weapon == "sonar":
            found = sum(len(ship.cells & around(cell)) for ship in self.fleets[target])
            self.sounded[target].append((cell, found))
            self.lines.append(f"{line}: {found}")
        else:
            self.lines.append(f"{line} {direction}" if weapon == "torpedo" else line)
            for each in self.reach(weapon, cell, direction):
                self.call(each)
                if self.ending or (weapon == "torpedo" and each in self.said[target]):
                    break
        self.pass_on()

    def water(self, seat):
        """The uncalled cells that no-touch, or a sonar that heard nothing, proves to be empty."""
        empty = set().union(*(around(cell) for cell, found in self.sounded[seat] if not found))
        for ship in self.fleets[seat] if has(self.words, "no-touch") else []:
            for cell in ship.cells & self.struck[seat]:
                if ship.cells <= self.struck[seat]:
                    empty |= around(cell)
                elif "diagonal" not in self.words:
                    empty |= {at for at in around(cell) if at[0] != cell[0] and at[1] != cell[1]}
        return empty & cells_of(self.words) - self.struck[seat]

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
            for ship in self.fleets[seat]:
                if cell in ship.cells:
                    name = f" {ship.name}" if "named-hits" in self.words else ""
                    self.said[seat][cell] = f"hit P{seat}{name}"
            for ship in self.announced(seat):
                if cell in ship.cells and ship.cells <= self.struck[seat]:
                    name = "" if "unnamed" in self.words else f" {ship.name}"
                    self.said[seat][cell] = f"sunk P{seat}{name}"
                    del self.spent[seat][:1]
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
