"""`pocketfleet serve` and `bench relay`, the site, and addresses."""

import socket
from http.client import HTTPConnection
from types import SimpleNamespace

import psutil
import pytest
import segno

from pocketfleet_tools import cli
from pocketfleet_tools.bench.relay import command as bench
from pocketfleet_tools.relay import command
from pocketfleet_tools.relay.addresses import visitor_address
from pocketfleet_tools.web import site


def get(port, path, method="GET"):
    connection = HTTPConnection("127.0.0.1", port, timeout=20)
    connection.request(method, path)
    with connection.getresponse() as response:
        return response.status, response.getheader("Content-Type"), response.read()


@pytest.fixture(autouse=True)
def small_site(monkeypatch):
    monkeypatch.setattr(site, "build", lambda relay: {site.INDEX: b"built"})


def test_it_serves_the_site_and_nothing_else(start):
    port = start().port
    assert get(port, "/") == get(port, "/?room=ABCD") == (200, "text/html", b"<p>page")
    assert get(port, "/big.wasm") == (200, "application/wasm", bytes(range(256)) * 4000)
    for path in ("/pyproject.toml", "/../pyproject.toml", "/%2e%2e/index.html", f"/{__file__}"):
        assert get(port, path)[0] == 404
    assert get(port, "/room/ABCD")[0] == 426
    assert (get(port, "/", "HEAD"), get(port, "/", "DELETE")[0]) == ((200, "text/html", b""), 405)


def test_serve_listens_on_loopback_until_ctrl_c(monkeypatch, capsys):
    seen = []

    def visit_and_interrupt(_):
        port = int(capsys.readouterr().out.split("http://127.0.0.1:")[1].partition("/")[0])
        seen.append(get(port, "/")[2])
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "time", SimpleNamespace(sleep=visit_and_interrupt))
    assert cli.main(["serve", "--port", "0"]) == 130 and seen == [b"built"]


def test_a_bad_port_or_host_is_explained(start, capsys):
    for options, cause in [
        (["--port", "65536"], "from 0 to 65535"),
        (["--port", str(start().port)], "choose another with --host or --port"),
        (["--host", "a" * 64], "neither an address nor a known name"),
    ]:
        assert cli.main(["serve", *options]) == 2
        assert cause in capsys.readouterr().err


def interfaces(monkeypatch, **addresses):
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in addresses.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


def test_a_home_network_gets_its_address_and_a_qr_code(monkeypatch, capsys):
    interfaces(
        monkeypatch, lo="127.0.0.1", box="172.17.0.1", unplugged="192.168.0.2", wifi="192.168.1.7"
    )
    segno.make_qr("http://192.168.1.7:80/").terminal(compact=True)
    picture = capsys.readouterr().out
    command.announce("0.0.0.0", 80)
    assert capsys.readouterr().out == (
        f"{picture}Pocket Fleet is at http://192.168.1.7:80/\nand at http://172.17.0.1:80/\n"
    )


def test_a_computer_on_no_home_network_says_so(monkeypatch, capsys):
    interfaces(monkeypatch, lo="127.0.0.1")
    command.announce("0.0.0.0", 80)
    assert "none is a home network's" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "counted"),
    [
        ("192.0.2.1", ["192.0.2.2"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.3, 192.0.2.2"], "192.0.2.2"),
        ("127.0.0.1", ["nonsense"], "127.0.0.1"),
        ("::ffff:192.0.2.1", [], "192.0.2.1"),
        ("2001:db8::1:2", [], "2001:db8::/64"),
    ],
)
def test_which_address_a_visitor_counts_against(peer, forwarded_for, counted):
    assert visitor_address(peer, forwarded_for) == counted


@pytest.mark.parametrize(("slowest_ms", "status"), [(float("inf"), 0), (0, 1)])
def test_a_small_bench_delivers_everything_and_judges_it(slowest_ms, status, monkeypatch, capsys):
    monkeypatch.setattr(bench, "SLOWEST_MS", slowest_ms)
    assert cli.main(["bench", "relay", "--matches=4", "--seconds=1", "--rate=2"]) == status
    printed = capsys.readouterr().out
    assert "16 of 16 messages arrived" in printed and "4 rooms:" in printed


def test_the_bench_refuses_more_matches_than_a_relay_has_rooms(capsys):
    assert cli.main(["bench", "relay", "--matches=2001"]) == 2
    assert "--matches must be from 1 to 2000, not 2001" in capsys.readouterr().err
