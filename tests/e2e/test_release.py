"""The built site, the zip and the one-file game."""

import gzip
import json
import lzma
from io import BytesIO
from pathlib import Path
from subprocess import CalledProcessError
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tools.build import Site, write
from tools.release import one_file, site_zip
from tools.site import python
from tools.site.names import app_modules


def test_the_one_file_game_plays_from_disk_with_no_network(new_tab, tmp_path):
    file = tmp_path / "покер.html"
    file.write_bytes(one_file(Site("https://example.org/poker/")))
    assert file.stat().st_size <= 8_500_000
    tab, requests = new_tab(), []
    tab.page.on("request", lambda request: requests.append(request.url[:200]))
    tab.url = file.as_uri()
    tab.open("#way=choice&seats=human-hard&deals=1&speed=instant").play_to("match-over")
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == [tab.url]
    assert tab.reload().state == "match-over"
    tab.page.click("[data-share]")
    assert tab.page.input_value("[data-link]").startswith("https://example.org/poker/#v=1")


def test_the_ordinary_page_on_disk_says_what_to_do(tab, site, tmp_path):
    write(site.files, tmp_path)
    tab.url = (tmp_path / "index.html").as_uri()
    expect(tab.open().alert).to_contain_text("open poker-drunkard.html")
    tab.errors.clear()


def test_the_zip_holds_the_site_for_pages_with_its_licences(site):
    archive = ZipFile(BytesIO(site_zip(site)))
    assert {name: archive.read(name) for name in archive.namelist()} == site.files
    assert {".nojekyll", "preview.jpg", "licences/pyodide.txt"} <= site.files.keys()


def test_the_download_stays_within_its_budget(site):
    assert sum(len(gzip.compress(site.files[path], 6)) for path in site.precached) <= 4_700_000


def test_every_import_survives_the_trimming(site, tmp_path, monkeypatch):
    library = tmp_path / "python_stdlib.zip"
    library.write_bytes(lzma.decompress(site.files[site.assets["library"]]))
    monkeypatch.setenv("PYODIDE_STDLIB", str(library))
    sources = [text for name, text in python.game_files().items() if name.endswith(".py")]
    modules = [*(module.__name__ for module in app_modules()), *python.standard_imports(sources)]
    script = Path("tests/e2e/import_everything.py")
    assert python.run_in_pyodide(script, *modules) == f"imported {len(modules)}\n"
    with pytest.raises(CalledProcessError):
        python.run_in_pyodide(script, "unittest")


def test_the_manifest_and_the_preview_name_the_games_address_and_its_pictures():
    site = Site("https://example.org/poker/")
    manifest = json.loads(site.files["manifest.webmanifest"])
    assert manifest["id"] == "/poker/"
    assert {each["form_factor"] for each in manifest["screenshots"]} == {"narrow", "wide"}
    assert {
        each["src"] for each in manifest["screenshots"]
    } <= site.files.keys() - site.precached.keys()
    assert b'"og:url" content="https://example.org/poker/"' in site.files["index.html"]
