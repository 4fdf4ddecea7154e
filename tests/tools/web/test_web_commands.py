"""`pocketfleet web` and `play --browser`, with no browser."""

import ast
import hashlib
import io
import json
import os
import shutil
import socket
import threading
import webbrowser
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from board_sim.game_files import package_folder
from pocketfleet_tools import cli
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.web import runtime, serve, site

PARTS = ("hardware", "display")
direct = build_opener(ProxyHandler({}))


def refusal(capsys, *arguments):
    assert cli.main(list(map(str, arguments))) == 2
    return capsys.readouterr().err


def test_the_site_is_small_and_has_the_game_unchanged(tmp_path):
    assert cli.main(["web", str(tmp_path / "new/site")]) == 0
    files = {path.name: path.read_bytes() for path in (tmp_path / "new/site").iterdir()}
    assert files == site.build()
    assert sum(map(len, files.values())) < 920_000
    packed = io.BytesIO(zlib.decompress(files["game.bin"]))
    drive = {name: packed.read(length) for name, length in json.loads(packed.readline()).items()}
    for pattern in ("**/*.py", "assets/*.*"):
        for path in package_folder().glob(pattern):
            name = f"lib/pocketfleet/{path.relative_to(package_folder()).as_posix()}"
            if path.parent.name != "device":  # for which the page has a back end
                assert drive[name] == path.read_bytes()


def test_it_replaces_its_own_files_and_nobody_elses(tmp_path, capsys):
    (tmp_path / "CNAME").write_text("mine")
    assert cli.main(["web", str(tmp_path)]) == cli.main(["web", str(tmp_path)]) == 0
    (tmp_path / "index.html").write_text("mine")
    assert "index.html is not Pocket Fleet's" in refusal(capsys, "web", tmp_path)
    assert "cannot write the site in" in refusal(capsys, "web", tmp_path / "CNAME")
    assert (tmp_path / "index.html").read_text() == (tmp_path / "CNAME").read_text() == "mine"


@pytest.fixture
def built(tmp_path):
    """A folder with a build in it, and a later build that changes every file and adds one."""
    files = site.build()
    site.write(files, tmp_path)
    return tmp_path, {"new.js": b"new"} | {name: data + b" " for name, data in files.items()}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("name", ["index.html", "case.css", "service-worker.js", "new.js"])
def test_a_file_that_was_edited_or_added_beside_a_build_is_not_overwritten(built, name):
    folder, later = built
    with (folder / name).open("ab") as file:
        file.write(b"mine")
    before = contents(folder)
    with pytest.raises(UserError, match=f"{name} is not Pocket Fleet's"):
        site.write(later, folder)
    assert contents(folder) == before


def test_a_link_is_not_replaced_even_if_it_leads_nowhere(built):
    folder, later = built
    (folder / "new.js").symlink_to("missing")
    with pytest.raises(UserError, match=r"new\.js is not Pocket Fleet's"):
        site.write(later, folder)
    assert (folder / "new.js").is_symlink()


def test_a_build_that_was_cut_short_is_finished_and_nothing_is_removed(built):
    folder, later = built
    (folder / "index.html").write_bytes(later["index.html"])
    (folder / "game.bin").unlink()
    del later["hex.js"]
    before = contents(folder)
    site.write(later, folder)
    assert contents(folder) == before | later


def test_a_build_of_release_0_2_is_replaced(tmp_path):
    files, worker = {"index.html": b"old page", "main.js": b"old script"}, b"old worker"
    digest = hashlib.sha256(b"".join([*files.values(), worker])).hexdigest()[:16]
    edition = json.dumps({"id": digest, "files": list(files)})
    files["service-worker.js"] = f"const BUILD = {edition};\n".encode() + worker
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert cli.main(["web", str(tmp_path)]) == 0
    assert contents(tmp_path) == site.build()


