"""The parts of a handheld, made of a web page. This runs on MicroPython, in the browser."""
