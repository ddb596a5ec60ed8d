// From the state in the address to all that the page shows of it.
import { hashOf } from "./index.js";
import { filterFinder, parse, SMALL_WORDS } from "./query.js";
import { excludedPapers, likeliest, rank } from "./ranking.js";
import { reader } from "./words.js";

export const FIRST_RESULTS = 10;
const MOST_NEAR = 50;
const MOST_SUBJECTS = 3;

let words;
let namedFilters;

/** `prepareFilters` gives the page's filters, with all that a state needs of them loaded. */
export async function find(state, index, prepareFilters) {
  const catalog = await index.file("catalog");
  words ??= reader(catalog.rules);
  namedFilters ??= filterFinder(words, catalog.options);
  const named = await understood(state.get("q") ?? "", index);
  const query = parse(named.rest, words);
  const hasWords = query.words.length + query.phrases.length > 0;
  const person = state.has("id") ? `#${state.get("id")}` : words.fold(state.get("author") ?? "");
  const [ranked, excluded, own, filters] = await Promise.all([
    hasWords && rank(query, index, catalog),
    excludedPapers(query, index),
    person && index.papersOf(person),
    prepareFilters(state),
  ]);
  const pairs = [...filters.chosen(state), ...named.filters];
  const chosen = new URLSearchParams([...new Map(pairs.map((pair) => [`${pair}`, pair])).values()]);

  // Papers that the editor typed in can be found, but are not among the counted ones.
  const isAsked = (name) => ["award", "picked"].some((mark) => mark === name || chosen.has(mark));
  const isShown = (paper, name) => paper < catalog.counted || ranked || own || isAsked(name);
  const isLeft = (paper) => !excluded.has(paper) && (!own || own.includes(paper));
  const filtered = (papers) => filters.apply(papers.filter(isLeft), chosen, isShown);
  const isGibberish = !hasWords && !query.excluded.length && named.rest.trim() !== "";
  const everything = () => (isGibberish ? [] : [...Array(catalog.size).keys()]);
  const all = filtered(ranked ? ranked.all : everything());
  const wantsNear = ranked && all.papers.length < FIRST_RESULTS;
  const near = wantsNear ? filtered(ranked.near()) : { papers: [] };
  const nearest = near.papers.slice(0, MOST_NEAR);

  const sort = catalog.sorts[state.get("sort")] === true ? state.get("sort") : "relevance";
  const order = await orderOf(sort, hasWords || isGibberish, state, catalog, index);
  return {
    query,
    rest: named.rest,
    chosen,
    sort,
    catalog,
    words,
    isGibberish,
    all: order(all.papers),
    near: order(nearest),
    showCounts:
      all.papers.length || !nearest.length ? all.showCounts : () => near.showCounts(MOST_NEAR),
    readings: ranked ? ranked.readings : [],
    papersOf: ranked ? ranked.papersOf : new Map(),
    subjects: () =>
      ranked && !query.isText ? subjects(query, ranked, chosen, catalog, index) : [],
  };
}

/** The filters that a query names, unless a paper has it as a phrase, as with "oral cancer". */
async function understood(text, index) {
  const named = namedFilters(text);
  const isMixed = named.filters.length && words.terms(named.rest).length;
  const isPhrase = isMixed && (await index.withPhrase(words.terms(text))).size;
  return isPhrase ? { filters: [], rest: text } : named;
}

/** A function that puts papers in the order asked for. */
async function orderOf(sort, isRanked, state, catalog, index) {
  if (sort === "relevance" && isRanked) return (papers) => papers;
  // The bare page shows only the first few, so a reader who comes to type is spared the rest.
  const name = sort === "relevance" ? "merit" : sort;
  const isBare = ![...state.values()].some(Boolean);
  const first = isBare ? catalog.best : (await listInOrder(name, state, catalog, index)).papers;
  const places = new Map(first.map((paper, place) => [paper, place]));
  const placeOf = (paper) => places.get(paper) ?? catalog.size;
  return (papers) => papers.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** All papers in an order; or only an institution's, which have come with the filter. */
async function listInOrder(name, state, { institutionShards }, index) {
  const [asked, ...more] = state.getAll("institution");
  if (name !== "merit" || !asked || more.length || !institutionShards)
    return index.file(`by-${name}`);
  return (await import("./institutions.js")).institutionCalled(asked, index);
}

/** The topics, areas and sub-areas whose names have all of the query's words, closest first. */
async function subjects(query, { readings }, chosen, { acronyms, subjectShards }, index) {
  const telling = (terms) => terms.filter((term) => !SMALL_WORDS.has(term));
  const typed = [...likeliest(query.words, readings), ...query.phrases.flat()];
  const spelt = typed.flatMap((t) => (Object.hasOwn(acronyms, t) ? acronyms[t].split(" ") : t));
  const asked = new Set(telling(spelt));
  const [longest = ""] = spelt.toSorted((a, b) => b.length - a.length);
  const shard = await index.file(`subjects/${hashOf(longest) % subjectShards}`);
  const editions = chosen.getAll("edition");
  const offers = shard.subjects.flatMap(([wording, isName, kind, name, page, papers]) => {
    const terms = new Set(telling(wording.split(" ")));
    const extra = terms.size - asked.size;
    const edition = ["Topic", "Institution"].includes(kind) ? null : page.split("/")[0];
    const fits = [...asked].every((term) => terms.has(term)) && extra <= (isName ? asked.size : 0);
    const isWanted = !edition || !editions.length || editions.includes(edition);
    return fits && isWanted ? { kind, name, page, papers, edition, extra } : [];
  });
  offers.sort((a, b) => a.extra - b.extra || b.papers - a.papers);
  const isFirst = (offer) =>
    offer === offers.find((o) => o.name === offer.name && o.edition === offer.edition);
  return offers.filter(isFirst).slice(0, MOST_SUBJECTS);
}
