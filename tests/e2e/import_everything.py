"""Imports the modules named on its command line. Runs on Pyodide."""

import importlib
import sys

if __name__ == "__main__":
    for module in sys.argv[1:]:
        importlib.import_module(module)
    print("imported", len(sys.argv[1:]))
