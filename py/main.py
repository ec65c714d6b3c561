"""Wires the game to the page. PyScript runs this once the runtime is up."""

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
controller = Controller(browser, FEATURES)
events = Events(controller.handle, controller.guard, browser.focus, browser.history)
events.listen()
events.catch_up()
collector.resume_after_first_frame()
browser.releases.start(events.redraw)
