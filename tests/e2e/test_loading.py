"""Before Python is up, and when it never comes."""

import pytest
from playwright.sync_api import expect

from tests.e2e.tab import Tab
from tests.sweeps import few_of
from tools.chromium import launch_options

HARD_LEADS = "#way=choice&seats=human-hard&dealer=0&seed=abc"


def test_the_form_and_rules_work_while_loading_and_play_is_honoured(new_tab, host):
    host.faults[".wasm"] = "stalled"
    tab = new_tab(locale="ru").open(wait=False)
    page = tab.page
    page.wait_for_function("() => progress.value > progress.max / 3")
    assert page.evaluate("() => progress.value / progress.max") < 0.7
    tab.button("Правила").click()
    expect(page.locator("#rules")).to_contain_text("Фул-хаус", use_inner_text=True)
    tab.button("Закрыть").click()
    tab.set_up().page.check("[name=players][value='3']")
    page.click("[data-continue]")
    expect(page.locator("[data-continue]")).to_contain_text("Запускаем…", use_inner_text=True)
    assert tab.state == "loading"
    host.resume.set()
    tab.wait_for("playing")
    assert len(tab.scores) == 3


@pytest.mark.parametrize(
    ("file", "fault"),
    few_of(
        [
            (".wasm", "cut"),
            ("python_stdlib", "cut"),
            ("pyodide.asm.js", "cut"),
            ("assets/game", "missing"),
            ("assets/main", "missing"),
            ("core-", "missing"),
            ("py-editor", "missing"),
        ],
        2,
    ),
)
def test_a_broken_download_gives_a_message_and_a_retry(tab, host, file, fault):
    host.faults[file] = fault
    assert tab.open().state == "failed"
    expect(tab.alert).to_contain_text("didn’t finish downloading")
    assert "Error" not in tab.page.inner_text("body")
    host.faults.clear()
    tab.button("Try again").click()
    tab.wait_for("setup")
    tab.errors.clear()


def test_a_stall_gives_a_message_and_the_game_starts_if_it_clears(tab, host):
    host.faults[".wasm"] = "stalled"
    tab.page.clock.install()
    tab.open(wait=False)
    for _ in range(50):
        tab.page.clock.fast_forward(21_000)
        if tab.state == "failed":
            break
    expect(tab.alert).to_contain_text("stalled")
    assert tab.violations() == []
    host.resume.set()
    tab.wait_for("setup")
    expect(tab.alert).to_have_count(0)


def test_a_crash_at_the_start_gives_a_message_and_no_traceback(tab, host, site):
    main = site.assets["main"]
    host.files = site.files | {main: b"1 / 0".ljust(len(site.files[main]))}
    expect(tab.open().alert).to_have_text("The game couldn’t start.", use_inner_text=True)
    assert "ZeroDivisionError" not in tab.page.inner_text("body")
    assert any("ZeroDivisionError: division by zero" in error for error in tab.errors)
    tab.errors.clear()


def test_the_workarounds_for_the_start_take_effect_and_the_collector_comes_back(python):
    python.run("import gc, sys, os, pyscript")
    assert python.value("type(pyscript.__spec__.loader).__name__") == "BundleImporter"
    assert python.value("[os.path.exists('pyscript'), 'ssl' in sys.modules]") == [False, False]
    python.page.wait_for_function("() => JSON.parse(pythonValue('gc.isenabled()'))")


@pytest.mark.parametrize(
    "ageing",
    [
        "delete window.DecompressionStream",
        "window.FormData = class extends FormData { constructor(form) { super(form) } }",
        "CSS.supports = () => false",
        """WebAssembly.instantiateStreaming = async response => {
            await (await response).arrayBuffer();
            throw new WebAssembly.CompileError("unknown opcode");
        }""",
    ],
    ids=["Safari 16.3", "Chrome 111", "Firefox 120", "old WebAssembly"],
)
def test_an_old_browser_is_told_so(tab, ageing):
    tab.page.add_init_script(ageing)
    expect(tab.open().alert).to_contain_text("too old")


@pytest.mark.parametrize(
    "switch",
    ["delete window.WebAssembly", "WebAssembly.Module = function () { throw Error('policy'); }"],
    ids=["absent", "forbidden"],
)
def test_a_browser_with_webassembly_switched_off_is_told_that(tab, switch):
    tab.page.add_init_script(switch)
    expect(tab.open().alert).to_contain_text("WebAssembly is switched off")


def test_a_bots_data_that_hangs_times_out_with_a_message_and_is_asked_for_again(tab, host):
    host.faults["rank-margins"] = "stalled"
    tab.page.add_init_script(
        "{ const timeout = AbortSignal.timeout; AbortSignal.timeout = ms => timeout(ms / 15); }"
    )
    expect(tab.open(HARD_LEADS).alert).to_contain_text("keeps trying")
    host.faults.clear()
    expect(tab.page.locator(".trick [data-card]")).to_have_count(1)
    expect(tab.alert).to_have_count(0)


def test_an_old_tab_whose_files_are_gone_offers_the_update(tab, host):
    host.faults["rank-margins"] = "missing"
    expect(tab.open(HARD_LEADS).alert).to_contain_text("Update it")
    with tab.page.expect_event("load"):
        tab.button("Update").dispatch_event("click")
        host.faults.clear()
    expect(tab.ready().page.locator(".trick [data-card]")).to_have_count(1)
    tab.errors.clear()


@pytest.mark.parametrize(("system", "is_compiled"), few_of([("iPhone", False), ("X11", True)]))
def test_the_runtime_keeps_webassembly_gc_from_an_iphone(new_tab, system, is_compiled):
    """Its trampoline has crashed Safari there, and not every Pyodide release has the guard."""
    tab = new_tab(user_agent=f"Mozilla/5.0 ({system}) AppleWebKit/605.1.15 Safari/604.1")
    tab.page.add_init_script(
        """window.exported = [];
        WebAssembly.Module = new Proxy(WebAssembly.Module, {construct(Module, [bytes]) {
            const module = new Module(bytes);
            exported.push(...Module.exports(module).map(each => each.name));
            return module;
        }});"""
    )
    tab.open("#seats=easy-easy&deals=1&speed=instant").wait_for("match-over")
    assert ("trampoline_call" in tab.page.evaluate("() => exported")) is is_compiled


@pytest.mark.shares_page
def test_the_policy_forbids_eval_and_inline_scripts(tab):
    policy = tab.open().page.get_attribute("[http-equiv=Content-Security-Policy]", "content")
    assert "script-src 'self' 'wasm-unsafe-eval';" in policy
    assert tab.state == "setup"


def test_the_game_survives_chromes_heap_profiler(launch_browser, host):
    """Chrome turns it on for some launches, by lot. Here it is on, and samples far more often."""
    settings = {
        "stable-probability": 1,
        "nonstable-probability": 1,
        "renderer-prob-pct": 100,
        "renderer-sampling-rate-bytes": 100_000,
    }
    feature = "HeapProfilerReporting:" + "/".join(f"{key}/{n}" for key, n in settings.items())
    with launch_browser(
        args=[*launch_options()["args"], f"--enable-features={feature}"]
    ) as browser:
        tab = Tab(browser.new_page(service_workers="block"), host.url)
        tab.open("#way=choice&seats=medium-easy&deals=1&seed=abc&speed=instant")
        tab.wait_for("match-over")
        assert (len(tab.scores), tab.errors) == (2, [])
