"""`wordle-web serve`, up to the point where it waits for players."""

import signal
import socket
import sys
from types import SimpleNamespace

import ifaddr
import pytest
from click.testing import CliRunner

from tests.keys import KEY
from wordle_web.cli import main


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setattr("waitress.server.BaseWSGIServer.run", lambda server: server.close())

    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*arguments, **environment):
        environment = {"WORDLE_SECRET_KEY": KEY, "PORT": "0", **environment}
        return CliRunner().invoke(
            main, ["serve", *arguments], env=environment, catch_exceptions=False, color=True
        )

    return run


def test_by_default_only_this_computer_can_connect(serve):
    assert serve().stdout.startswith("Serving at http://127.0.0.1:")


@pytest.mark.parametrize(
    ("routed", "best", "other"),
    [("172.17.0.1", "172.17.0.1", "192.168.56.1"), (None, "192.168.56.1", "172.17.0.1")],
    ids=["a default route", "none"],
)
def test_on_a_network_it_prints_what_pupils_open_with_a_code(
    serve, monkeypatch, routed, best, other
):
    ips = [
        ifaddr.IP(ip, 24, "") for ip in ("127.0.0.1", "172.17.0.1", "169.254.3.4", "192.168.56.1")
    ]
    monkeypatch.setattr(
        sys.modules["wordle_web.cli.serve"], "_default_route_address", lambda: routed
    )
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    first, *code, others, _stop = serve("--host", "0.0.0.0").stdout.splitlines()
    assert first.startswith(f"Pupils open http://{best}:")
    white_on_black = "\x1b[38;5;231m\x1b[48;5;16m██"
    assert {line[: len(white_on_black)] for line in code} == {white_on_black}
    assert (others.count("http"), f"http://{other}:" in others) == (1, True)


@pytest.mark.parametrize("by_variable", [False, True])
def test_a_port_in_use_is_one_line(serve, by_variable):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        result = serve(PORT=port) if by_variable else serve("--port", port)
    [line] = result.output.splitlines()
    assert (result.exit_code, line.partition(". ")[0]) == (1, f"Error: Port {port} is in use")


def test_a_bad_address_or_list_is_one_line(serve):
    assert serve("--host", "1::2::3").output.startswith("Error: Cannot listen on 1::2::3")
    assert serve("--words", "no.txt").output == "Error: WORDLE_WORDS: no.txt: no such file\n"
