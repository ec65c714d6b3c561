"""The first code that the page's Python runs: `site` imports a module of this name."""

from workarounds import bundle, collector

collector.pause()
bundle.install()
