"""Wires the game to the page. PyScript runs this once the runtime is up."""

from pathlib import Path

from app.controller import Controller
from app.features import FEATURES
from app.text.language import translator
from browser.device import Browser
from browser.events import Events

browser = Browser()
translator.catalogues = {file.stem: file.read_bytes() for file in Path().glob("*.mo")}
translator.format_date = browser.format_date
controller = Controller(browser, FEATURES)
events = Events(controller.handle, controller.guard, browser.focus, browser.history)
events.listen()
events.catch_up()
browser.releases.start(events.redraw)
