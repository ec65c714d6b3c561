"""The files that the patches rely on. The build stops when one of them changes."""

import sys
from hashlib import sha256
from pathlib import Path

# For each file or pattern among the npm packages: the start of its SHA-256, and its patches.
TARGETS = {
    "pyodide/pyodide.mjs": ("6f1d60f7bf529beb", "fetch.js instantiate.js one-file.js suffix.py"),
    "pyodide/pyodide.asm.mjs": ("f7cdc8ece80678ce", "jspi.js mqtt.js one-file.js"),
    "pyodide/python_stdlib.zip": ("fa1957e5777068fc", "bundle.py collector.py sitecustomize.py"),
    "@pyscript/core/dist/core*.js": (
        "d4b2a7c2b06912f3",
        "eval.js fetch.js indexeddb.js one-file.js pyscript-sources.js watching.js",
    ),
    "mqtt/dist/mqtt.esm.js": ("b37510f73e27881a", "mqtt.js"),
}


def check_targets(packages: Path) -> None:
    changes = []
    for pattern, (known, patches) in TARGETS.items():
        content = b"".join(file.read_bytes() for file in sorted(packages.glob(pattern)))
        if (found := sha256(content).hexdigest()[:16]) != known:
            changes.append(
                f"{pattern} has changed. See whether these workarounds still work and are still "
                f"needed: {patches}. Then write {found} in workarounds/targets.py."
            )
    if changes:
        sys.exit("\n".join(changes))
