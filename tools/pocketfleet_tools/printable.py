"""Makes other people's text safe to print, since a terminal obeys control characters."""

_ESCAPES = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0)) if code != 9}


def printable(line: str) -> str:
    """The line with each control character but the tab spelt out, as Python would."""
    return line.translate(_ESCAPES)


def say(*lines: str) -> None:
    """Print lines that may quote a name, at once."""
    print(*map(printable, lines), sep="\n", flush=True)
