// Fetches the parts of the index that a query needs, and its results' pages, each once.
import { siteRoot } from "../dom.js";
import { countBefore, followedBy, occurrencesIn, readShard, Weights } from "./postings.js";

const PREFIX_WEIGHT = 0.4;
// "con" starts so many words that fetching them all would cost more than the rest of a search.
const SHARDS_FOR_A_WORD = 3;
const SHARDS_FOR_A_STUB = 8;

export const PARTS = ["words", "notes"];

// As in publish/search/hashes.py.
const MODULUS = 60_000_011;
const SPREAD = 37_082_047;
export const hashOf = (text) =>
  new TextEncoder().encode(text).reduce((hash, byte) => (hash * 256 + byte * SPREAD) % MODULUS, 0);

export class OutdatedIndex extends Error {}

const request = (path, cache) =>
  fetch(new URL(path, siteRoot), { cache, signal: AbortSignal.timeout(20_000) });

export class Index {
  #requests = new Map();
  #allPages;

  constructor(version) {
    this.version = version;
    // Read before a query comes. A failure shows when one needs them.
    const directories = PARTS.map((part) => this.file(`${part}/directory`));
    Promise.allSettled([...directories, this.#shard("notes/0")]);
  }

  #get(path, read) {
    const get = async () => {
      const response = await request(path);
      try {
        if (!response.ok) throw new Error(`${path}: ${response.status}`);
        return await read(response);
      } catch (error) {
        if (!(error instanceof OutdatedIndex)) await this.#checkForUpdate();
        throw error;
      }
    };
    if (!this.#requests.has(path)) {
      const answer = get();
      this.#requests.set(path, answer);
      answer.catch(() => this.#requests.delete(path)); // so that the next search tries again
    }
    return this.#requests.get(path);
  }

  /** Throws if the site is another build by now, which explains a missing or strange file. */
  async #checkForUpdate() {
    const { version } = await (await request("search-index/catalog.json", "no-cache")).json();
    if (version !== this.version) throw new OutdatedIndex();
  }

  file(name, ending = "json", read = (response) => response.json()) {
    return this.#get(`search-index/${name}.${ending}?v=${this.version}`, async (response) => {
      const data = await read(response);
      if (data.version !== this.version) throw new OutdatedIndex();
      return data;
    });
  }

  #shard(name) {
    return this.file(name, "bin", readShard);
  }

  /** Fetches every paper's address, which spares each later query a round trip. */
  async readAhead() {
    const { hasAllPages } = await this.file("catalog");
    if (hasAllPages) this.#allPages = (await this.file("pages/all")).pages;
  }

  /** The address of a paper's `page` from the site's root, its `url`, and its `html`. */
  async pageOf(paper) {
    const { pagesPerFile } = await this.file("catalog");
    const page =
      this.#allPages?.[paper] ??
      (await this.file(`pages/${Math.floor(paper / pagesPerFile)}`)).pages[paper % pagesPerFile];
    const html = await this.#get(page, async (response) => {
      const text = await response.text();
      // Where a paper was, there may be a notice that it has moved, or a host's stand-in.
      if (!text.includes(`data-page="${page}"`)) await this.#checkForUpdate();
      return text;
    });
    return { page, url: new URL(page, siteRoot), html };
  }

  /** The shards that hold the keys from `low` to `high`. */
  async #shards(part, low, high = low) {
    const { firsts } = await this.file(`${part}/directory`);
    const last = (key) => Math.max(countBefore(firsts, `${key}\0`) - 1, 0);
    const [from, to] = [last(low), last(high)];
    return Array.from({ length: to - from + 1 }, (_, step) => `${part}/${from + step}`);
  }

  async #shardWith(part, term) {
    return this.#shard((await this.#shards(part, term))[0]);
  }

  /** The terms that sort close to this one, each with how often it occurs. */
  async neighboursOf(term) {
    const { terms, sizes } = await this.#shardWith("words", term);
    return terms.map((other, at) => [other, sizes[at]]);
  }

  async papersOf(person) {
    const [shard] = await this.#shards("people", person);
    const { papers } = await this.file(shard);
    return Object.hasOwn(papers, person) ? papers[person] : [];
  }

  /** The papers of the term and, if `isPrefix`, of the terms that start with it. */
  async weights(term, { isPrefix = false, factor = 1 } = {}) {
    const inPart = async (part) => {
      const withSigns = `${term},`; // sorts after "c++" and "c#", and before any longer word
      let end = isPrefix ? `${term}\uffff` : withSigns;
      let names = await this.#shards(part, term, end);
      if (names.length > SHARDS_FOR_A_WORD) {
        if ((await this.#shard(names[0])).terms.includes(term)) end = withSigns;
        names = (await this.#shards(part, term, end)).slice(0, SHARDS_FOR_A_STUB);
      }
      const shards = await Promise.all(names.map((name) => this.#shard(name)));
      return shards.flatMap((shard) => occurrencesIn(shard, term, end));
    };
    return this.#weighed(inPart, (its) => factor * (its.term === term ? 1 : PREFIX_WEIGHT));
  }

  /** The papers that have the terms in this order. A null stands for any word. */
  async withPhrase(terms, factor = 1) {
    const placed = terms.flatMap((term, place) => (term ? { term, place } : []));
    const inPart = async (part) => {
      const shards = await Promise.all(placed.map(({ term }) => this.#shardWith(part, term)));
      const each = placed.flatMap(({ term, place }, at) =>
        occurrencesIn(shards[at], term).map((its) => ({ ...its, place })),
      );
      if (each.length < placed.length) return [];
      const [rarest, ...others] = each.sort((a, b) => a.papers.length - b.papers.length);
      return others.reduce((left, its) => followedBy(left, its, its.place - rarest.place), rarest);
    };
    return this.#weighed(inPart, () => factor);
  }

  async #weighed(occurrencesInPart, factorOf) {
    const found = await Promise.all(PARTS.map(occurrencesInPart));
    const weights = new Weights((await this.file("catalog")).size);
    for (const its of found.flat()) weights.add(its, factorOf(its));
    return weights;
  }

  /** The ways in which papers write one of their terms as two. */
  async splitsOf(term) {
    const shards = await Promise.all(PARTS.map((part) => this.#shardWith(part, term)));
    const firsts = shards.flatMap(({ halves }) =>
      Object.hasOwn(halves, term) ? halves[term] : [],
    );
    return [...new Set(firsts)].map((first) => [first, term.slice(first.length)]);
  }
}
