"""The test run's own options, and the fixtures that several folders share."""

pytest_plugins = ["support.game_fixtures", "support.sim_fixtures"]


def pytest_addoption(parser):
    group = parser.getgroup("pocketfleet")
    group.addoption(
        "--accept-pictures", action="store_true", help="store the screens that have changed"
    )
    group.addoption(
        "--presses", type=int, default=3360, help="how many presses the monkey makes, at least"
    )
    group.addoption("--speak", metavar="CODE", help="the one language that the monkey is to read")
    group.addoption("--upsets", type=int, default=3, help="how often each linked table is upset")
    group.addoption(
        "--images", type=int, default=100, help="how many damaged nvm images the game starts on"
    )
