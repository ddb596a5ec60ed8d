// The reading list page.
import { counted, make, siteRoot, whenParsed } from "../dom.js";
import { enhance } from "../site.js";
import { areSaved, changeStars, isStarred, onStars, stars } from "../stars.js";
import { EXPORTS } from "./exports.js";
import { loadPaper } from "./papers.js";

const SUGGESTIONS = 8;
const SHARED_PAPER = /^([\p{L}\p{N}_][\p{L}\p{N}_.-]*)\/([\w-][\w.-]*)$/u;

const byId = (id) => document.getElementById(id);
let papers = []; // one that is unstarred here stays in view, so that a slip can be undone
let news = "";

/** A share link is #add=EDITION/ID,EDITION/ID,... It adds, and never takes away. */
function takeSharedStars() {
  const shared = new URLSearchParams(location.hash.slice(1)).get("add");
  if (shared === null) return;
  const names = shared
    .split(",")
    .map((name) => SHARED_PAPER.exec(name))
    .filter(Boolean);
  const pages = new Set(names.map(([, edition, id]) => `${edition}/papers/${id}.html`));
  const added = [...pages].filter((page) => !isStarred(page));
  changeStars((list) => [...list, ...added.map((page) => ({ page, title: "" }))]);
  news = ` The link added ${added.length}.`;
  if (areSaved()) history.replaceState(null, "", location.pathname);
}

function shareLink() {
  const names = stars().map((star) => star.page.replace(/\/papers\/(.*)\.html$/, "/$1"));
  return new URL(`reading-list.html#add=${names.join(",")}`, siteRoot).href;
}

async function load() {
  const known = new Set(papers.map((paper) => paper.page));
  const loaded = await Promise.all(
    stars()
      .filter((star) => !known.has(star.page))
      .map(loadPaper),
  );
  papers = [...new Map([...papers, ...loaded].map((paper) => [paper.page, paper])).values()];
  draw();
}

function sections() {
  const order = byId("order").value;
  if (order === "starred") return [["Starred", papers]];
  const places = papers.flatMap((paper) => {
    const slots = order === "session" ? (paper.slots ?? []) : [];
    const rest = order === "session" ? "No session known" : (paper.edition ?? "Missing");
    // A paper with a talk and a poster is wanted in both places.
    const each = slots.map(({ start, session, text }) => ({
      paper,
      name: `${paper.edition} · ${session || text}`,
      key: `0 ${paper.edition} ${start} ${session}`,
    }));
    return each.length ? each : [{ paper, name: rest, key: `1 ${rest}` }];
  });
  places.sort((a, b) => a.key.localeCompare(b.key, "en", { numeric: true }));
  const groups = new Map();
  for (const { name, paper } of places) groups.set(name, [...(groups.get(name) ?? []), paper]);
  return [...groups];
}

function suggestions() {
  const votes = new Map();
  for (const paper of starredPapers()) {
    paper.related.forEach((related, rank) => {
      const weight = (votes.get(related.page)?.weight ?? 0) + 1 / (rank + 2);
      votes.set(related.page, { ...related, weight, notes: [`Like “${paper.title}”`] });
    });
  }
  const fresh = [...votes.values()].filter(({ page }) => !papers.some((p) => p.page === page));
  return fresh.sort((a, b) => b.weight - a.weight).slice(0, SUGGESTIONS);
}

function row(paper) {
  const copy = (nodes) => [...nodes].map((node) => node.cloneNode(true));
  const title = make(
    "a",
    { className: "title" },
    ...(paper.heading ? copy(paper.heading.childNodes) : [paper.title || paper.page]),
  );
  if (!paper.missing) title.href = new URL(paper.page, siteRoot);
  const links = (paper.links ?? []).map((link) => make("a", { href: link.url }, link.name));
  const place = [paper.edition, ...(paper.slots ?? []).map((slot) => slot.text)].filter(Boolean);
  const element = make(
    "div",
    { className: "row" },
    title,
    ...copy(paper.byline ? [paper.byline] : []),
  );
  element.dataset.page = paper.page;
  if (paper.title) element.dataset.title = paper.title;
  if (place.length) {
    element.append(
      make(
        "div",
        { className: "meta" },
        ...copy(paper.badges),
        make("span", {}, place.join(" · ")),
        ...links,
      ),
    );
  }
  const notes = paper.missing ? [paper.missing] : paper.notes;
  return make("li", {}, element, ...notes.map((note) => make("p", { className: "why" }, note)));
}

function section(name, members, className = "") {
  const list = make("ul", { className: "rows" }, ...members.map(row));
  return make("section", { className }, make("h2", { className: "rubric" }, name), list);
}

function draw() {
  const bySession = byId("order").querySelector("[value=session]");
  bySession.hidden = bySession.disabled = !papers.some((paper) => paper.slots?.length);
  const more = suggestions();
  byId("list").replaceChildren(
    ...(papers.length ? sections().map((pair) => section(...pair)) : []),
    ...(more.length ? [section("More like these", more, "suggestions")] : []),
  );
  enhance(byId("list"));
  showStatus();
}

function showStatus() {
  const count = stars().length;
  const where = areSaved() ? "kept in this browser" : "which this browser refuses to keep";
  byId("status").textContent = count
    ? `${counted(count, "paper")}, ${where}.${news}`
    : "Nothing here yet. Star a paper in any list, and it is kept in this browser.";
  byId("actions").hidden = !count;
  byId("share-link").value = shareLink();
}

function starredPapers() {
  const inOrder = new Set(sections().flatMap(([, members]) => members));
  return [...inOrder].filter((paper) => !paper.missing && isStarred(paper.page));
}

async function download(format) {
  await load();
  const url = URL.createObjectURL(new Blob([EXPORTS[format](starredPapers())]));
  make("a", { href: url, download: `reading-list.${format}` }).click();
  const left = stars().length - starredPapers().length;
  if (left)
    byId("status").textContent =
      `The file lacks ${counted(left, "paper")} that could not be loaded.`;
}

async function share() {
  byId("share-link").hidden = false;
  byId("share-link").select();
  const copied = await navigator.clipboard?.writeText(shareLink()).then(
    () => true,
    () => false,
  );
  byId("status").textContent =
    `${copied ? "Link copied" : "Copy this link"}. Opening it adds these papers to the list there.`;
}

whenParsed(() => {
  const open = () => {
    takeSharedStars();
    load();
  };
  addEventListener("hashchange", open);
  addEventListener("storage", load);
  onStars(showStatus);
  byId("order").addEventListener("change", load);
  byId("print").addEventListener("click", () => load().then(() => print()));
  byId("share").addEventListener("click", share);
  for (const button of document.querySelectorAll("[data-export]")) {
    button.addEventListener("click", () => download(button.dataset.export));
  }
  open();
});