def test_the_back_end_has_all_that_the_game_asks_of_the_device():
    game = [path for path in package_folder().rglob("*.py") if path.parent.name != "device"]
    asked = {
        node.attr
        for path in game
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith(PARTS)
    }
    offered = {
        node.name if isinstance(node, ast.FunctionDef) else node.attr
        for path in site.BACKEND.glob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.FunctionDef)
        or (isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
    }
    offered |= {
        target.id
        for path in site.BACKEND.glob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
        for line in node.body
        if isinstance(line, ast.Assign)
        for target in line.targets
        if isinstance(target, ast.Name)
    }
    assert asked - offered == {"close", "nap"}  # which only the handheld's own loop calls


def test_play_serves_it_on_loopback_and_opens_it(monkeypatch):
    servers, answers, open_server = [], {}, serve.open_server

    def visit(url):
        try:
            answers["url"], answers["index"] = url, direct.open(url + "?x").read()
            answers["type"] = direct.open(url + "micropython.wasm").headers["Content-Type"]
            answers["licence"] = direct.open(url + "licence.txt").headers["Content-Type"]
            direct.open(url + "missing.js")
        except HTTPError as error:
            answers["missing"] = error.code
        finally:
            servers[0].shutdown()

    def noted(*arguments):
        servers.append(open_server(*arguments))
        return servers[0]

    monkeypatch.setattr(serve, "open_server", noted)
    monkeypatch.setattr(webbrowser, "open", visit)
    assert cli.main(["play", "--browser", "--port", "0"]) == 0
    assert answers == {
        "url": "http://{}:{}/".format(*servers[0].server_address),
        "index": (site.PAGE / "index.html").read_bytes(),
        "type": "application/wasm",
        "licence": "text/plain",
        "missing": 404,
    }
    assert servers[0].server_address[0] == "127.0.0.1"


def test_play_refuses_what_does_not_go_with_a_browser(capsys):
    assert "--handhelds is for the simulator" in refusal(
        capsys, "play", "--browser", "--handhelds", 2
    )
    assert "--port is for --browser" in refusal(capsys, "play", "--port", 1)
    assert "from 0 to 65535" in refusal(capsys, "play", "--browser", "--port", 65536)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "choose another with --port" in refusal(capsys, "play", "--browser", "--port", port)


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """A registry on loopback, with the runtime in it, and an empty cache. Gives the tarball."""
    runtime.runtime_files()
    name = f"micropython-{runtime.VERSION}.tgz"
    folder = tmp_path / "registry" / runtime.PACKAGE
    tarball = folder / "-" / f"{folder.name}-{runtime.VERSION}.tgz"
    tarball.parent.mkdir(parents=True)
    shutil.copy(runtime.cache_folder() / name, tarball)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "registry")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        dist = {"tarball": f"{url}/{runtime.PACKAGE}/-/{tarball.name}"}
        version = {"name": runtime.PACKAGE, "version": runtime.VERSION, "dist": dist}
        listing = {"name": runtime.PACKAGE, "versions": {runtime.VERSION: version}}
        (folder / "index.html").write_text(json.dumps(listing))
        monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
        monkeypatch.setattr(runtime, "PUBLIC_REGISTRY", url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_registry", url)
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setenv("npm_config_update_notifier", "false")
        yield tarball
        server.shutdown()


def test_without_npm_the_runtime_is_fetched_once_and_checked(
    registry, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("PATH", os.devnull)
    good, arguments = registry.read_bytes(), ("web", tmp_path / "site")
    registry.unlink()
    assert "404" in refusal(capsys, *arguments)
    registry.write_bytes(good + b"\0")
    assert "wrong SHA-256" in refusal(capsys, *arguments)
    assert not (tmp_path / "site").exists()
    registry.write_bytes(good)
    files = runtime.runtime_files()
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(good[:-1])
    assert runtime.runtime_files() == files  # a damaged copy is fetched again
    registry.unlink()
    assert runtime.runtime_files() == files


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed")
def test_with_npm_it_comes_from_npms_registry(registry, tmp_path, capsys):
    away = registry.rename(tmp_path / "away")
    assert "404" in refusal(capsys, "web", tmp_path / "site")
    away.rename(registry)
    runtime.runtime_files()
    (kept,) = (tmp_path / "cache").iterdir()
    assert hashlib.sha256(kept.read_bytes()).hexdigest() == runtime.SHA256
    assert "GET /@micropython%2f" in capsys.readouterr().err  # as only npm asks
