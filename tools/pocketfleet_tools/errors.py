"""The one kind of error that the command line shows without a traceback."""

from pocketfleet_tools.printable import printable


class UserError(Exception):
    """Something the user can put right. The message is one line that says what, and how."""

    def __str__(self) -> str:
        return printable(super().__str__())  # it may quote a file, or a file's name
