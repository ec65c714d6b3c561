"""Hatch runs this hook whenever it builds the wheel. It builds the site that goes inside."""

import os
import subprocess
import sys
from pathlib import Path
from shutil import which
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LEAST_NODE = 20
NEEDS_NODE = f"""
Building Poker Drunkard from its source needs Node.js {LEAST_NODE} or newer, with npm: https://nodejs.org
A wheel that someone has built with `make release` installs and plays without Node.
"""


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            sys.exit("The site can't follow edits in an installed package. Run `make dev` instead.")
        _require_node()
        root = Path(self.root)
        installed, lock = root / "node_modules/.done", root / "package-lock.json"
        if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
            subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=root, check=True)
            installed.touch()
        # pip puts the packages that a build needs on PYTHONPATH, so that must be kept.
        path = os.pathsep.join(filter(None, ["py", os.environ.get("PYTHONPATH")]))
        command = [sys.executable, "-m", "tools.build", "--for-wheel"]
        subprocess.run(command, cwd=root, env=os.environ | {"PYTHONPATH": path}, check=True)
        build_data["force_include"]["build/wheel-site"] = "poker_drunkard/site"


def _require_node() -> None:
    if not (which("node") and which("npm")):
        sys.exit(NEEDS_NODE)
    version = subprocess.check_output(["node", "--print", "process.versions.node"], text=True)
    if int(version.partition(".")[0]) < LEAST_NODE:
        sys.exit(NEEDS_NODE)
