"""Pocket Fleet: Battleship for a CircuitPython handheld."""

# On a PC this file can shadow the standard `code` module, so importing it must do nothing.
if __name__ == "__main__":
    try:
        from pocketfleet.main import main
    except ValueError as error:
        if ".mpy" in str(error):
            print("This CircuitPython refuses the game's bytecode. Run `pocketfleet deploy` again.")
        raise

    main()
