"""The server gives out the preview, to this computer's browser, and nothing else."""

import json
import re
import signal
import socket
import sys

import pytest

from support import files_in, run


def test_the_page_and_all_that_it_names_are_served_under_a_strict_policy(small):
    page = small.request("/")
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", small.url)
    assert "Small deck" in page.text
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    named = re.findall(r'(?:href|src)="(?!#|data:)([^"]*)"', page.text)
    assert len(named) > 5
    for path in named:
        kind = small.request(f"/{path}").headers.get_content_type()
        assert kind == ("text/css" if path.endswith(".css") else "text/javascript")


@pytest.mark.parametrize(
    "path",
    [
        "/deck.yaml",
        "/content/deck.yaml",
        "/../server.py",
        "/%2e%2e/server.py",
        "/static/page.css",
        "/page.css/../../server.py",
        "/page.html",
    ],
)
def test_no_other_file_is_given_out(small, path):
    assert small.request(path).status == 404


@pytest.mark.parametrize("path", ["/", "/changes", "/bench", "/page.css"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test:{port}"},
        {"Host": "localhost.example.test:{port}"},
        {"Host": "127.0.0.1:1"},
        {"Host": ""},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": "image"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(small, path, headers):
    sent = {name: value.format(port=small.port) for name, value in headers.items()}
    response = small.request(path, **sent)
    assert response.status == 403
    assert response.text == f"403 The preview is at {small.url}\n"


def test_its_own_names_and_a_followed_link_are_accepted(small):
    host = f"localhost:{small.port}"
    assert small.request("/bench", Host=host, Origin=f"http://{host}").status == 200
    assert small.request("/", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document").status == 200


def test_nothing_can_be_written(small):
    assert small.request("/deck.yaml", "PUT").status == 501
    for name in ("/save", "/drafts", "/upload", "/make"):
        assert small.request(name, "POST", "{}", Content_Type="application/json").status == 404
    assert list(files_in(small.content)) == ["deck.yaml"]
    assert small.request("/bench", "POST", Origin="http://example.test").status == 403


def test_a_busy_port_is_named(small):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("preview", small.content, "--port", port)
    assert result.exit_code == 2
    assert f"cannot serve on port {port}: another program is using it" in result.stderr
    assert "--port 0" in result.stderr


def test_missing_content_is_a_wrong_call(tmp_path):
    result = run("preview", tmp_path / "absent", "--port", 0)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "there is no folder or file" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C there")
def test_ctrl_c_ends_it_cleanly_while_a_page_waits(serve):
    preview = serve()
    revision = preview.json("/changes")["revision"]
    with socket.create_connection(("127.0.0.1", preview.port)) as waiting:
        host = f"Host: 127.0.0.1:{preview.port}"
        waiting.sendall(f"GET /changes?after={revision} HTTP/1.1\r\n{host}\r\n\r\n".encode())
        preview.process.send_signal(signal.SIGINT)
        assert preview.process.wait(20) == 0


def test_only_the_studios_own_page_may_write(studio):
    started = studio()
    before = files_in(started.content)
    draft = {"key": "k", "section": "words", "value": {"word": "Kettle"}}

    def save(**headers):
        body, typed = json.dumps({"drafts": [draft]}), {"Content_Type": "application/json"}
        return started.request("/save", "POST", body, **typed | headers).status

    assert len(started.root) > 20
    assert save(Origin="http://example.test") == save(Host="example.test") == 403
    assert save(Sec_Fetch_Site="same-site") == 403
    assert save(Content_Type="text/plain") == 415
    assert save(Content_Length=str(10**9)) == 413
    secret = started.root
    for started.root in ("", secret[:-1], secret.swapcase()):
        refusal = started.request("/")
        assert (save(), refusal.status) == (403, 403)
        assert secret not in refusal.text
    assert files_in(started.content) == before
    started.root = secret
    assert save() == 200
    assert b"Kettle" in files_in(started.content)["deck.yaml"]
