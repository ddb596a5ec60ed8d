// A starred paper's details, read from its own page: the reading list needs no index.
import { siteRoot } from "../dom.js";
import { moveStar } from "../stars.js";

const editionOf = (page) => page.split("/")[0];
const lists = new Map();

/** The paper, or `{missing}` with the reason. A star is never dropped for that. */
export async function loadPaper(star) {
  try {
    let paper = await fromPage(star.page);
    // A replaced listing may have given the paper another id, or its id to another paper.
    if (!paper || (star.title && !isTitled(paper, star.title))) {
      const page = await pageByTitle(star);
      if (page) paper = await fromPage(page);
    }
    if (!paper) return { ...star, missing: "This paper is no longer on the site." };
    if (paper.page !== star.page || paper.title !== star.title) {
      moveStar(star.page, { page: paper.page, title: paper.title });
    }
    return paper;
  } catch {
    return { ...star, missing: "This paper could not be loaded." };
  }
}

const letters = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
const isTitled = (paper, title) => letters(paper.title) === letters(title);

async function pageByTitle({ page, title }) {
  const edition = editionOf(page);
  if (!title) return null;
  if (!lists.has(edition)) {
    const response = fetch(new URL(`${edition}/papers.json`, siteRoot));
    lists.set(
      edition,
      response.then((answer) => (answer.ok ? answer.json() : [])),
    );
  }
  const found = (await lists.get(edition)).filter((paper) => isTitled(paper, title));
  return found.length === 1 ? found[0].page : null;
}

async function fromPage(page) {
  const url = new URL(page, siteRoot);
  const response = await fetch(url);
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(response.statusText);
  const source = new DOMParser().parseFromString(await response.text(), "text/html");
  const movedTo = source.querySelector("[data-moved-to]")?.dataset.movedTo;
  if (movedTo) return fromPage(movedTo);
  if (!source.querySelector("[data-page]")) return null;

  const all = (selector) => [...source.querySelectorAll(selector)];
  const textOf = (element) => element?.textContent.trim().replace(/\s+/g, " ") ?? "";
  for (const link of all("a[href]")) link.href = new URL(link.getAttribute("href"), url);
  return {
    page,
    url: url.href,
    title: all("meta[name=citation_title]")[0]?.content ?? textOf(all("h1")[0]),
    authors: all("meta[name=citation_author]").map((meta) => meta.content),
    edition: textOf(all(".tabs .edition")[0]) || editionOf(page),
    links: all(".actions a").map((link) => ({ name: textOf(link), url: link.href })),
    notes: all(".said .note")
      .map((note) => note.dataset.text)
      .filter(Boolean),
    slots: all(".slot").map((slot) => ({ ...slot.dataset, text: textOf(slot) })),
    bibtex: all(".cite pre")[0]?.textContent ?? "",
    related: all(".related li a").map((link) => ({
      page: decodeURI(link.href.slice(siteRoot.href.length)),
      heading: link,
    })),
    heading: all("h1")[0],
    byline: all(".authors")[0],
    badges: all(".kicker .badge"),
  };
}
