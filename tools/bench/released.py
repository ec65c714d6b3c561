"""The released build that the benchmarks compare with, and the way to take turns with it."""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping
from functools import cache
from typing import TypeVar

from tools.host import Host
from tools.paths import CACHE, ROOT

COMMIT = "62b1ed1"

T = TypeVar("T")


@cache
def released_url() -> str:
    return Host(released_files()).url


def released_files() -> dict[str, bytes]:
    """Build the commit once, with no relays and with its own npm packages."""
    folder = CACHE / COMMIT
    if not (folder / "dist/index.html").exists():
        sources = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, stdout=subprocess.PIPE)
        if sources.returncode:
            sys.exit(f"The benchmark needs commit {COMMIT}. Try: git fetch --unshallow")
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x"], cwd=folder, input=sources.stdout, check=True)
        subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=folder, check=True)
        settings = os.environ | {"PYTHONPATH": "py", "RELAYS": ""}
        subprocess.run([sys.executable, "-m", "tools.build"], cwd=folder, env=settings, check=True)
    dist = folder / "dist"
    files = (path for path in dist.rglob("*") if path.is_file())
    return {path.relative_to(dist).as_posix(): path.read_bytes() for path in files}


def in_turns(
    rounds: int, measure: Callable[[str], T], urls: Mapping[str, str]
) -> dict[str, list[T]]:
    """Measure each site in every round. The order alternates, so that none is always first."""
    results: dict[str, list[T]] = {name: [] for name in urls}
    for number in range(rounds):
        for name in list(urls)[:: -1 if number % 2 else 1]:
            results[name].append(measure(urls[name]))
    return results
