"""Invitations, and one match among two browsers, a simulator and an emulated Pico."""

import re
import threading
from collections import deque
from contextlib import ExitStack, closing
from unittest.mock import Mock

import pytest

from board_sim.bench import SimBench
from pocketfleet_tools import cli
from pocketfleet_tools.pilot import Pilot
from pocketfleet_tools.pilot.scenarios import join, open_lobby, reach_aim, start_linked
from pocketfleet_tools.play.rooms import Rooms
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.relay import rooms as relay_rooms
from pocketfleet_tools.relay import usb
from pocketfleet_tools.relay.codes import ALPHABET, LENGTH
from pocketfleet_tools.relay.server import Relay
from pocketfleet_tools.web import chromium, site
from pocketfleet_tools.web.relay_setting import OWN_HOST
from support.browser import PHONE, TICK_MS, BrowserBench
from support.console_socket import plugged_in
from support.game import link_lineup, peek_and_play_out
from support.link_tables import find_hosts

pytestmark = pytest.mark.browser
DELAY_MS = 300
HOME = "fleet.test"  # loopback under another name, which a browser treats as any plain HTTP host


class World:
    """One clock for several benches, by which the relay's messages are also held back."""

    def __init__(self, monkeypatch):
        self.now_ms, self.waits, self._held = 0, [], deque()
        self._broadcast = relay_rooms.broadcast
        monkeypatch.setattr(relay_rooms, "broadcast", self._hold)
        monkeypatch.setattr(usb, "_now_ms", lambda: self.now_ms)

    def add(self, bench):
        self.waits.append(bench.wait)
        bench.wait = self.wait
        return bench

    def wait(self, ms):
        for _ in range(max(1, round(ms / TICK_MS))):
            self.now_ms += TICK_MS
            while self._held and self._held[0][0] <= self.now_ms:
                _, members, message = self._held.popleft()
                for member in (each for each in members if not each.loop.is_closed()):
                    member.loop.call_soon_threadsafe(self._broadcast, [member], message)
            for wait in self.waits:
                wait(TICK_MS)

    def _hold(self, members, message):
        self._held.append((self.now_ms + DELAY_MS, members, message))


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def visit(browser, stack):
    """Opens an address in a profile of its own."""
    flags = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {HOME} 127.0.0.1"]
    own = browser.browser_type.launch(executable_path=chromium.find(), args=flags)
    stack.enter_context(closing(own))

    def visit(url, **options):
        context = own.new_context(service_workers="block", **options)
        return BrowserBench(context, url, options.get("has_touch", False)).open_tab()

    return visit


def invite(tab):
    tab.page.get_by_role("button", name="Invite").click()
    tab.page.wait_for_selector("#qr-squares[d]")
    link = tab.page.input_value("#invitation-link")
    tab.page.locator("#invitation").get_by_role("button", name="Close").click()
    return link


def give_name(pilot, name):
    pilot.await_text("Name:")
    pilot.handheld.page.keyboard.type(name + "\n")
    pilot.await_text("Host a match")


def plug_in(stack, monkeypatch, folder, url):
    """An emulated Pico, with `pocketfleet link` on its console until the test ends."""
    pico, _ = stack.enter_context(plugged_in(folder, 9, link_lineup("family", "Bo")))
    port = f"socket://127.0.0.1:{(folder / 'port').read_text()}"
    command = threading.Thread(target=cli.main, args=(["link", url, "--port", port],))
    command.start()
    stack.callback(command.join)
    ctrl_c = Mock(side_effect=KeyboardInterrupt)
    stack.callback(monkeypatch.setattr, usb.UsbHandheld, "carry", ctrl_c)
    return pico


@pytest.mark.chip
def test_two_browsers_a_simulator_and_a_pico_finish_a_family_match(
    visit, stack, monkeypatch, tmp_path, record_property
):
    world, files = World(monkeypatch), site.build(relay=OWN_HOST)
    relay = stack.enter_context(Relay(files))
    host = Pilot(visit(f"http://{HOME}:{relay.port}/"))
    world.add(host.bench)
    link = invite(host.handheld)
    assert re.fullmatch(f"http://{HOME}:{relay.port}/#room=[{ALPHABET}]{{{LENGTH}}}", link)
    give_name(host, "Mom")
    host.choose("Host a match")
    host.set_up("family")
    open_lobby(host)

    local = link.replace(HOME, "127.0.0.1")
    simulator = world.add(stack.enter_context(SimBench(nvm=[link_lineup("family", "Ann")])))
    rooms = stack.enter_context(closing(Rooms(local, 1)))
    world.waits.append(lambda _: rooms.carry(simulator.handhelds))
    pico = plug_in(stack, monkeypatch, tmp_path, local)
    world.add(pico.bench)
    others = [Pilot(simulator.handhelds[0]), Pilot(pico)]
    for pilot in others:
        find_hosts(pilot)
        join(pilot, "Mom")

    opened_ms, phone = world.now_ms, Pilot(visit(link, **PHONE))
    world.add(phone.bench)
    assert phone.handheld.page.evaluate("isSecureContext") is False
    give_name(phone, "Dad")
    phone.await_text("[Join")
    phone.press("A")
    host.await_text("Dad")
    start_linked(host)
    pilots = [host, *others, phone]
    reach_aim(pilots, phone)
    record_property("ms from the link to the phone's first shot", world.now_ms - opened_ms)
    assert world.now_ms - opened_ms < 60_000

    phone.handheld.power_cycle()
    phone.await_turn()  # with no press
    relay.close()
    calls = pico.console.count("\n")
    phone.press("A")
    phone.await_text("Can't reach the relay")
    stack.enter_context(Relay(files, port=relay.port))
    host.bench.until(lambda: pico.console.count("\n") > calls, 600_000)

    peek_and_play_out(pilots)
    host.bench.until(lambda: len({record_from_nvm(p.handheld.nvm) for p in pilots}) == 1, 20_000)
    assert "winner " in pico.console and not any("Traceback" in p.handheld.console for p in pilots)
    errors = host.handheld.errors + phone.handheld.errors
    assert [error for error in errors if "WebSocket connection" not in error] == []


def test_a_static_site_uses_a_relay_elsewhere_and_can_leave_it(visit, stack, host):
    relay = stack.enter_context(Relay({}))
    assert cli.main(["web", str(host.folder), "--relay", relay.url]) == 0
    tab = visit(host.url)
    with tab.page.expect_websocket() as opened:
        link = invite(tab)
        give_name(Pilot(tab), "Mom")
    assert link.startswith(host.url + "#room=")
    assert opened.value.url == relay.room_url(link[-LENGTH:])
    assert invite(tab) == link
    tab.page.get_by_role("button", name="Invite").click()
    with opened.value.expect_event("close"):
        tab.page.get_by_role("button", name="Leave the room").click()
    Pilot(tab).start()
    assert tab.page.url == host.url and tab.errors == []


def test_a_page_with_no_relay_offers_no_invitation_and_follows_none(new_bench):
    tab = new_bench("#room=ABCD").open_tab()
    sockets = []
    tab.page.on("websocket", sockets.append)
    find_hosts(Pilot(tab))
    assert "has no relay" in tab.page.inner_text("#notice")
    assert sockets == [] and tab.page.is_hidden("#invite")


@pytest.mark.parametrize("relay", ["fleet.example", "ftp://x", 'https://x/"><b>', "https://x; *"])
def test_a_relay_that_is_not_an_address_is_refused(tmp_path, capsys, relay):
    assert cli.main(["web", str(tmp_path), "--relay", relay]) == 2
    assert "--relay must be an address" in capsys.readouterr().err
