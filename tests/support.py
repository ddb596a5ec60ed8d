"""A project on disk, driven through the commands."""

import gzip
import html
import http.server
import json
import posixpath
import re
import subprocess
import sys
import threading
from pathlib import Path
from urllib.parse import unquote, urlsplit

from axe_playwright_python.sync_playwright import Axe
from click.testing import CliRunner

from confdigest.cli import main

EDITION = "foo-2031"
COMMAND = [str(Path(sys.executable).with_name("confdigest"))]


class TestProject:
    __test__ = False

    def __init__(self, root):
        self.root, self.site = root, root / "site"

    def write(self, name, text):
        """Writes a file; its name is taken from content/."""
        path = Path(posixpath.normpath(self.root / "content" / name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def listing(self, text, name="papers.csv", edition=EDITION):
        if isinstance(text, list):
            text, name = (
                "".join(json.dumps(row) + "\n" for row in text),
                name.replace(".csv", ".jsonl"),
            )
        return self.write(f"{edition}/listings/{name}", text)

    def edit(self, name, text):
        return self.write(f"{EDITION}/{name}", text)

    def run(self, command, *arguments, status=0, **options):
        where = (
            ["--project", str(self.root)]
            if command in ("add", "areas", "draft", "embed", "outline")
            else [str(self.root)]
        )
        result = CliRunner().invoke(
            main, [command, *where, *map(str, arguments)], catch_exceptions=False, **options
        )
        assert status is None or result.exit_code == status, result.output
        return result.output

    def run_installed(self, command, *arguments):
        result = subprocess.run(
            [*COMMAND, command, self.root, *arguments], capture_output=True, text=True
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    def build(self, *arguments):
        return self.run("build", *arguments)

    def fails(self, *arguments):
        return self.run("build", *arguments, status=1)

    def papers(self, edition=EDITION):
        return json.loads((self.site / edition / "papers.json").read_text())

    def built(self, listing, name="papers.csv"):
        self.listing(listing, name)
        self.build()
        return self.papers()

    def html(self, path):
        return (self.site / path).read_text()

    def text(self, path):
        """What a page's main part says."""
        body = self.html(path).partition("<main")[2].partition(">")[2].partition("</main>")[0]
        return " ".join(
            html.unescape(re.sub(r"<[^>]+>", "", re.sub(r"</(t[dh]|dt|li)>", " ", body))).split()
        )

    def files(self, folder=None):
        folder = folder or self.site
        return {
            p.relative_to(folder).as_posix(): p.read_bytes()
            for p in folder.rglob("*")
            if p.is_file()
        }

    def everything(self):
        files = self.files()
        texts = [gzip.decompress(d) if name.endswith(".bin") else d for name, d in files.items()]
        return "\n".join([*files, *(text.decode(errors="ignore") for text in texts)])


def links_of(path, markup):
    for target in re.findall(r'<[a-z][^<>]* (?:href|src|action)="([^"]*)"', markup):
        parts = urlsplit(html.unescape(target))
        if not parts.scheme:
            full = (
                posixpath.join("/" + posixpath.dirname(path), unquote(parts.path))
                if parts.path
                else f"/{path}"
            )
            yield posixpath.normpath(f"/top{full}").removeprefix("/top/"), unquote(parts.fragment)


def broken_links(project):
    files = project.files()
    return [
        (path, target, anchor)
        for path, data in files.items()
        if path.endswith(".html") and path != "404.html"
        for target, anchor in set(links_of(path, data.decode()))
        if target not in files or (anchor and f'id="{anchor}"'.encode() not in files[target])
    ]


class SiteHandler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        del self.headers["If-Modified-Since"]  # two builds may be within a second
        super().do_GET()

    def translate_path(self, path):
        _, prefix, rest = f"{unquote(urlsplit(path).path)}/".split("/", 2)
        return str(self.server.sites.get(prefix, Path("/nowhere")) / rest)

    def log_message(self, *_):
        pass


class StaticServer(http.server.ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, handler=SiteHandler):
        self.sites = {}
        super().__init__(("127.0.0.1", 0), handler)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def mount(self, project, prefix="digest"):
        self.sites[prefix] = project.site
        return f"http://127.0.0.1:{self.server_port}/{prefix}/"

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def serious_findings(page):
    """What axe-core finds wrong with the page that is open in a browser."""
    found = Axe().run(page, options={"rules": {"target-size": {"enabled": True}}}).response
    return [
        (v["id"], v["nodes"][0]["html"])
        for v in found["violations"]
        if v["impact"] in ("serious", "critical")
    ]
