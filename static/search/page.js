// The search page. The URL is its whole state: every change goes there, and is drawn from there.
import { counted, make, whenParsed } from "../dom.js";
import { enhance } from "../site.js";
import { FILTER_NAMES, Filters } from "./filters.js";
import { Index, OutdatedIndex } from "./index.js";
import { excludedPapers, parse, scores } from "./query.js";
import { matcher, resultRow } from "./results.js";
import { reader } from "./words.js";

const FIRST_RESULTS = 10;
const FIRST_SCREEN = 4;
const MORE_RESULTS = 20;
const PAUSE_MS = 1500; // typing after a pause is a new step for Back
const DEBOUNCE_MS = 60;

const byId = (id) => document.getElementById(id);
const currentState = () => new URLSearchParams(location.search);
let index;
let filters;
let latest = 0;

function go(change, isNewStep = true) {
  const state = currentState();
  state.delete("show");
  change(state);
  history[isNewStep ? "pushState" : "replaceState"](null, "", `?${state}`);
  return draw();
}

function setFilters(ticked) {
  if (!ticked) return draw();
  return go((state) => {
    for (const name of FILTER_NAMES) state.delete(name);
    for (const pair of ticked) state.append(...pair);
  });
}

async function draw() {
  const turn = ++latest;
  const state = currentState();
  showPerson(state);
  byId("results").ariaBusy = true;
  try {
    const found = await find(state, turn);
    if (!found) return;
    const { papers, rowsOf, showCounts } = found;
    const shown = papers.slice(0, Number(state.get("show")) || FIRST_RESULTS);
    const requests = shown.map(rowsOf);
    Promise.allSettled(requests); // a failure is reported once, below
    showCounts(); // while the rows are on their way
    // A first screenful shows without waiting for the rest, unless that would shorten the page.
    const first = state.has("show") ? shown.length : FIRST_SCREEN;
    for (const [step, part] of [requests.slice(0, first), requests.slice(first)].entries()) {
      const rows = await Promise.all(part);
      if (turn !== latest) return; // a slow answer never replaces a newer one
      if (!step) byId("results").replaceChildren();
      byId("results").append(...rows.map((row) => resultRow(row, found)));
    }
    enhance(byId("results"));
    byId("more").hidden = shown.length === papers.length;
    byId("status").textContent = papers.length
      ? counted(papers.length, "paper")
      : "No paper matches. Try fewer words or filters.";
  } catch (error) {
    if (turn !== latest) return;
    showFailure(error);
  }
  byId("results").ariaBusy = false;
}

async function find(state, turn) {
  const catalog = await index.file("catalog");
  const words = reader(catalog.rules);
  const query = parse(state.get("q") ?? "", words, catalog.acronyms);
  const person = state.has("id") ? `#${state.get("id")}` : words.fold(state.get("author") ?? "");
  const [scored, excluded, own] = await Promise.all([
    query.hasWords && scores(query, index, catalog.size),
    excludedPapers(query, index),
    person && index.papersOf(person),
    prepareFilters(catalog, state),
  ]);
  if (turn !== latest) return null;

  const all = scored ? [...scored.keys()] : Array.from({ length: catalog.size }, (_, n) => n);
  const candidates = all.filter((paper) => !excluded.has(paper) && (!own || own.includes(paper)));
  // Papers that the editor typed in can be found, but are not among the counted ones.
  const isAsked = (name) => ["award", "picked"].some((mark) => mark === name || state.has(mark));
  const isShown = (paper, name) => paper < catalog.counted || scored || own || isAsked(name);
  const { papers, showCounts } = filters.apply(candidates, state, isShown);
  const [award, picked] = [new Set(catalog.award), new Set(catalog.picked)];
  const rank = (paper) => (scored ? scored.get(paper) : 2 * award.has(paper) + picked.has(paper));
  papers.sort((a, b) => rank(b) - rank(a) || a - b);

  const perFile = catalog.rowsPerFile;
  const rowsOf = async (n) =>
    (await index.file(`rows/${Math.floor(n / perFile)}`)).rows[n % perFile];
  const wanted = new Set([...query.words, ...query.phrases.flat()]).size;
  const matches = matcher(query, words, catalog.acronyms);
  const editions = new Map(catalog.options.edition);
  return { papers, showCounts, rowsOf, wanted, matches, editions };
}

async function prepareFilters(catalog, state) {
  if (!filters) await new Promise((resume) => setTimeout(resume)); // the requests go out first
  filters ??= new Filters(byId("filters"), catalog, setFilters);
  await filters.loadTopics(state, index);
}

function showPerson(state) {
  const name = state.get("author");
  const heading = state.has("id") ? `Papers by ${name}` : `Papers under the name ${name}`;
  document.querySelector("h1").textContent = name ? heading : "Search";
  const caveat = state.has("id") ? "" : "Papers under this name may be by different people. ";
  byId("person").hidden = !name;
  byId("person").replaceChildren(caveat, make("a", { href: "search.html" }, "Search all papers"));
}

function showFailure(error) {
  const isOutdated = error instanceof OutdatedIndex;
  const retry = make(
    "button",
    { type: "button", className: "button" },
    isOutdated ? "Reload" : "Try again",
  );
  retry.addEventListener("click", isOutdated ? () => location.reload() : draw);
  const cause = isOutdated ? "the site has been updated" : "part of the index could not be loaded";
  byId("status").replaceChildren(`The search failed: ${cause}. `, retry);
  byId("results").replaceChildren();
  byId("more").hidden = true;
}

whenParsed(() => {
  const form = byId("search");
  index = new Index(form.dataset.version);
  byId("filters").open = matchMedia("(min-width: 52.01rem)").matches;

  let typedAt = -Infinity;
  let timer;
  const search = (isNewStep) => {
    clearTimeout(timer);
    go((state) => (form.q.value ? state.set("q", form.q.value) : state.delete("q")), isNewStep);
  };
  form.addEventListener("input", () => {
    const isNewStep = performance.now() - typedAt > PAUSE_MS;
    typedAt = performance.now();
    clearTimeout(timer);
    if (isNewStep) search(true);
    else timer = setTimeout(search, DEBOUNCE_MS, false);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    search(
      form.q.value !== (currentState().get("q") ?? "") && typedAt < performance.now() - PAUSE_MS,
    );
    typedAt = -Infinity;
  });
  byId("filters").addEventListener("change", () => {
    typedAt = -Infinity;
  });
  byId("more").addEventListener("click", async () => {
    const shown = byId("results").children.length;
    await go((state) => state.set("show", shown + MORE_RESULTS), false);
    byId("results").children[shown]?.querySelector(".title")?.focus();
  });

  const restore = () => {
    form.q.value = currentState().get("q") ?? "";
    typedAt = -Infinity;
    draw();
  };
  addEventListener("popstate", restore);
  if (form.q.value && !location.search)
    search(false); // typed before this script came
  else restore();
});
