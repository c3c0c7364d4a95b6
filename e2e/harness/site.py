"""A web site on loopback, whose pages a test supplies."""

import mimetypes
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from tools.environment import ROOT


class Site:
    """Serves what was added, and otherwise the checkout: /docs/samples/…, /node_modules/…"""

    def __init__(self):
        self.routes = {}
        self.requests = []
        self._numbers = count(1)
        handler = partial(_Handler, self, directory=str(ROOT))
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def url(self, path, host="127.0.0.1"):
        """With the host `localhost` it is another origin."""
        return f"http://{host}:{self._server.server_port}/{path.lstrip('/')}"

    def add(self, content, name=None, host="127.0.0.1"):
        """Serves text, bytes or a file, and returns its address.

        `content` may also be a function, which gets the request's handler and returns one of
        those, or None if it has answered by itself.
        """
        name = name or (content.name if isinstance(content, Path) else "page.html")
        path = name if name.startswith("/") else f"/{next(self._numbers)}/{name}"
        self.routes[path] = content
        return self.url(path, host)

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, site, *arguments, **options):
        self._site = site
        super().__init__(*arguments, **options)

    def do_GET(self):
        self._site.requests.append(self.path)
        path = urlsplit(self.path).path
        if path not in self._site.routes:
            super().do_GET()
            return
        content = self._site.routes[path]
        if callable(content):
            content = content(self)
        if content is not None:
            self._send(content, mimetypes.guess_type(path)[0] or "text/html")

    def _send(self, content, media_type):
        if isinstance(content, str):
            content, media_type = content.encode(), f"{media_type}; charset=utf-8"
        body = content.read_bytes() if isinstance(content, Path) else content
        self.send_response(200)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format, *arguments):
        pass
