"""`make pictures`."""

from playwright.sync_api import sync_playwright

from tools.build import Site
from tools.chromium import launch_options
from tools.host import Host
from tools.pictures import film, guide, site
from tools.relay import Relay
from tools.site.catalogue import languages

with sync_playwright() as playwright, Relay() as relay:
    browser = playwright.chromium.launch(**launch_options())
    site.draw_icons(browser)
    url = Host(Site("https://example.org/poker/", [relay.url]).files).url
    site.photograph_game(browser, url)
    film.record(browser, url)
    for language in languages():
        guide.photograph_steps(browser, url, language)
