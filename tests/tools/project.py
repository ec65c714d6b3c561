"""A copy of the project, to change and to run the checks in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.paths import ROOT

_FOLDERS = ("poker_drunkard", "py", "static", "tests", "tools", "workarounds")
_FILES = ("index.html", "package.json", "pyproject.toml")


class Project:
    def __init__(self, folder):
        self.folder = folder
        for name in _FOLDERS:
            shutil.copytree(
                ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        for name in _FILES:
            shutil.copy(ROOT / name, folder)

    def append(self, path, text):
        file = self.folder / path
        file.write_text(file.read_text() + text)

    def replace(self, path, old, new):
        file = self.folder / path
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))

    def run(self, program, *arguments):
        """Whether it passed, and all that it printed, on one line."""
        result = subprocess.run(
            [Path(sys.executable).with_name(program), *arguments],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": "py", "COLUMNS": "200"},
            capture_output=True,
            text=True,
        )
        return result.returncode == 0, " ".join((result.stdout + result.stderr).split())

    def check_names(self):
        return self.run("python", "-m", "tools.check")

    def check_imports(self):
        return self.run("lint-imports", "--no-cache")
