"""The kinds of entry in the page plan. Each holds, as plain data, all that its bytes depend on."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from confdigest.publish.theme import Theme

Context = dict[str, Any]  # what a template sees, by name; a frame is the part that all pages get


class _Single(Struct, frozen=True, gc=False):
    path: str

    @property
    def paths(self) -> tuple[str, ...]:
        return (self.path,)


class Page(_Single, frozen=True):
    template: str
    context: Context
    batch: str = ""  # entries of one batch show the same rows, and are rendered in one process

    def render(self, theme: Theme) -> Iterable[bytes]:
        return (theme.render(self.path, self.template, self.context),)


class File(_Single, frozen=True):
    """A file that is `write(*arguments)`."""

    write: Callable[..., bytes]
    arguments: tuple[Any, ...]
    batch: str = ""

    def render(self, theme: Theme) -> Iterable[bytes]:
        return (self.write(*self.arguments),)


class Bundle(Struct, frozen=True, gc=False):
    """Files that are made in one go: `write(*arguments)` yields them in order."""

    paths: tuple[str, ...]
    write: Callable[..., Iterable[bytes]]
    arguments: tuple[Any, ...]

    @property
    def batch(self) -> str:
        return self.paths[0]

    def render(self, theme: Theme) -> Iterable[bytes]:
        return self.write(*self.arguments)


Entry = Page | File | Bundle
