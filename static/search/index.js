// Fetches the parts of the index that a query needs, each once.
import { siteRoot } from "../dom.js";

// How a paper holds a term. publish/search/words.py writes these characters.
const WEIGHTS = { 1: 1, 2: 1.5, 3: 2, K: 3, N: 7 };
const weightOf = (kind) => WEIGHTS[kind] ?? 14 + 6 / Math.max(kind.charCodeAt(0) - 97, 1);
const PREFIX_WEIGHT = 0.4;
// "con" starts so many words that fetching them all would cost more than the rest of a search.
const SHARDS_FOR_A_WORD = 3;
const SHARDS_FOR_A_STUB = 12;

export class OutdatedIndex extends Error {}

export class Index {
  #files = new Map();

  constructor(version) {
    this.version = version;
  }

  file(name) {
    if (!this.#files.has(name)) {
      const request = this.#fetch(name);
      this.#files.set(name, request);
      request.catch(() => this.#files.delete(name)); // so that the next search tries again
    }
    return this.#files.get(name);
  }

  async #fetch(name) {
    const url = new URL(`search/${name}.json?v=${this.version}`, siteRoot);
    const response = await fetch(url, { signal: AbortSignal.timeout(20_000) });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const data = await response.json();
    if (data.version !== this.version) throw new OutdatedIndex();
    return data;
  }

  /** The shards that hold the keys from `low` to `high`. */
  async #shards(part, low, high = low) {
    const { firsts } = await this.file(`${part}/directory`);
    const last = (key) =>
      Math.max(
        0,
        firsts.findLastIndex((first) => first <= key),
      );
    const [from, to] = [last(low), last(high)];
    return Array.from({ length: to - from + 1 }, (_, step) => from + step)
      .filter((shard) => shard === to || firsts[shard] !== firsts[shard + 1])
      .map((shard) => `${part}/${shard}`);
  }

  async papersOf(person) {
    const [shard] = await this.#shards("people", person);
    const { papers } = await this.file(shard);
    return Object.hasOwn(papers, person) ? papers[person] : [];
  }

  /** Paper -> weight, for the term and, if `asPrefix`, the terms that start with it. */
  async weights(term, asPrefix) {
    const weights = new Map();
    const collect = async (part) => {
      let shards = await this.#shards(part, term, asPrefix ? `${term}\uffff` : `${term}+++`);
      let isWide = asPrefix;
      if (shards.length > SHARDS_FOR_A_WORD) {
        isWide = !(await this.file(shards[0])).terms.includes(term);
        shards = shards.slice(0, isWide ? SHARDS_FOR_A_STUB : 1);
      }
      const fits = (other) => (isWide ? other.startsWith(term) : other.split("+")[0] === term);
      for (const shard of await Promise.all(shards.map((name) => this.file(name)))) {
        eachPosting(
          shard,
          (other) => other === term || fits(other),
          (other, paper, index) => {
            const weight = weightOf(shard.kinds[index]) * (other === term ? 1 : PREFIX_WEIGHT);
            if (!(weights.get(paper) >= weight)) weights.set(paper, weight);
          },
        );
      }
    };
    await Promise.all(["words", "notes"].map(collect));
    return weights;
  }

  /** The papers in which the terms follow one another. */
  async withPhrase(terms) {
    const papers = new Set();
    for (const part of ["words", "notes"]) {
      const [first, ...others] = await Promise.all(terms.map((t) => this.#positions(part, t)));
      for (const [paper, starts] of first) {
        const follows = (start) => others.every((at, i) => at.get(paper)?.includes(start + i + 1));
        if (starts.some(follows)) papers.add(paper);
      }
    }
    return papers;
  }

  async #positions(part, term) {
    const [name] = await this.#shards(part, term);
    const [shard, { positions }] = await Promise.all(
      [name, `${name}-positions`].map((file) => this.file(file)),
    );
    const runs = [];
    for (const position of positions) {
      if (position % 2) runs.push([]);
      runs.at(-1).push(position >> 1);
    }
    const found = new Map();
    eachPosting(
      shard,
      (other) => other === term,
      (_, paper, index) => found.set(paper, runs[index]),
    );
    return found;
  }
}

function eachPosting({ terms, sizes, gaps }, isWanted, visit) {
  let start = 0;
  terms.forEach((term, number) => {
    const end = start + sizes[number];
    if (isWanted(term)) {
      for (let index = start, paper = 0; index < end; index++) {
        paper += gaps[index];
        visit(term, paper, index);
      }
    }
    start = end;
  });
}
