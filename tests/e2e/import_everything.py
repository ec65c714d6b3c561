"""Imports the modules named on its command line. Runs on Pyodide."""

import importlib
import sys
from pathlib import Path

from workarounds import bundle

if __name__ == "__main__":
    bundle.PACKAGES = ()  # The page imports the game from a bundle; here it is source.
    sys.path += map(str, Path(".venv").glob("lib/*/site-packages"))  # It has the QR library.
    for module in sys.argv[1:]:
        importlib.import_module(module)
    print("imported", len(sys.argv[1:]))
