"""Where things are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "py"
STATIC = ROOT / "static"
PICTURES = ROOT / "docs/pictures"
PACKAGES = ROOT / "node_modules"
CACHE = ROOT / "build"
DIST = ROOT / "dist"
