"""Check the page's names against the Python, and look for a circle of imports."""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp

from tools.site import names, page

PACKAGES = ("app", "bots", "browser", "engine", "poker_drunkard", "tools", "workarounds")


def check_for_circles() -> None:
    """An import counts even if it is inside a function, or only for types."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        sys.exit(f"A circle of imports: {' -> '.join(reversed(error.args[1]))}")


if __name__ == "__main__":
    check_for_circles()
    names.check(page.body())
    print("No imports form a circle, and every action, field and scene is known.")
