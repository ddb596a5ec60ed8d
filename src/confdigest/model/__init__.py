"""The frozen records that flow from the readers to the pages."""

from confdigest.model.catalog import Catalog, Edition, MarkdownPage, NavLink, SiteSettings
from confdigest.model.paper import ROOT, Author, Label, Paper, Rich, Slot, Url
from confdigest.model.proceedings import Account, Area, Declined, FileAccount, Proceedings

__all__ = [
    "ROOT", "Account", "Area", "Author", "Catalog", "Declined", "Edition", "FileAccount", "Label",
    "MarkdownPage", "NavLink", "Paper", "Proceedings", "Rich", "SiteSettings", "Slot", "Url",
]  # fmt: skip
