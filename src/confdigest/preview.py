"""The live preview. The only module that knows livereload.

The site is planned in memory and a page is rendered when it is asked for, so a save costs one page.
"""

import asyncio
import json
import logging
import mimetypes
from collections.abc import Callable, Iterator
from contextlib import suppress
from html import escape
from typing import Any
from urllib.parse import unquote, urlsplit

from livereload.handlers import LiveReloadHandler, LiveReloadJSHandler
from tornado import httpserver, netutil, web, websocket

from confdigest import pipeline
from confdigest.model import Catalog
from confdigest.problems import Problem, Report, Stopped, describe
from confdigest.project import Project, snapshot
from confdigest.publish.entries import Entry, Page
from confdigest.publish.plan import check_addresses, plan_site
from confdigest.publish.theme import Theme
from confdigest.studies import Studies

_POLL_SECONDS = 0.025
_LOOKS_UNTIL_IDLE = 20
_LOOPBACK = ("127.0.0.1", "localhost", "::1", "[::1]")
# livereload's own snippet is inline, which the pages' content security policy forbids.
_SCRIPT = b'<script src="/livereload.js?port=%d&mindelay=300" defer></script></head>'
_BARE_PAGE = b"<!doctype html><html><head><title>confdigest</title></head><body></body></html>"


class Preview:
    """The last good site, and what is wrong with the content now."""

    def __init__(
        self, project: Project, say: Callable[[str], None], progress: Callable[[str], None]
    ) -> None:
        self.project, self.say, self.progress = project, say, progress
        self.studies = Studies(project)
        self.templates: object = None
        self.entries: dict[str, Entry] = {}
        self.unplanned: Iterator[Entry] = iter(())
        self.unchecked: Catalog | None = None
        self.errors: list[Problem] = []
        self.seen = snapshot(project.input_folders())
        self.refresh()

    def refresh(self) -> None:
        templates = snapshot(self.project.theme_folders("templates"))
        if templates != self.templates:
            self.templates, self.theme = templates, Theme(self.project)
        self.theme.forget_rendered()
        self.rendered: dict[str, bytes] = {}
        report = Report()
        try:
            catalog = pipeline.read_catalog(
                self.studies, self.theme, self.progress, report, drafts=True
            )
            report.stop_if_failed()
        except Stopped as stopped:
            report.problems = stopped.problems
        except Exception as error:  # such as a file that vanished; the preview must outlive it
            report.about("content").error(0, repr(error), "Save again.")
        else:
            self.entries, self.unplanned, self.unchecked = (
                {},
                plan_site(self.project, catalog),
                catalog,
            )
        self.errors = []
        self._tell(report)

    def _tell(self, report: Report) -> None:
        self.progress("")
        self.errors += [problem for problem in report.problems if problem.severity == "error"]
        for message in describe(p for p in report.problems if p.severity != "note"):
            self.say(message)

    def find(self, path: str) -> Entry | None:
        """Plans the site as far as this path."""
        while path not in self.entries and (entry := next(self.unplanned, None)):
            self.entries |= dict.fromkeys(entry.paths, entry)
        return self.entries.get(path)

    def check_plan(self) -> bool:
        """Says whether the whole plan shows errors that the catalog did not."""
        report = Report()
        if catalog := self.unchecked:
            self.unchecked = None
            check_addresses(list(plan_site(self.project, catalog)), catalog, report)
            self._tell(report)
        return any(problem.severity == "error" for problem in report.problems)

    async def watch(self) -> None:
        """One snapshot of all inputs sees added, deleted and back-dated files alike."""
        previous, quiet_looks = self.seen, 0
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            current = snapshot(self.project.input_folders())
            quiet_looks = quiet_looks + 1 if current == previous else 0
            previous = current
            # Waiting for two equal looks makes a burst of saves one reload.
            if has_changed := quiet_looks and current != self.seen:
                self.seen = current
                self.refresh()
            if has_changed or (quiet_looks == _LOOKS_UNTIL_IDLE and self.check_plan()):
                for browser in list(LiveReloadHandler.waiters):
                    browser.reload()

    def respond(self, path: str) -> tuple[int, bytes]:
        status, errors = 200, self.errors
        entry = self.find(path)
        if entry is None:
            status, path, entry = 404, "404.html", self.find("404.html")
        if path == "404.html" and isinstance(entry, Page):  # the preview has no sub-path
            entry = Page(entry.path, entry.template, entry.context | {"site_root": "/"})
        try:
            if entry and path not in self.rendered:
                self.rendered.update(zip(entry.paths, entry.render(self.theme), strict=True))
        except Stopped as stopped:
            status, errors = 500, errors + stopped.problems
        body = self.rendered.get(path, _BARE_PAGE)
        if errors and path.endswith(".html"):
            messages = escape("\n\n".join(describe(errors)))
            banner = f'<pre class="build-error" role="alert">{messages}</pre>'
            start = body.find(b">", body.find(b"<body")) + 1
            body = body[:start] + banner.encode() + body[start:]
        return status, body


