"""Runs the `poker-drunkard` command as a person would, in a folder of their own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from tools.paths import ROOT, SOURCE

FROM_SOURCE = (sys.executable, "-m", "poker_drunkard")
SOURCE_PATH = {"PYTHONPATH": f"{SOURCE}{os.pathsep}{ROOT}"}
FIRST_CARD = "def choose(view):\n    return view.hand[0]\n"


def run(folder, *arguments, command=FROM_SOURCE, environment=SOURCE_PATH):
    options = {"cwd": folder, "env": os.environ | environment, "text": True}
    return subprocess.run([*command, *arguments], capture_output=True, **options)


def arena(folder, code, *options):
    (folder / "mine.py").write_text(code)
    return run(folder, "arena", "mine.py", *options)


@contextmanager
def serving(folder, command, environment):
    """Gives the address that the command prints."""
    options = {"cwd": folder, "env": os.environ | environment, "text": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def ask(address, body=None, **headers):
    """The status and the text of the answer."""
    try:
        with build_opener(ProxyHandler({})).open(Request(address, body, headers)) as reply:
            return reply.status, reply.read().decode()
    except HTTPError as error:
        with error:
            return error.status, error.read().decode()
