"""A program written against the released `pocketfleet.rules`. It prints all that it gets back."""

from pocketfleet.rules import chart, commentary, events, grid, layout, rulesets, seating, steering
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.match import Match
from pocketfleet.rules.setup import ADMIRAL, Seat
from pocketfleet.rules.table import Table

RULES = "code name words size grid most_players offered ships lengths vital headings no_touch"
RULES += " salvo family named"
MATCH = "playing liars caller volley calls_due calls over winner"
WATERS = "answered hits sinkings called shots strikes last_call"


def show(thing, fields):
    print(*(f"{field}={getattr(thing, field)!r}" for field in fields.split()))


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except events.RuleError as error:
        print("refused:", error)


def use_grid():
    mask = grid.line(0x23, grid.STEPS[grid.DOWN], 4)
    squares = grid.squares_in(grid.with_neighbours(mask))
    print(mask, squares, grid.mask_of(squares), grid.count(mask), grid.square_name(0x43))
    print(grid.lattice(10, 3, 1, True), rulesets.whole_grid(8))


def use_seats(rules):
    seats = [Seat("Mom"), Seat("mom", handheld=1), Seat("Admiral", ADMIRAL)]
    attempt(seating.setup_for, rules, seats[:1])
    encoded = seating.encode_setup(seating.setup_for(rules, seats[: rules.most_players]))
    attempt(seating.decode_setup, encoded[:-1])
    setup = seating.decode_setup(encoded)
    print(encoded, setup.names, seating.encode_seats(setup.seats), seating.is_name(b"a b"))
    for seat in seating.decode_seats(encoded[1:]):
        show(seat, "name level handheld")
    return setup


def use_fleet(rules, chance):
    fleet = layout.random_fleet(rules, chance)
    moved = Fleet(rules, bytes(fleet.spots))
    for ship, name in enumerate(rules.ships):
        steering.slide(moved, ship, chance.below(5) - 2, chance.below(5) - 2)
        steering.turn(moved, ship)
        print(commentary.ship_title(name), moved.heading(ship), layout.fault(moved))
    print(fleet.spots, fleet.masks, fleet.squares(), moved.spots)
    return fleet


def play(rules, chance):
    setup = use_seats(rules)
    match, charts = Match(rules, len(setup.seats)), {}
    table = Table(setup, match)
    table.report = print
    table.fleets.update({seat: use_fleet(rules, chance) for seat in match.playing})
    dice = bytes((events.DICE,)) + chance.draw(events.DICE_BYTES)
    print(events.dice_rounds(dice, match.playing), table.ours)
    table.append(dice)
    attempt(match.apply, bytes((events.CALL, 0xFF)))
    while not match.over:
        while match.calls_due:
            called = match.waters[match.caller].called | grid.mask_of(match.volley)
            table.append(bytes((events.CALL, chance.pick(grid.squares_in(rules.grid ^ called)))))
        while match.awaits_answers():
            event = match.pack([table.answer(seat) for seat in match.opponents()])
            print(match.unpack(event), commentary.event_line(match, setup.names, event))
            show(commentary.Call(match, event), "caller square target verdict struck sunk ship")
            table.append(event)
        show(match, MATCH)
        show(chart.chart_for(charts, match, 1), "wrecks sunk doubtful afloat")
    twin = Match(rules, len(setup.seats))
    match.copy_to(twin)
    for waters in twin.waters:
        show(waters, WATERS)
        print(waters.afloat(), [waters.answer_at(n) for n in grid.squares_in(waters.answered)])
    print(commentary.closing_line(twin, setup.names), list(events.events_in(table.log)))


if __name__ == "__main__":
    use_grid()
    print([events.event_length(kind << 4) for kind in range(7)])
    for code in range(5 << 4):
        if rules := attempt(rulesets.rules_for, code):
            show(rules, RULES)
            play(rules, Chance(bytes((code,))))
