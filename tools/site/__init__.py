"""The steps of the build. `tools.build` puts them together."""
