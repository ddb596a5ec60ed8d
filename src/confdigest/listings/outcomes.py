"""Whether each row of one sheet is accepted. When in doubt, it is not."""

from collections.abc import Iterable, Sequence

from confdigest.files.scalars import NO
from confdigest.listings.record import ACCEPTED, UNDECIDED, UNKNOWN, WITHDRAWN, Sheet
from confdigest.listings.settings import FileSettings
from confdigest.listings.status import (
    REFUSAL,
    REFUSAL_IN_NAME,
    Status,
    highest,
    named_status,
    parse_status,
    status_key,
)
from confdigest.problems import BadInput, Report


class Outcomes:
    def __init__(
        self, sheet: Sheet, status_headings: Sequence[str], settings: FileSettings, report: Report
    ) -> None:
        self.sheet, self.report = sheet, report
        self.mapped = {status_key(text): named_status(to) for text, to in sheet.statuses.items()}
        for text, rule in settings.statuses.items():
            self.mapped[status_key(text)] = named_status(rule.status, rule.track)
        has_statuses = any(
            str(row.get(h) or "").strip() for h in status_headings for _, row in sheet.rows
        )
        # What a row with no status of its own is taken to say.
        self.default = [settings.status] if settings.status else [""] if has_statuses else []

    def refuse_hidden_statuses(self, unused_headings: Iterable[str]) -> None:
        """A file with no statuses is published whole, so be sure that it has none."""
        if self.default:
            return
        file = self.report.file
        name = file.rpartition("/listings/" if "/listings/" in file else "/")[2]
        if REFUSAL_IN_NAME.search(name):
            raise BadInput(
                "no column gives the status, but the file's name suggests one",
                "Say in the edition's listings.yml what its papers are:\n"
                f'  files:\n    "{name}":\n      status: rejected',
            )
        for heading in unused_headings:
            is_flag = REFUSAL.match(heading)
            for line, row in self.sheet.rows:
                cell = str(row.get(heading) or "").strip()
                if (is_flag and cell and cell.lower() not in NO) or (
                    len(cell) < 80 and REFUSAL.search(cell)
                ):
                    raise BadInput(
                        f'no column gives the status, but the column "{heading}" holds "{cell}"',
                        "Say in the edition's listings.yml what it is (decision, or ignore):\n"
                        f'  columns:\n    "{heading}": decision',
                        line,
                    )

    def of_row(
        self, line: int, given: Sequence[str], types: Sequence[str], withdrawn: Sequence[str]
    ) -> Status:
        if withdrawn and any(flag.lower() not in NO for flag in withdrawn):
            return Status(WITHDRAWN)
        if len(given) == 1 and not types and (only := self._meaning(given[0])).outcome != UNKNOWN:
            return only
        texts = [
            *(given or self.default),
            *(kind for kind in types if self._counts(kind, bool(given))),
        ]
        found = [self._meaning(text) for text in texts]
        for status in found:
            if status.outcome not in (ACCEPTED, UNKNOWN):
                return status
        for text, status in zip(texts, found, strict=True):
            if status.outcome == UNKNOWN:
                self._warn_of_unknown(line, text)
                return status
        track = next((status.track for status in found if status.track), "")
        return Status(ACCEPTED, highest(status.decision for status in found), track)

    def _meaning(self, text: str) -> Status:
        return self.mapped.get(status_key(text)) or parse_status(text)

    def _counts(self, kind: str, has_status: bool) -> bool:
        """A column such as "Type" may hold anything, so only what we know in it counts."""
        outcome = self._meaning(kind).outcome
        is_known = (
            len(kind) > 3 and outcome != UNKNOWN and not (has_status and outcome == UNDECIDED)
        )
        return is_known or status_key(kind) in self.mapped

    def _warn_of_unknown(self, line: int, text: str) -> None:
        if status_key(text) not in self.mapped:
            what = f'"{text}" is unknown' if text else "is blank while others are not"
            self.report.warn(
                line,
                f"the status {what}, so the row does not count as accepted",
                "Map it in the edition's listings.yml to oral, spotlight, poster, accepted, "
                f'rejected, withdrawn or undecided:\n  statuses:\n    "{text or "(blank)"}": '
                "accepted",
            )
