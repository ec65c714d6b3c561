import json

import pytest

_DOOR = b"""
import json
from pyscript import ffi, window
window.runPython = ffi.create_proxy(lambda code: exec(code, globals()))
window.pythonValue = ffi.create_proxy(lambda code: json.dumps(eval(code, globals())))
"""


class PagePython:
    def __init__(self, page):
        self.page = page

    def run(self, code):
        self.page.evaluate("code => runPython(code)", code)

    def value(self, code):
        return json.loads(self.page.evaluate("code => pythonValue(code)", code))


@pytest.fixture
def python(tab, host, site):
    """The page's own Python, once the game has started."""
    main = site.assets["main"]
    sizes = [b'"size": %d' % (len(site.files[main]) + extra) for extra in (0, len(_DOOR))]
    page = site.files["index.html"].replace(*sizes)
    host.files = site.files | {main: site.files[main] + _DOOR, "index.html": page}
    return PagePython(tab.open().page)
