"""Many servers give ".mjs" a type that browsers refuse to run, so the build renames a script."""


def with_js_suffix(loader: bytes) -> bytes:
    return loader.replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
