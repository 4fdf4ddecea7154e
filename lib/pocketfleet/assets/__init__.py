"""Pictures, tunes and help: files that cost no heap until they are read."""

FOLDER = __file__[: __file__.rindex("__init__")]
