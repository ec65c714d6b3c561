"""Wires the game to the page. PyScript runs this once the runtime is up."""

import gc
from pathlib import Path

from app.controller import Controller
from app.text.language import translator
from browser.device import Browser
from browser.events import Events

translator.catalogues = {file.stem: file.read_bytes() for file in Path().glob("*.mo")}
browser = Browser()
controller = Controller(browser)
events = Events(controller.handle, browser.focus)
events.listen()
gc.freeze()  # The modules are here to stay, so the collector need not walk them during a tap.
gc.enable()  # tools/site/sitecustomize.py turned it off for the start.
events.catch_up()
browser.releases.start(controller.refresh)
