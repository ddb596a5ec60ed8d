"""Serves the preview and reloads its pages. The only module that knows livereload."""

import asyncio
import logging
import mimetypes
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from livereload.handlers import LiveReloadHandler, LiveReloadJSHandler
from tornado import httpserver, netutil, web, websocket

from confdigest.commands.serve.overlay import OWN_FILES, with_overlay
from confdigest.commands.serve.site import Preview
from confdigest.model import addresses
from confdigest.problems import Stopped, Tell
from confdigest.project import Project, snapshot

_POLL_SECONDS = 0.025
_SETTLE_SECONDS = 0.01  # from seeing a change to the look that confirms it
_LOOKS_UNTIL_IDLE = 20
_LOOPBACK = ("127.0.0.1", "localhost", "::1", "[::1]")


async def _watch(preview: Preview) -> None:
    """Follows the inputs. One snapshot of all sees added, deleted and back-dated files alike."""
    previous, quiet_looks = preview.seen, 0
    while True:
        await asyncio.sleep(_POLL_SECONDS if previous == preview.seen else _SETTLE_SECONDS)
        current = snapshot(preview.project.inputs())
        quiet_looks = quiet_looks + 1 if current == previous else 0
        previous = current
        # Waiting for two equal looks makes a burst of saves one reload.
        if has_changed := quiet_looks and current != preview.seen:
            preview.seen = current
            preview.refresh()
        if has_changed or (quiet_looks == _LOOKS_UNTIL_IDLE and preview.check_whole_site()):
            for browser in list(LiveReloadHandler.waiters):
                browser.send_message({"command": "reload", "path": "*", "liveCSS": False})


class _PageHandler(web.RequestHandler):
    def get(self, path: str) -> None:
        preview: Preview = self.settings["preview"]
        if path == "" or path.endswith("/"):
            path = addresses.index_of(path)
        elif not preview.find(path) and preview.find(addresses.index_of(path)):
            self.redirect(f"{self.request.path}/")
            return
        status, body, problems = preview.respond(path)
        kind = mimetypes.guess_type(path)[0] if status == 200 else "text/html"
        if kind == "text/html":
            port = urlsplit(f"//{self.request.host}").port or 80
            body = with_overlay(body, problems, preview.version, port)
        self.set_status(status)
        self.set_header("Content-Type", f"{kind or 'text/plain'}; charset=utf-8")
        # Tornado's ETag then lets the browser keep the styles and scripts that it has parsed.
        self.set_header("Cache-Control", "no-store" if kind == "text/html" else "no-cache")
        self.write(body)


class _VersionHandler(web.RequestHandler):
    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.write(self.settings["preview"].version)


class _Browser(LiveReloadHandler):  # type: ignore[misc]
    check_origin = websocket.WebSocketHandler.check_origin  # livereload lets any site connect


def serve_preview(
    project: Project,
    host: str,
    port: int,
    say: Tell,
    progress: Tell,
) -> None:
    try:
        sockets = netutil.bind_sockets(port, host)
    except OSError as error:
        cause, fix = f"cannot listen there ({error.strerror})", "Choose another --port or --host."
        raise Stopped.because(f"{host}:{port}", cause, fix) from error
    logging.getLogger("tornado.access").disabled = True
    app = web.Application(preview=Preview(project, say, progress))
    routes: list[Any] = [
        ("/livereload", _Browser),
        ("/livereload.js", LiveReloadJSHandler),
        (f"{OWN_FILES}/version", _VersionHandler),
        (f"{OWN_FILES}/(.*)", web.StaticFileHandler, {"path": Path(__file__).with_name("files")}),
        ("/(.*)", _PageHandler),
    ]
    # Answering to any name would let a web page read the drafts by pointing its own name here.
    app.add_handlers(r"(localhost|127\.0\.0\.1|\[::1\])" if host in _LOOPBACK else ".*", routes)

    async def run() -> None:
        httpserver.HTTPServer(app).add_sockets(sockets)
        say(f"Previewing at http://{host}:{sockets[0].getsockname()[1]}/ (Ctrl-C stops)")
        await _watch(app.settings["preview"])

    with suppress(KeyboardInterrupt):
        asyncio.run(run())
