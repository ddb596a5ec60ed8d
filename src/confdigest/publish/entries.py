"""The kinds of entry in the page plan. Each holds, as plain data, all that its bytes depend on."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from confdigest.publish.theme import Theme


class Page(Struct, frozen=True, gc=False):
    path: str
    template: str
    context: dict[str, Any]

    @property
    def paths(self) -> tuple[str, ...]:
        return (self.path,)

    def render(self, theme: Theme) -> Iterable[bytes]:
        return (theme.render(self.path, self.template, self.context),)


class File(Struct, frozen=True, gc=False):
    """A file that is `write(*arguments)`."""

    path: str
    write: Callable[..., bytes]
    arguments: tuple[Any, ...]

    @property
    def paths(self) -> tuple[str, ...]:
        return (self.path,)

    def render(self, theme: Theme) -> Iterable[bytes]:
        return (self.write(*self.arguments),)


Entry = Page | File
