"""`confdigest init`: a small project with invented names."""

from pathlib import Path

from confdigest.problems import Stopped
from confdigest.project import files_under

_FILES = Path(__file__).parent / "files"


def write_starter(folder: Path) -> None:
    content = folder / "content"
    if content.exists() and any(files_under(content)):
        raise Stopped.because(content, "there is a project here already", "Name a new folder.")
    for source in files_under(_FILES):
        # Hidden files are stored as dot-NAME, or they would act on this repository.
        target = folder / source.relative_to(_FILES).as_posix().replace("dot-", ".")
        target.parent.mkdir(parents=True, exist_ok=True)
        if not target.exists():
            target.write_bytes(source.read_bytes())
