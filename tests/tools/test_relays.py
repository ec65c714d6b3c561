"""RELAYS, the page's policy, and the relay of `make play`."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.sweeps import few_of
from tools.paths import ROOT
from tools.relay import Relay
from tools.site.relays import DEFAULT_RELAYS, chosen_relays


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def allowed_connections(page):
    return re.search("connect-src ([^;]*);", page)[1].split()


@pytest.mark.parametrize(
    ("text", "relays"),
    [
        (None, DEFAULT_RELAYS),
        ("", ()),
        ("wss://me:p%40ss@a.example/mqtt", ("wss://me:p%40ss@a.example/mqtt",)),
        (" wss://a.example/mqtt,\nws://127.0.0.1:9 ", ("wss://a.example/mqtt", "ws://127.0.0.1:9")),
    ],
)
def test_relays_sets_the_list(monkeypatch, text, relays):
    monkeypatch.delenv("RELAYS", raising=False)
    if text is not None:
        monkeypatch.setenv("RELAYS", text)
    assert chosen_relays() == relays


@pytest.mark.parametrize(
    "text", ["a.example", "mqtt://a.example", "wss://*", "wss://a;script-src", "wss://a:b@c@d"]
)
def test_an_address_that_is_no_relays_stops_the_build_and_is_named(monkeypatch, text):
    monkeypatch.setenv("RELAYS", text)
    with pytest.raises(SystemExit, match=re.escape(f"not {text}")):
        chosen_relays()


def test_a_site_with_no_relays_may_contact_only_itself(site):
    assert allowed_connections(site.files["index.html"].decode()) == ["'self'"]
    assert [path for path in site.precached if "mqtt" in path] == []


@pytest.mark.built
def test_a_relay_whose_port_is_in_use_takes_another():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with Relay(port) as relay:
            assert relay.port != port
            assert is_listening(relay.port)
    assert not is_listening(relay.port)


@pytest.mark.built
@pytest.mark.parametrize("stop", few_of([signal.SIGINT, signal.SIGKILL]))
def test_make_play_serves_a_page_for_its_own_relay_and_takes_it_along_on_exit(stop):
    environment = {key: value for key, value in os.environ.items() if key != "RELAYS"}
    command = [sys.executable, "-m", "tools.serve", "--port", "0"]
    options = {"env": environment | {"PYTHONPATH": "py"}, "cwd": ROOT, "text": True}
    # A shell's background job ignores Ctrl+C, and its children inherit that.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(url) as reply:
                own, relay = allowed_connections(reply.read().decode())
            port = int(relay.removeprefix("ws://127.0.0.1:"))
            assert (own, is_listening(port)) == ("'self'", True)
        finally:
            server.send_signal(stop)
    for _ in range(100):
        if is_listening(port):
            time.sleep(0.1)
    assert not is_listening(port)
