"""`pocketfleet play --browser`: the site, served from memory to this computer alone."""

from __future__ import annotations

import errno
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from pocketfleet_tools.deploy.files import Files
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.web import site

PORT = 12864  # fixed, since a browser keeps saves by address
LOOPBACK = "127.0.0.1"
# Not from `mimetypes`, which on Windows may call JavaScript plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}


def play(port: int, language: str | None = None) -> None:
    """Serve the game and open it, until Ctrl-C."""
    with open_server(site.build(language=language), port) as server:
        url = f"http://{LOOPBACK}:{server.server_port}/"
        print(f"Pocket Fleet is at {url} until you press Ctrl-C.", flush=True)
        # Some browsers' commands do not return until the browser is closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()


def look_up(files: Files, path: str) -> tuple[str, bytes] | None:
    """The content type and the bytes that a request's path names, if the site has them."""
    name = path.partition("?")[0].removeprefix("/") or site.INDEX
    if name not in files:
        return None
    return _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"), files[name]


def check_port(port: int, option: str = "--port") -> None:
    """Refuse a number that is not a port's."""
    if not 0 <= port <= 65535:
        raise UserError(f"{option} must be from 0 to 65535, not {port}")


def open_server(files: Files, port: int) -> ThreadingHTTPServer:
    """A server for these files, which is listening but not yet answering."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if not (found := look_up(files, self.path)):
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            kind, body = found
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            with suppress(ConnectionError):  # the tab was closed
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64  # a browser asks for many files at once

    check_port(port)
    try:
        return Server((LOOPBACK, port), Handler)
    except OSError as error:
        advice = "choose another with --port, which will have saves of its own"
        if error.errno == errno.EADDRINUSE:
            advice = f"if Pocket Fleet has it, open http://{LOOPBACK}:{port}/; if not, {advice}"
        raise UserError(f"cannot serve on port {port}: {error.strerror}; {advice}") from error
