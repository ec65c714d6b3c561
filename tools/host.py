"""A stand-in for GitHub Pages, for tests and benchmarks: serves a site under a sub-path."""

import gzip
import threading
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit
from zlib import crc32

from poker_drunkard.server import QuietHandler

FOLDER = "/someone/poker/"


class Host(ThreadingHTTPServer):
    def __init__(self, files: Mapping[str, bytes], gzips: bool = False) -> None:
        """Pages gzips what it sends. That takes time, and matters only on a slow line."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.gzips = gzips
        self.files = {path: gzip.compress(files[path], 6) for path in files} if gzips else files
        self.sent: list[str] = []
        """The files sent in full, in order."""
        self.faults: dict[str, str] = {}
        """How files whose paths hold these words go wrong: "missing", "cut" or "stalled"."""
        self.resume = threading.Event()
        """Set this to let stalled files through."""
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.resume.set()
        self.shutdown()
        self.server_close()


class _Handler(QuietHandler):
    server: Any
    protocol_version = "HTTP/1.1"  # Chromium makes no use of an ETag in HTTP/1.0.

    def do_GET(self) -> None:
        host: Host = self.server
        path = urlsplit(self.path).path.removeprefix(FOLDER) or "index.html"
        fault = next((fault for word, fault in host.faults.items() if word in path), None)
        if path not in host.files or fault == "missing":
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        content = host.files[path]
        tag = f'"{crc32(content)}"'
        is_cached = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_cached else HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        if host.gzips:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        self.send_header("Connection", "close")
        self.end_headers()
        if not is_cached:
            with suppress(ConnectionError):
                self._send_body(host, path, fault)

    def _send_body(self, host: Host, path: str, fault: str | None) -> None:
        content = memoryview(host.files[path])
        half = len(content) // 2
        self.wfile.write(content[:half])
        if fault == "stalled":
            host.resume.wait()
        if fault != "cut":
            self.wfile.write(content[half:])
            host.sent.append(path)
