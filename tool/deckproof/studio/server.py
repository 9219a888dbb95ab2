"""Serves the preview to this computer's browser, and nothing else to anyone else."""

import errno
import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import parse_qs

from deckproof.failure import Failure
from deckproof.studio.bench import bench_answer
from deckproof.studio.macros import (
    SHARED_SCRIPTS,
    SHARED_STYLES,
    encoded,
    macros,
    static_text,
    typeface_css,
)
from deckproof.studio.revisions import Revisions

_HOST = "127.0.0.1"
_WAIT_SECONDS = 25
_STOP_SECONDS = 0.1
_STYLES = (*SHARED_STYLES, "bench.css", "table.css")
_SCRIPTS = (*SHARED_SCRIPTS, "bench.js", "live.js")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "font-src data:; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    # On Windows, reuse would let two servers share one port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, revisions: Revisions) -> None:
        try:
            super().__init__((_HOST, port), _Handler)
        except OSError as error:
            is_busy = error.errno == errno.EADDRINUSE
            cause = "another program is using it" if is_busy else str(error.strerror).lower()
            raise Failure(
                f"cannot serve on port {port}: {cause}",
                "choose another with `--port`, or any free one with `--port 0`",
            ) from None
        self.revisions = revisions
        self.port = self.server_address[1]
        self.url = f"http://{_HOST}:{self.port}/"
        ports = (f":{self.port}", "") if self.port == 80 else (f":{self.port}",)
        self.hosts = {name + port for name in (_HOST, "localhost") for port in ports}

    @contextmanager
    def serving(self) -> Iterator[None]:
        Thread(target=self.serve_forever, args=[_STOP_SECONDS], daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser hangs up whenever a tab is closed."""
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 2 * _WAIT_SECONDS
    error_content_type = "text/plain; charset=utf-8"
    error_message_format = "%(code)d %(explain)s\n"

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if (found := self._find(path, parse_qs(query, keep_blank_values=True))) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            body = encoded(found[1])
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", f"{found[0]}; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)

    do_HEAD = do_GET

    def parse_request(self) -> bool:
        """Whatever its method, a request from elsewhere is refused before it is looked at."""
        if not super().parse_request():
            return False
        if is_foreign := self._is_foreign():
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"The preview is at {self.server.url}")
        return not is_foreign

    def end_headers(self) -> None:
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        super().end_headers()

    def version_string(self) -> str:
        return "deckproof"

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _is_foreign(self) -> bool:
        """Another site may link to the page, but not read it, nor set it to work."""
        hosts = [host.lower() for host in self.headers.get_all("Host", [])]
        if len(hosts) != 1 or hosts[0] not in self.server.hosts:
            return True
        if any(origin != f"http://{hosts[0]}" for origin in self.headers.get_all("Origin", [])):
            return True
        is_link = self.path == "/" and self.headers.get("Sec-Fetch-Dest") == "document"
        return self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and not is_link

    def _find(self, path: str, query: Mapping[str, list[str]]) -> tuple[str, str] | None:
        """A media type and a text. Only the page's own files are read from the disk."""
        revisions = self.server.revisions
        revision, name = revisions.newest, path.removeprefix("/")
        if path == "/":
            head = macros("page").preview_head(revision.id, _STYLES, _SCRIPTS)
            return "text/html", revision.page.html(head, macros("bench").bench(revision.page))
        if name == "changes":
            changes = revisions.changes(query.get("after", [""])[0], _WAIT_SECONDS)
            return "application/json", json.dumps(changes)
        if name == "bench":
            return "application/json", json.dumps(bench_answer(revision.review, query))
        if name == "fonts.css":
            return "text/css", typeface_css() + revision.page.css
        if name in _STYLES or name in _SCRIPTS:
            return "text/css" if name in _STYLES else "text/javascript", static_text(name)
        return None
