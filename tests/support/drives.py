"""For folders that stand in for a board's drive."""

BANNER = "Adafruit CircuitPython {} on 2025-01-01; {}\r\nBoard ID:raspberry_pi_pico\r\n"
PICO = "Raspberry Pi Pico with rp2040"


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
