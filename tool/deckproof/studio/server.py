"""Serves a page to this computer's browser, and nothing to anyone else."""

import errno
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import parse_qs

from deckproof import limits
from deckproof.failure import Failure
from deckproof.studio.messages import Answer, Request, Routes, json_answer

_HOST = "127.0.0.1"
_SILENT_SECONDS = 50
_STOP_SECONDS = 0.1
_TURN_SECONDS = 0.0002
_JSON, _FILE = "application/json", "application/octet-stream"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "font-src data:; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    """A server that `writes` has a secret in its address, which other users cannot guess."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows, reuse would let two servers share one port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, routes: Routes, writes: bool = False) -> None:
        try:
            super().__init__((_HOST, port), _Handler)
        except OSError as error:
            is_busy = error.errno == errno.EADDRINUSE
            cause = "another program is using it" if is_busy else str(error.strerror).lower()
            raise Failure(
                f"cannot serve on port {port}: {cause}",
                "choose another with `--port`, or any free one with `--port 0`",
            ) from None
        self.routes = routes
        self.port = self.server_address[1]
        self.root = f"/{secrets.token_urlsafe(18)}/" if writes else "/"
        self.url = f"http://{_HOST}:{self.port}{self.root}"
        self.refusal = (
            "Open the address that `deckproof studio` printed when it last started"
            if writes
            else f"The preview is at {self.url}"
        )
        self.most_bytes = {_JSON: limits.STUDIO_REQUEST_BYTES}
        self.most_bytes |= {_FILE: limits.FONT_BYTES} if writes else {}
        ports = (f":{self.port}", "") if self.port == 80 else (f":{self.port}",)
        self.hosts = {name + port for name in (_HOST, "localhost") for port in ports}

    @contextmanager
    def serving(self) -> Iterator[None]:
        # Drawing a card waits for its turn after each look at a file, while a check runs beside it.
        sys.setswitchinterval(_TURN_SECONDS)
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
    timeout = _SILENT_SECONDS
    error_content_type = "text/plain; charset=utf-8"
    error_message_format = "%(code)d %(explain)s\n"
    own_headers = _HEADERS

    def do_GET(self) -> None:
        self._answer("GET", b"")

    do_HEAD = do_GET

    def do_POST(self) -> None:
        """A form on another site can send neither of the two media types."""
        length = self.headers.get("Content-Length", "")
        most = self.server.most_bytes.get(self.headers.get_content_type())
        if most is None:
            self.send_error(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        elif not (length.isascii() and length.isdigit() and len(length) < 20):
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif int(length) > most:
            message = f"this is larger than the limit of {most // limits.MIB} MiB"
            self._refuse(Failure(message, "make it smaller"), HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        elif len(body := self.rfile.read(int(length))) == int(length):
            self._answer("POST", body)

    def parse_request(self) -> bool:
        """Whatever its method, a request from elsewhere is refused before it is looked at."""
        if not super().parse_request():
            return False
        if is_foreign := self._is_foreign():
            self.send_error(HTTPStatus.FORBIDDEN, explain=self.server.refusal)
        return not is_foreign

    def end_headers(self) -> None:
        for name, value in self.own_headers.items():
            self.send_header(name, value)
        super().end_headers()

    def version_string(self) -> str:
        return "deckproof"

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _is_foreign(self) -> bool:
        """Another site may link to the page, but not read it, nor set it to work."""
        root = self.server.root
        hosts = [host.lower() for host in self.headers.get_all("Host", [])]
        if len(hosts) != 1 or hosts[0] not in self.server.hosts:
            return True
        if not secrets.compare_digest(self.path[: len(root)].encode(), root.encode()):
            return True
        if any(origin != f"http://{hosts[0]}" for origin in self.headers.get_all("Origin", [])):
            return True
        is_link = self.path == root and self.headers.get("Sec-Fetch-Dest") == "document"
        return self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and not is_link

    def _answer(self, method: str, body: bytes) -> None:
        name, _, query = self.path.removeprefix(self.server.root).partition("?")
        if (route := self.server.routes.get((method, name))) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        try:
            answer = route(Request(parse_qs(query, keep_blank_values=True), body))
        except Failure as failure:
            self._refuse(failure)
        except OSError as error:
            self._refuse(Failure(f"cannot use `{error.filename}`: {error.strerror}", "try again"))
        else:
            self._send(answer, HTTPStatus.OK)

    def _refuse(self, failure: Failure, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        self._send(json_answer({"message": failure.message, "hint": failure.hint}), status)

    def _send(self, answer: Answer, status: HTTPStatus) -> None:
        self.own_headers = {**_HEADERS, **answer.headers}
        self.send_response(status)
        self.send_header("Content-Type", answer.media_type)
        self.send_header("Content-Length", str(len(answer.body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(answer.body)
