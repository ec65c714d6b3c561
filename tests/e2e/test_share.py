from playwright.sync_api import expect

from tests.games import played

GAME = "#way=choice&seats=human-human&seed=abc&deals=1&speed=instant"


def test_a_shared_link_continues_elsewhere_and_a_cut_one_says_so(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"])
    tab.page.add_init_script("navigator.share = async data => { window.sent = data.url; }")
    tab.open(played(GAME, 8).to_link()).page.click("[data-share]")
    link = tab.page.input_value("[data-link]")
    expect(tab.page.get_by_text("no public address")).to_be_visible()
    tab.button("Copy").click()
    expect(tab.page.locator(".status")).to_have_text("Copied")
    tab.button("Send").click()
    tab.page.wait_for_function("() => window.sent")
    assert (
        tab.page.evaluate("async () => [sent, await navigator.clipboard.readText()]") == [link] * 2
    )

    friend = new_tab().open(link.removeprefix(tab.url)[:-2])
    expect(friend.alert).to_contain_text("cut short")
    friend.button("Dismiss").click()
    friend.button("Menu").click()
    friend.button("Open a link").click()
    friend.page.keyboard.insert_text(link + ".")
    friend.page.keyboard.press("Enter")
    assert friend.ready().table == tab.table


def test_the_clipboard_and_the_share_sheet_are_reached_inside_the_click(tab):
    tab.page.add_init_script(
        """window.during = [];
        const note = async () => during.push(window.event?.type);
        navigator.share = navigator.clipboard.writeText = note;"""
    )
    tab.open(GAME).page.click("[data-share]")
    for name in ("Copy", "Send"):
        tab.button(name).click()
    assert tab.page.evaluate("() => during") == ["click", "click"]


def test_the_qr_code_stays_dark_on_light_under_a_dark_mode_extension(new_tab):
    tab = new_tab(bypass_csp=True).open(GAME)
    tab.page.click("[data-share]")
    code = tab.page.locator(".qr img")
    code.evaluate("image => { image.style.borderRadius = 0; return image.decode(); }")
    plain = code.screenshot()
    tab.page.add_style_tag(content="img, svg, svg * { background: #111 !important; fill: #eee; }")
    assert code.screenshot() == plain
    corners = """image => {
        const canvas = new OffscreenCanvas(240, 240).getContext("2d");
        canvas.drawImage(image, 0, 0, 240, 240);
        const diagonal = [...Array(60).keys()].map(n => canvas.getImageData(n, n, 1, 1).data);
        return [[...diagonal[0]], Math.min(...diagonal.map(pixel => pixel[0]))];
    }"""
    assert code.evaluate(corners) == [[255] * 4, 0]
