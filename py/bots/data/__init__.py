"""Hard's generated tables. In the browser they are fetched into this folder on first use."""

from pathlib import Path

FOLDER = Path(__file__).parent
