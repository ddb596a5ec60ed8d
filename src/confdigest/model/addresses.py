"""The address of every file of the site, as a path from its root.

Readers' links and stars hold these, so they must not change. Arguments are slugs already.
"""

from datetime import date
from urllib.parse import urlencode

HOME = "index.html"
NOT_FOUND = "404.html"
STATS = "stats.html"
TOPICS = "topics/index.html"
SEARCH = "search.html"
READING_LIST = "reading-list.html"
OFFLINE_WORKER = "offline.js"
LIST_EDITIONS = "list-editions.json"
FEED = "feed.xml"
STATIC = "static/"
UNSORTED = "unsorted"  # the slug of the page for papers with no area


def of_edition(edition: str, name: str = "index") -> str:
    """One of an edition's own pages: "stats", "awards", "orals", "areas/index" and so on."""
    return f"{edition}/{name}.html"


def paper(edition: str, file_name: str) -> str:
    return of_edition(edition, f"papers/{file_name}")


def area(edition: str, slug: str, subarea: str = "") -> str:
    return of_edition(edition, f"areas/{slug}--{subarea}" if subarea else f"areas/{slug}")


def track(edition: str, slug: str) -> str:
    return of_edition(edition, f"tracks/{slug}")


def schedule(edition: str, day: date | None = None) -> str:
    """The timetable's front page, or that of one day."""
    return of_edition(edition, f"schedule/{day or 'index'}")


def session(edition: str, slug: str) -> str:
    return of_edition(edition, f"schedule/sessions/{slug}")


def calendar(edition: str) -> str:
    return f"{edition}/schedule.ics"


def topic(slug: str) -> str:
    return f"topics/{slug}.html"


def topic_at(edition: str, slug: str) -> str:
    """The list of one edition's papers of a topic."""
    return of_edition(edition, f"topics/{slug}")


def prose(slug: str) -> str:
    """The name of a Markdown file's page, which is in the same folder as the file."""
    return f"{slug}.html"


def papers_json(edition: str) -> str:
    return f"{edition}/papers.json"


def abstracts_json(edition: str, number: int) -> str:
    return f"{edition}/abstracts-{number}.json"


def list_shard(edition: str, number: int) -> str:
    return f"{edition}/list-data/{number}.json"


def map_titles(edition: str, number: int) -> str:
    return f"{edition}/map-data/{number}.json"


def search_for(**filters: str) -> str:
    """The search page, showing the papers that pass these filters."""
    return f"{SEARCH}?{urlencode(filters)}"


def search_data(*names: object, ending: str = "json") -> str:
    """Not in "search/": a host that drops ".html" would take that folder for the search page."""
    return f"search-index/{'/'.join(map(str, names))}.{ending}"


def sitemap(number: int = 0) -> str:
    return f"sitemap-{number}.xml" if number else "sitemap.xml"


def continued(page: str, number: int) -> str:
    """A list's nth page. No slug has an underscore, so "Vision" cannot collide with "Vision 2"."""
    return page if number == 1 else f"{page.removesuffix('.html')}_{number}.html"


def download(page: str, ending: str) -> str:
    """A page's content in another format, such as "csv"."""
    return f"{page.removesuffix('.html')}.{ending}"


def index_of(folder: str) -> str:
    return f"{folder.rstrip('/')}/{HOME}".lstrip("/")
