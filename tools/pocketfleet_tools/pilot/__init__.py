"""Playing by the screen and the buttons alone, on the simulator or the emulated chip."""

from pocketfleet_tools.pilot.pilot import Pilot, play_out

__all__ = ["Pilot", "play_out"]
