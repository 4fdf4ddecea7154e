"""The game in words, for a screen reader or the browser's voice. Only the page has it."""
