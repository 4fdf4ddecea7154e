"""Programs that run on the emulated chip before the game, and print lines that start with @."""

WHOLE_REFRESH = """
import time
from pocketfleet.gfx.canvas import Canvas
from pocketfleet.gfx.colour_canvas import ColourCanvas
def timed(show):
    def show_first(self):
        start = time.monotonic_ns()
        show(self)
        print("@refresh", (time.monotonic_ns() - start) / 1e6)
    return show_first
for kind in (Canvas, ColourCanvas):
    kind.show_first = timed(kind.show_first)
"""

BUTTON_GAPS = """
from supervisor import ticks_ms
from pocketfleet.device.hardware import Hardware
look, last = Hardware.button, ticks_ms()
def timed(self):
    global last
    gap = ticks_ms() - last & (1 << 29) - 1
    if gap > 20:
        print("@gap", gap)
    last = ticks_ms()
    return look(self)
Hardware.button = timed
"""

IDLE_ALLOCATION = """
import gc
from pocketfleet.device.hardware import Hardware
nap, naps, before = Hardware.nap, 0, 0
def counted(self, seconds):
    global naps, before
    naps += 1
    if naps % 250 == 0:
        print("@allocated", gc.mem_alloc() - before)
        before = gc.mem_alloc()
    nap(self, seconds)
Hardware.nap = counted
"""

# Read at rest: during a draw, stale pointers on the stack keep a few dead blocks alive.
HEAP_IN_MENU = """
import gc
from pocketfleet.device.hardware import Hardware
from pocketfleet.gfx.canvas import Canvas
text, nap, drawn = Canvas.text, Hardware.nap, False
def watched(self, words, *rest):
    global drawn
    drawn = drawn or words == "Pocket Fleet"
    text(self, words, *rest)
def weighed(self, seconds):
    global drawn
    if drawn:
        drawn = False
        gc.collect()
        print("@heap", gc.mem_alloc())
    nap(self, seconds)
Canvas.text, Hardware.nap = watched, weighed
"""

# For each rule set: the mean and the slowest move, and the longest slice, in milliseconds.
THINKING = """
from supervisor import ticks_ms
from pocketfleet.ai.admiral import habits
from pocketfleet.ai.admiral.player import Admiral
from pocketfleet.ai.admiral.study import new_study
from pocketfleet.play.referee import new_match
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.codec import decode_rules
from pocketfleet.rules.events import events_in
from pocketfleet.rules.placing import random_fleet
from pocketfleet.variants.weapons.tactics import Gunner
ballast = bytearray(60000)  # collections come about as often as they do in the game
def timed(job):
    answer, total, most = None, 0, 0
    while answer is None:
        start = ticks_ms()
        answer = next(job)
        spent = ticks_ms() - start & (1 << 29) - 1
        total, most = total + spent, max(most, spent)
    return answer, total, most
rules, seats, moves, longest = decode_rules({rules})[0], {seats}, [], 0
belief = habits.read(b"", rules) if seats == 2 else b""  # as against a person
for number in range({matches}):
    chances = [Chance(bytes((number, n))) for n in range(seats)]
    admirals = [Admiral(rules, each, new_study(rules.size, belief)) for each in chances]
    fleets = [random_fleet(rules, admiral.chance) for admiral in admirals]
    if rules.variant == "weapons":
        admirals = [Gunner(admiral) for admiral in admirals]
    match = new_match(rules, seats)
    match.apply(b"\\x30" + Chance(bytes((number,))).draw(8))
    while not match.over:
        turn, total, most = timed(admirals[match.caller].turn(match))
        moves.append(total)
        longest = max(longest, most)
        for event in events_in(turn):
            match.apply(event)
        while match.awaits_answers():
            answers = [match.true_answer(n, fleets[n]) for n in match.opponents()]
            match.apply(match.pack(answers))
    del admirals, match
print("@thinking", sum(moves) / len(moves), max(moves), longest)
"""

SAVING = """
import gc, time
from pocketfleet.store.save import Save
add = Save.add_event
def timed(self, event):
    gc.collect()  # or the move's own collection might happen to fall in here
    start = time.monotonic_ns()
    add(self, event)
    print("@saving", (time.monotonic_ns() - start) / 1e6)
Save.add_event = timed
"""

# For each of some rules: the mean and the slowest of 30 shuffles, in milliseconds.
SHUFFLING = """
from supervisor import ticks_ms
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.wording import rules_named
ballast = bytearray(60000)
for words in {cases}:
    rules, chance, times = rules_named(words.split()), Chance(b""), []
    for _ in range(30):
        start = ticks_ms()
        random_fleet(rules, chance)
        times.append(ticks_ms() - start & (1 << 29) - 1)
    print("@shuffle", sum(times) / len(times), max(times))
"""
