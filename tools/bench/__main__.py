"""Print the figures that the docs quote. Name parts to run only those."""

from argparse import ArgumentParser

from playwright.sync_api import sync_playwright

from tools.bench import (
    advice,
    animals,
    coach,
    crowd,
    ladder,
    lasting,
    play,
    relay,
    start,
    table,
    taps,
    team,
)
from tools.build import Site
from tools.chromium import launch_options
from tools.host import Host


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--full", action="store_true", help="bots play 300 decks, not 30")
    options = parser.parse_args()

    site = Site()
    url = Host(site.files).url
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        print(f"Chromium {browser.version}")
        parts = {
            "start": lambda: start.report(playwright, site),
            "taps": lambda: taps.report(browser, url),
            "table": lambda: table.report(browser),
            "relay": lambda: relay.report(browser),
            "lasting": lambda: lasting.report(browser),
            "growth": lambda: play.report_growth(browser, url),
            "crowd": lambda: crowd.report(browser, url),
            "thinking": lambda: play.report_thinking(browser, url),
            "coach": lambda: coach.report(browser, url),
            "ladder": lambda: ladder.report(300 if options.full else 30),
            "animals": lambda: animals.report(300 if options.full else 30),
            "team": lambda: team.report(300),
            "advice": lambda: advice.report(300 if options.full else 30),
        }
        if unknown := set(options.parts) - parts.keys():
            parser.error(f"no such part: {', '.join(unknown)}. There are: {', '.join(parts)}")
        for name in options.parts or parts:
            parts[name]()


if __name__ == "__main__":
    main()
