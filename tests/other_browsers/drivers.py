"""Remote controls for the system's Firefox and WebKitGTK, which Playwright can't drive."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from itertools import count
from urllib.request import ProxyHandler, Request, build_opener

import websocket

SCORES = "[...document.querySelectorAll('[data-score]')].map(node => +node.textContent)"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def program(*names, package):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is needed (on Debian: apt install {package})"
    return path


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, start_new_session=True, text=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


class Firefox(ExitStack):
    """Driven through WebDriver BiDi."""

    def __init__(self, profile):
        super().__init__()
        self.profile, self.ids = profile, count()

    def start(self):
        firefox = program("firefox-esr", "firefox", package="firefox-esr")
        command = [firefox, "--headless", "--profile", self.profile, "--remote-debugging-port=0"]
        process = self.enter_context(running(command, stderr=subprocess.PIPE))
        address = next(
            found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line))
        )
        self.socket = websocket.create_connection(f"{address}/session", 120, suppress_origin=True)
        self.callback(self.socket.close)
        self.call("session.new", capabilities={})
        self.context = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        number = next(self.ids)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv())).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        reply = self.call("script.evaluate", target={"context": self.context}, **script)
        return json.loads(reply["result"]["value"])

    def perform(self, actions):
        self.call("input.performActions", context=self.context, actions=actions)


class WebKit(ExitStack):
    """Driven through classic WebDriver, on a virtual screen."""

    def __init__(self, profile):
        super().__init__()
        self.profile = profile

    def start(self):
        xvfb = [program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
        display = self.enter_context(running(xvfb, stdout=subprocess.PIPE)).stdout.readline()
        port = free_port()
        driver = program("WebKitWebDriver", package="webkit2gtk-driver")
        environment = os.environ | {"DISPLAY": f":{display.strip()}", "HOME": str(self.profile)}
        self.enter_context(running([driver, f"--port={port}"], env=environment))
        for _ in range(100):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        self.url = f"http://127.0.0.1:{port}/session"
        self.url += "/" + self.call("", capabilities={})["sessionId"]

    def call(self, path, **body):
        request = Request(self.url + path, json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request, timeout=120) as reply:
            return json.load(reply)["value"]

    def goto(self, url):
        self.call("/url", url=url)

    def evaluate(self, expression):
        return self.call("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self.call("/actions", actions=actions)
