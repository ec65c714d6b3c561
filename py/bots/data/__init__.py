"""The hard bot's generated data. In the browser it is fetched into this folder on first use."""

from pathlib import Path

FOLDER = Path(__file__).parent
