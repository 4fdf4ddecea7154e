"""Somebody who plays the page by ear: from its accessibility tree, and with the keyboard alone."""

import re

LETTERS = "ABCDEFGHIJKL"
SQUARE = r"\b([A-L])(\d+)"


class Listener:
    def __init__(self, tab):
        self.tab, self.heard = tab, []
        self._devtools = tab.page.context.new_cdp_session(tab.page)
        self.wait(400)
        nodes = self._devtools.send("Accessibility.getFullAXTree")["nodes"]
        self._first = {n["role"]["value"]: n.get("backendDOMNodeId") for n in reversed(nodes)}

    def _texts(self, role):
        """What Chromium gives a screen reader under the first node with a role."""
        under = {"backendNodeId": self._first[role], "role": "StaticText"}
        nodes = self._devtools.send("Accessibility.queryAXTree", under)["nodes"]
        return [node["name"]["value"] for node in nodes if not node["ignored"]]

    def screen(self):
        """All of the screen, as it is there to be browsed."""
        return self._texts("region")[0]

    def everything(self):
        return " ".join(self._texts("RootWebArea"))

    def news(self):
        """What has been announced since the last press."""
        return " ".join(self._texts("log"))

    def wait(self, ms):
        self.tab.bench.wait(ms)

    def press(self, *keys):
        """Return what is announced after the last."""
        for key in keys:
            self.tab.page.keyboard.press(key)
        self.wait(160)
        return self.news()

    def until(self, words):
        """Wait for a screen, and return all that was announced on the way."""
        for _ in range(100):
            if re.search(words, self.screen()):
                return self.news()
            self.wait(1600)
        raise TimeoutError(f"{words!r} never came: {self.screen()}")

    def choose(self, label):
        for _ in range(20):
            if re.search(rf"{label}[^.;]*, \d+ of \d+", self.screen()):
                return self.press("Enter")
            self.press("ArrowDown")
        raise LookupError(f"{label!r} is not in: {self.screen()}")

    def aim(self, column, row):
        """Return what the cursor says there."""
        letter, number = re.search(SQUARE + ":", self.screen()).groups()
        right, down = column - LETTERS.index(letter), row + 1 - int(number)
        keys = ["ArrowRight"] * right + ["ArrowLeft"] * -right
        return self.press(*keys, *["ArrowDown"] * down, *["ArrowUp"] * -down)

    def fight(self, size):
        """Hunt on every other square, and finish off what is hit. Return the screen after it."""
        hunt = [(x, y) for y in range(size) for x in range(size)]
        hunt.sort(key=lambda at: (sum(at) % 2, abs(2 * at[0] - size) + abs(2 * at[1] - size)))
        hits, called = [], set()
        while "A: Fire" in self.screen():
            ways = [(at, way) for at in hits for way in ((1, 0), (-1, 0), (0, 1), (0, -1))]
            ways.sort(key=lambda w: (w[0][0] - w[1][0], w[0][1] - w[1][1]) not in hits)
            beside = [(x + right, y + down) for (x, y), (right, down) in ways]
            square = next(at for at in beside + hunt if at in hunt and at not in called)
            called.add(square)
            self.aim(*square)
            self.press("Enter")
            news = self.until("A: (Fire|Again|Chart)")
            self.heard.append(news)
            if re.search(r"You \w+\. HIT!", news):
                hits.append(square)
            elif re.search(r"You \w+\. SUNK!", news) and "A: Fire" in self.screen():
                hits = [at for at in hits if "sunk" not in self.aim(*at)]
        return self.screen()
