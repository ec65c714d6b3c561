"""Puts the whole page together from the stack."""

from app.screens.app import App
from app.screens.home import HomeScreen
from app.ui.components import Panel
from app.ui.scenes import Alert, Page


def page_of(app: App, alert: Alert, fragment: str, last: Page) -> Page:
    stack, screen, panel = app.stack, app.stack.screen, app.stack.panel
    layers, dialog = list(stack.layers), panel.scene() if panel else None
    title = "".join(each.hidden_title() for each in stack.active)
    page = Page(
        state=screen.state,
        fragment=fragment,
        title=title if title and app.device.is_hidden else "",
        unsaved_game=app.games.unsaved_text(app.current.key) if stack.is_in_game else "",
        depth=len(layers) - isinstance(stack.bottom, HomeScreen),
        speed=app.settings["speed"],
        four_colours=app.settings.is_on("four_colours"),
        stays_awake=any(each.keeps_awake() for each in stack.active),
        has_played=app.settings.has_played,
        house=screen.house,
        layers=tuple(stack.layers.values()),
        screen_layer=stack.layers[screen],
        has_panel_below=bool(panel) and isinstance(layers[-2], Panel),
        tray=next(filter(None, (each.tray() for each in stack.active)), None),
        paper=next(filter(None, (each.paper() for each in screen.with_add_ons())), None),
        panel=dialog,
        panel_title=panel.title if panel else "",
        notice=alert.text if dialog is None else "",
        notice_button=alert.button,
        panel_notice=alert if alert.text and dialog is not None else None,
        announcements=tuple(line for c in screen.with_add_ons() for line in c.announcements()),
    )
    if isinstance(screen, HomeScreen):
        return page._replace(shortcuts=(home := screen.scene()), seating=home.seating)
    if isinstance(stack.bottom, HomeScreen):  # The covered form stays as it is, for Back.
        page = page._replace(shortcuts=last.shortcuts, seating=last.seating)
    return page._replace(at_setup=False, screen=screen.scene())