class _PageHandler(web.RequestHandler):
    def get(self, path: str) -> None:
        preview: Preview = self.settings["preview"]
        if not preview.find(_page_of(path)) and preview.find(f"{path}/index.html"):
            self.redirect(f"{self.request.path}/")
            return
        path = _page_of(path)
        status, body = preview.respond(path)
        kind = mimetypes.guess_type(path)[0] if status == 200 else "text/html"
        if kind == "text/html":
            self.settings["served"][path] = preview.seen
            port = urlsplit(f"//{self.request.host}").port or 80
            body = body.replace(b"</head>", _SCRIPT % port, 1)
        self.set_status(status)
        self.set_header("Content-Type", f"{kind or 'text/plain'}; charset=utf-8")
        self.set_header("Cache-Control", "no-store")
        self.write(body)


class _Browser(LiveReloadHandler):  # type: ignore[misc]
    check_origin = websocket.WebSocketHandler.check_origin  # livereload lets any site connect

    def on_message(self, message: str) -> None:
        super().on_message(message)
        # A save between a page's loading and its connecting would otherwise be missed.
        if url := json.loads(message).get("url"):
            seen = self.settings["preview"].seen
            if self.settings["served"].get(_page_of(unquote(urlsplit(url).path)[1:]), seen) != seen:
                self.reload()

    def reload(self) -> None:
        self.send_message({"command": "reload", "path": "*", "liveCSS": False})


def _page_of(path: str) -> str:
    return f"{path}index.html" if path == "" or path.endswith("/") else path


def serve_preview(
    project: Project,
    host: str,
    port: int,
    say: Callable[[str], None],
    progress: Callable[[str], None],
) -> None:
    try:
        sockets = netutil.bind_sockets(port, host)
    except OSError as error:
        cause = f"cannot listen there ({error.strerror})"
        raise Stopped.because(
            f"{host}:{port}", cause, "Choose another --port or --host."
        ) from error
    logging.getLogger("tornado.access").disabled = True
    app = web.Application(preview=Preview(project, say, progress), served={})
    routes: list[Any] = [
        ("/livereload", _Browser),
        ("/livereload.js", LiveReloadJSHandler),
        ("/(.*)", _PageHandler),
    ]
    # Answering to any name would let a web page read the drafts by pointing its own name here.
    app.add_handlers(r"(localhost|127\.0\.0\.1|\[::1\])" if host in _LOOPBACK else ".*", routes)

    async def run() -> None:
        httpserver.HTTPServer(app).add_sockets(sockets)
        say(f"Previewing at http://{host}:{sockets[0].getsockname()[1]}/ (Ctrl-C stops)")
        await app.settings["preview"].watch()

    with suppress(KeyboardInterrupt):
        asyncio.run(run())
