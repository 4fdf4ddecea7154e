"""The keys under which values are saved. docs/save-format.md says what each value holds."""

from __future__ import annotations

# These outlive a match.
SETTINGS, LAST_SETUP, LAST_OPEN_SETUP, LAST_CUSTOM = 0x00, 0x02, 0x03, 0x04
LANGUAGE = 0x05
REWRITING = 0x0F  # there only during an erase: the last key to follow in each group of sixteen
HABITS = 0x10  # plus the grid's size
SHARERS = 0x0E  # plus a quarter of the grid's size, which gives 0x10 and 0x11
SEARCHES = 0x10  # likewise, which gives 0x12 and 0x13: still below the key of any habits
SCORES = 0x20  # plus a record's number
PLAYER = 0x40  # plus a player's slot, as are the next three
CAREER = 0x48
OWN_HABITS = 0x50
OWN_SEARCHES = 0x58

# These belong to the latest match. Saving MATCH forgets the others, and all events.
MATCH = 0x80
FLAGS = 0x81
SEED = 0x82
TICKET = 0x83
SERIES = 0x85
MISSION = 0x86
WHO = 0x87
DRAFT = 0x88
FLEET = 0x90  # plus a seat

# The bits of FLAGS.
HINTED = 1
COUNTED = 2
CLOSED = 4
HEARD = 8  # some answers come from a fleet that is not saved here, so all answers are saved
FIRST_WIN = 16  # of a mission
