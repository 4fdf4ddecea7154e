"""What a layout can offer to be tapped, with `Canvas.offer`."""

BUTTON = 0  # it is pressed
ITEM = 1  # the screen goes to it, and it is chosen
SCROLL = 2  # the screen only goes to it
PLACE = 3  # the screen goes to it, and a second tap chooses it
GRID = 4  # the same, for each of its squares

UP, DOWN, LEFT, RIGHT, A, B = range(6)  # the buttons, as the hardware numbers them
