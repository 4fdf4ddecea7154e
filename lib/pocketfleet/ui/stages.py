"""The stages of the game, by their modules. `game` loads them, but for the last three.

Each in `ui` has a flow, `run`. A stage that wants another to go next returns its name from here.
"""

from __future__ import annotations

TITLE = "ui.home.title"
MAIN_MENU = "ui.home.main_menu"
NEW_GAME = "ui.home.new_game"
PLAYERS = "ui.home.players"
CAMPAIGN = "ui.campaign.sea_chart"
RECORDS = "ui.home.records"
SETTINGS = "ui.home.settings"
SELF_TEST = "ui.home.self_test"
LOBBY = "ui.link.lobby"
FLEETS = "ui.prepare.fleets"
DICE = "ui.prepare.dice"
BATTLE = "ui.battle.turns"
THINKING = "ui.battle.thinking"
PAUSE = "ui.battle.pause"
HINT = "ui.battle.hint"
WEAPON = "ui.battle.weapon"
PAPER = "ui.paper.answers"
SLIPS = "ui.paper.slips"
PAPER_FLEETS = "ui.paper.checking"
WAITING = "ui.link.waiting"
RESULT = "ui.result.on_one_handheld"
VERDICTS = "ui.result.verdicts"
AUDIT = "link.audit"
COUNTING = "ui.result.counting"
CELEBRATION = "ui.result.celebration"

# Where a stage may send the game, besides to another stage.
MATCH = "match"  # open the saved match, afresh if it was open
REMATCH = "rematch"  # save the next match between the same seats, and open that
HOME = "home"
DISPUTED = "disputed"  # the result, of a win that does not agree with its fleet
