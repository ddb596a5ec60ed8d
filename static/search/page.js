// The search page. The URL is its whole state: every change is drawn, and recorded there.
import { make, whenParsed } from "../dom.js";
import { enhance } from "../site.js";
import { FILTER_NAMES, Filters } from "./filters.js";
import { FIRST_RESULTS, find } from "./find.js";
import { Index, OutdatedIndex } from "./index.js";
import { rememberPlace, returnToPlace } from "./place.js";
import { AUTHOR_WEIGHT } from "./postings.js";
import { matcher, resultRow } from "./results.js";
import { showCount, showSubjects, showSummary } from "./summary.js";

const FIRST_NEAR = 4; // below papers that have all the words
const MORE_RESULTS = 20;
const PAUSE_MS = 1500; // typing after a pause is a new step for Back
const DEBOUNCE_MS = 60;
const SLOW_MS = 250;

const byId = (id) => document.getElementById(id);
const afterRequests = () => new Promise((resume) => setTimeout(resume)); // have gone out
const currentState = () => new URLSearchParams(unrecorded?.state ?? location.search);
let unrecorded;
let index;
let filters;
let latest = 0;
let bareQuery = ""; // without the words that were taken for filters

function go(change, isNewStep = true) {
  record();
  const state = currentState();
  state.delete("show");
  change(state);
  unrecorded = { state, isNewStep };
  return draw();
}

/** A new URL costs a browser a quarter as much as the search, so it waits for the results. */
function record() {
  if (!unrecorded) return;
  history[unrecorded.isNewStep ? "pushState" : "replaceState"](null, "", `?${unrecorded.state}`);
  unrecorded = undefined;
}

function setFilters(ticked) {
  if (!ticked) return draw();
  byId("search").q.value = bareQuery;
  return go((state) => {
    setQuery(state, bareQuery);
    for (const name of FILTER_NAMES) state.delete(name);
    for (const pair of ticked) state.append(...pair);
  });
}

const setQuery = (state, text) => (text ? state.set("q", text) : state.delete("q"));

async function draw(isReturn = false) {
  const turn = ++latest;
  const isLatest = () => turn === latest; // a slow answer never replaces a newer one
  const state = currentState();
  showPerson(state);
  byId("results").ariaBusy = true;
  const slow = setTimeout(() => {
    if (!isLatest()) return;
    byId("status").textContent = byId("more").textContent = "Searching…";
    record();
  }, SLOW_MS);
  try {
    const found = await find(state, index, prepareFilters);
    if (isLatest()) await showResults(found, Number(state.get("show")), isLatest);
    if (isLatest() && isReturn) returnToPlace();
  } catch (error) {
    if (isLatest()) showFailure(error);
  }
  clearTimeout(slow);
  if (!isLatest()) return;
  record();
  byId("more").textContent = "Show more";
  byId("results").ariaBusy = false;
}

async function showResults(found, asked, isLatest) {
  const { all, near, query, catalog } = found;
  const editions = new Map(catalog.options.edition);
  const view = { editions, matches: matcher(query.isText ? [] : found.readings, found.words) };
  const words = query.isText ? [] : [...found.papersOf.keys()];
  const itemOf = async (paper, place) => {
    const source = await index.pageOf(paper);
    const held = words.filter((word) => found.papersOf.get(word).has(paper));
    const lacking = words
      .filter((word) => !held.includes(word))
      .map((word) => word.meant ?? word.typed);
    const asNames = found.readings
      .filter(({ papers }) => papers.of[paper] === AUTHOR_WEIGHT)
      .flatMap(({ answers }) => answers);
    const item = resultRow(source, { held: [...held, ...query.phrases], asNames, lacking }, view);
    if (place === all.length && !query.isText) {
      item.prepend(make("h2", { className: "rubric" }, "Near misses"));
    }
    return item;
  };
  const few = all.length && !query.isText ? all.length + FIRST_NEAR : FIRST_RESULTS;
  const shown = [...all, ...near].slice(0, asked || Math.min(few, FIRST_RESULTS));
  const requests = Promise.all([found.subjects(), ...shown.map(itemOf)]);
  bareQuery = found.rest;
  const counting = afterRequests().then(() => isLatest() && found.showCounts());
  const [[offers, ...items]] = await Promise.all([requests, counting]);
  if (!isLatest()) return;
  showSubjects(offers, editions);
  showSummary(found, filters, setFilters);
  byId("results").replaceChildren(...items);
  showCount(found);
  enhance(byId("results"));
  byId("more").hidden = shown.length === all.length + near.length;
}

async function prepareFilters(state) {
  const catalog = await index.file("catalog");
  if (!filters) await afterRequests();
  filters ??= new Filters(byId("filters"), catalog, setFilters);
  await filters.loadWanted(state, index);
  return filters;
}

/** Does beforehand what it can of a typed query's work. A failure here costs nothing but time. */
function getReady() {
  // Any query will do to have the browser compile the search. This one needs one shard.
  const rehearse = () => find(new URLSearchParams({ q: "study studies" }), index, prepareFilters);
  Promise.allSettled([index.readAhead(), rehearse()]);
}

function showPerson(state) {
  const name = state.get("author");
  if (!name && byId("person").hidden) return;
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
  retry.addEventListener("click", () => (isOutdated ? location.reload() : draw()));
  const cause = isOutdated ? "the site has been updated" : "part of the index could not be loaded";
  byId("status").replaceChildren(`The search failed: ${cause}. `, retry);
  for (const id of ["results", "subjects", "read-as"]) byId(id).replaceChildren();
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
    go((state) => setQuery(state, form.q.value), isNewStep);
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
  byId("sort").addEventListener("change", ({ target: { value } }) => {
    typedAt = -Infinity;
    go((state) => (value === "relevance" ? state.delete("sort") : state.set("sort", value)));
  });
  byId("more").addEventListener("click", async () => {
    const shown = byId("results").children.length;
    await go((state) => state.set("show", shown + MORE_RESULTS), false);
    byId("results").children[shown]?.querySelector(".title")?.focus();
  });

  const restore = (isReturn) => {
    unrecorded = undefined;
    form.q.value = currentState().get("q") ?? "";
    typedAt = -Infinity;
    draw(isReturn);
  };
  addEventListener("popstate", () => restore(true));
  for (const event of ["scroll", "pagehide"]) {
    addEventListener(event, () => byId("results").ariaBusy === "false" && rememberPlace());
  }
  form.addEventListener("focusin", getReady);
  if (![...currentState().values()].some(Boolean)) getReady();
  if (form.q.value && !location.search)
    search(false); // typed before this script came
  else restore(performance.getEntriesByType("navigation")[0]?.type !== "navigate");
});
