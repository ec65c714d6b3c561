"""The README's moving picture: one trick of Team, played at normal speed."""

from base64 import b64decode
from io import BytesIO
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page

from bots import choose_card
from engine import Record
from engine.shuffle import bot_seed
from tools.paths import PICTURES
from tools.pictures.pages import opened

GAME = "#way=team&seats=human-medium&dealer=1&seed=film3571"
"""Its first trick is a straight flush."""
FRAME_MS = 70


def record(browser: Browser, url: str) -> None:
    page = opened(browser.new_page(viewport={"width": 740, "height": 360}, locale="en"), url + GAME)
    page.wait_for_timeout(2000)
    session, frames = page.context.new_cdp_session(page), dict[float, bytes]()

    def keep(frame: dict[str, Any]) -> None:
        frames[frame["metadata"]["timestamp"] * 1000] = b64decode(frame["data"])
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "png"})
    _play_a_trick(page)
    session.send("Page.stopScreencast")
    _save(frames)


def _play_a_trick(page: Page) -> None:
    match = Record.from_link(GAME).replay()
    while not (deal := match.deal).tricks:
        card = choose_card(deal.view(deal.turn), "medium", bot_seed(match.seed, deal.cards_laid))
        if deal.turn == 0:
            page.hover(button := f"[data-play][data-card='{card}']")
            page.wait_for_timeout(700)
            page.click(button)
            page.mouse.move(0, 0)
        match = match.play(card)
    page.wait_for_timeout(3400)


def _save(frames: dict[float, bytes]) -> None:
    """The browser sends a frame whenever the page changes, and a GIF needs an even beat."""
    beats = range(int(min(frames)) + 1, int(max(frames)), FRAME_MS)
    latest = (frames[max(time for time in frames if time <= beat)] for beat in beats)
    images = [Image.open(BytesIO(each)).convert("RGB") for each in latest]
    # With one palette for all frames, the file holds only what changes between them.
    samples = images[::8]
    width, height = images[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for row, image in enumerate(samples):
        sheet.paste(image, (0, row * height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    first.save(PICTURES / "trick.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
