"""Jinja: the project's templates over the default ones."""

import traceback
from collections.abc import MutableMapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from confdigest.model import ROOT, Paper, Rich
from confdigest.problems import Stopped
from confdigest.project import Project, default_theme
from confdigest.publish.filters import FILTERS

_DEFAULT = "default/"
_READY = (Markup, Rich)


def _escape(value: object) -> str:
    """Jinja's escaping, less the making of a Markup object for each value that is only joined."""
    if type(value) is str:
        if "&" in value or "<" in value or ">" in value or '"' in value or "'" in value:
            return escape(value)
        return value
    return value.__html__() if isinstance(value, _READY) else escape(value)


class _Template(jinja2.Template):
    @classmethod
    def from_code(cls, *arguments: Any, **options: Any) -> jinja2.Template:
        template = super().from_code(*arguments, **options)
        template.root_render_func.__globals__["escape"] = _escape
        return template


class _Environment(jinja2.Environment):
    template_class = _Template

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """They are copied for every page, which is slow from Jinja's own ChainMap."""
        return {**self.globals, **(d or {})}

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """A page says `{{ root }}` some twenty times; as plain text that costs nothing."""
        return source.replace("{{ root }}", ROOT)

    def join_path(self, template: str, parent: str) -> str:
        """An override that names itself means the default template that it replaces."""
        return _DEFAULT + template if template == parent else template


class Theme:
    def __init__(self, project: Project) -> None:
        self.project = project
        own, default = map(jinja2.FileSystemLoader, project.theme_folders("templates"))
        self.jinja = _Environment(
            loader=jinja2.ChoiceLoader(
                [own, default, jinja2.PrefixLoader({_DEFAULT[:-1]: default})]
            ),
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
        """For an idle moment. A faulty template is reported when a page needs it."""
        for name in jinja2.FileSystemLoader(default_theme() / "templates").list_templates():
            with suppress(jinja2.TemplateError, UnicodeError):
                self.jinja.get_template(name)

    def forget_rendered(self) -> None:
        """Rows and shared parts are known by their paper or context, which a new plan changes."""
        self._rows.clear()
        self._partials.clear()

    def once(self, template: str, **context: Any) -> Markup:
        """A part that thousands of pages share, such as the header."""
        key = (template, *[v if type(v) is str else id(v) for v in context.values()])
        if (html := self._partials.get(key)) is None:
            html = self._partials[key] = Markup(self.jinja.get_template(template).render(context))
        return html

    @cached_property
    def _row_macro(self) -> Any:
        return vars(self.jinja.get_template("macros/paper.html").module)["paper_row"]

    def row(self, paper: Paper) -> Markup:
        """A paper is on several lists, and its row is rendered once for all of them."""
        if paper.page not in self._rows:
            self._rows[paper.page] = self._row_macro(paper)
        return self._rows[paper.page]

    def row_at_root(self, paper: Paper) -> str:
        try:
            return str.replace(self.row(paper), ROOT, "")
        except Exception as error:
            raise self._blame_template(error, "macros/paper.html") from error

    def render(self, path: str, template: str, context: dict[str, Any]) -> bytes:
        try:
            html = self.jinja.get_template(template).render(context, path=path)
        except Exception as error:  # a template can raise anything
            raise self._blame_template(error, template) from error
        return html.encode().replace(
            ROOT.encode(), (context.get("site_root") or "../" * path.count("/")).encode()
        )

    def _blame_template(self, error: Exception, template: str) -> Stopped:
        folders = self.project.theme_folders("templates")
        frames = [
            (Path(f.filename), f.lineno or 0) for f in traceback.extract_tb(error.__traceback__)
        ]
        # The fault is likelier in the project's own templates than in the default ones.
        places = [
            place for folder in folders[::-1] for place in frames if folder in place[0].parents
        ]
        file, line = places[-1] if places else (folders[0] / template, 0)
        is_missing = isinstance(error, jinja2.TemplateNotFound)
        cause = f"there is no template {error}" if is_missing else str(error).rstrip(".")
        fix = "Mend the template; docs/theming.md lists what it can use."
        return Stopped.because(self.project.name_of(file), cause, fix, line)
