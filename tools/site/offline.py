"""The service worker, with the list of files that make up this release."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from tools.site import bundle

WORKER = "worker.js"


def worker(files: Mapping[str, bytes]) -> bytes:
    entries = [_entry(path, content) for path, content in sorted(files.items())]
    definitions = {"FILES": json.dumps(entries), "process.env.NODE_ENV": '"production"'}
    options = [f"--define:{name}={value}" for name, value in definitions.items()]
    return bundle.bundle("static/js/worker.js", *options)


def _entry(path: str, content: bytes) -> dict[str, str]:
    digest = sha256(content)
    return {
        "url": path,
        "revision": digest.hexdigest()[:10],
        "integrity": f"sha256-{b64encode(digest.digest()).decode()}",
    }
