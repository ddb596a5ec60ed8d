"""Jinja: the project's templates over the default ones."""

import traceback
from contextlib import suppress
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from confdigest.model import ROOT, Paper
from confdigest.problems import Stopped
from confdigest.project import Project, default_theme
from confdigest.publish.fast_jinja import FastEnvironment
from confdigest.publish.filters import FILTERS


class _Environment(FastEnvironment):
    def join_path(self, template: str, parent: str) -> str:
        """Takes an override's own name for the default template that it replaces."""
        return f"default/{template}" if template == parent else template


class Theme:
    def __init__(self, project: Project) -> None:
        self.project = project
        own, default = map(jinja2.FileSystemLoader, project.theme_folders("templates"))
        by_full_name = jinja2.PrefixLoader({"default": default})
        self.jinja = _Environment(
            loader=jinja2.ChoiceLoader([own, default, by_full_name]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            cache_size=-1,
        )
        # Jinja's own globals go: `lipsum` is random, and each one is copied for every page.
        self.jinja.globals = {"root": Markup(ROOT), "range": range, "canonical": ""}
        self.jinja.filters |= FILTERS | {"row": self.row, "once": self.once}
        self._rows: dict[str, Markup] = {}
        self._partials: dict[tuple[Any, ...], Markup] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Theme, (self.project,)  # a spawned worker compiles its own templates

    def compile_all(self) -> None:
        """Compiles the templates early. A faulty one is reported when a page needs it."""
        for name in jinja2.FileSystemLoader(default_theme() / "templates").list_templates():
            with suppress(jinja2.TemplateError, UnicodeError):
                self.jinja.get_template(name)

    def forget_rendered(self) -> None:
        """Drops the rows and shared parts, which a new plan may change."""
        self._rows.clear()
        self._partials.clear()

    def once(self, template: str, **context: Any) -> Markup:
        """Renders once a part that thousands of pages share, such as the header."""
        key = (template, *[v if type(v) is str else id(v) for v in context.values()])
        if (html := self._partials.get(key)) is None:
            html = self._partials[key] = Markup(self.jinja.get_template(template).render(context))
        return html

    @cached_property
    def _row_macro(self) -> Any:
        return vars(self.jinja.get_template("macros/paper.html").module)["paper_row"]

    def row(self, paper: Paper) -> Markup:
        """Returns a paper's row, rendered once for all the lists that show it."""
        if paper.page not in self._rows:
            self._rows[paper.page] = self._row_macro(paper)
        return self._rows[paper.page]

    def render(self, path: str, template: str, context: dict[str, Any]) -> bytes:
        try:
            html = self.jinja.get_template(template).render(context, path=path)
        except Exception as error:  # a template can raise anything
            raise self._blame_template(error, template) from error
        root = context.get("site_root") or "../" * path.count("/")
        return html.encode().replace(ROOT.encode(), root.encode())

    def _blame_template(self, error: Exception, template: str) -> Stopped:
        folders = self.project.theme_folders("templates")
        frames = traceback.extract_tb(error.__traceback__)
        file, line = folders[0] / template, 0
        # The fault is likelier in the project's own templates than in the default ones.
        for folder, frame in product(reversed(folders), frames):
            if folder in Path(frame.filename).parents:
                file, line = Path(frame.filename), frame.lineno or 0
        is_missing = isinstance(error, jinja2.TemplateNotFound)
        cause = f"there is no template {error}" if is_missing else str(error).rstrip(".")
        fix = "Mend the template; docs/theming.md lists what it can use."
        return Stopped.because(self.project.name_of(file), cause, fix, line)
