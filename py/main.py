"""Wires the game to the page. PyScript runs this once the runtime is up."""

import asyncio

from app.controller import Controller
from app.features import FEATURES
from app.text.language import translator
from browser.device import Browser
from browser.events import Events
from workarounds import bundle, collector

translator.catalogues = {
    name[:-3]: file for name, file in bundle.contents.items() if name.endswith(".mo")
}
browser = Browser()
translator.format_date = browser.format_date
controller = Controller(browser, FEATURES)
events = Events(controller.handle, controller.guard, browser.focus, browser.history)
events.listen()
events.catch_up()
asyncio.get_event_loop().call_later(0.1, collector.resume)  # The first frame comes first.
browser.releases.start(events.redraw)
