"""Puts the whole page together from the stack."""

from app.screens.app import App
from app.screens.home import HomeScreen
from app.ui.components import Panel
from app.ui.scenes import Alert, Page


def page_of(app: App, alert: Alert, fragment: str, last: Page) -> Page:
    stack, screen, panel = app.stack, app.stack.screen, app.stack.panel
    layers, dialog = list(stack.layers), panel.scene() if panel else None
    page = Page(
        state=screen.state,
        view=screen.static_view,
        fragment=fragment,
        unsaved_game=app.games.unsaved_text(app.current.key) if stack.is_in_game else "",
        depth=len(layers) - isinstance(stack.bottom, HomeScreen),
        speed=app.settings["speed"],
        four_colours=app.settings.is_on("four_colours"),
        card_back=app.settings["back"],
        has_played=not app.settings.is_newcomer,
        house=screen.house,
        layers=tuple(stack.layers.values()),
        screen_layer=stack.layers[screen],
        has_panel_below=bool(panel) and isinstance(layers[-2], Panel),
        panel=dialog,
        panel_title=panel.title if panel else "",
        notice=alert.text if dialog is None else "",
        notice_button=alert.button,
        panel_notice=alert if alert.text and dialog is not None else None,
        announcements=tuple(line for c in screen.with_add_ons() for line in c.announcements()),
    )
    for component in stack.active:
        page = component.amend_page(page)
    if page.title and not app.device.is_hidden:
        page = page._replace(title="")
    if isinstance(screen, HomeScreen):
        home = screen.scene()
        has_played = page.has_played or bool(home.games)
        return page._replace(shortcuts=home, repeated_game=screen.caption, has_played=has_played)
    if isinstance(stack.bottom, HomeScreen):  # The covered screen stays as it is, for Back.
        page = page._replace(shortcuts=last.shortcuts, repeated_game=last.repeated_game)
    return page._replace(screen=screen.scene())
