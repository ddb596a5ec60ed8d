// What a query asks for, and which papers answer it.
const PART = /(?<=^|\s)(-?)"([^"]*)"?|\S+/g;
const MOST_WORDS = 40;
const LONG_QUERY = 4; // past this many words, someone has pasted a title: no prefixes needed
const ACRONYM_WEIGHT = 0.9;

export function parse(text, { terms }, acronyms) {
  const query = { words: [], phrases: [], excluded: [] };
  for (const [part, minus, quoted] of text.replace(/[“”„]/g, '"').matchAll(PART)) {
    const found = terms(quoted ?? part).slice(0, MOST_WORDS);
    if (!found.length) continue;
    if (minus || /^-[^-]/.test(part)) query.excluded.push(found);
    else if (quoted === undefined) query.words.push(...found);
    else query.phrases.push(found);
  }
  query.words = query.words.slice(0, MOST_WORDS);
  query.clauses = clausesOf(query.words, acronyms);
  query.hasWords = query.words.length + query.phrases.length > 0;
  return query;
}

/** Single words, and runs of words that an acronym may stand in for. */
function clausesOf(words, acronyms) {
  const phrases = Object.entries(acronyms).map(([acronym, phrase]) => [acronym, phrase.split(" ")]);
  phrases.sort((a, b) => b[1].length - a[1].length);
  const clauses = [];
  for (let at = 0; at < words.length; at += clauses.at(-1).terms.length) {
    const fitting = phrases.find(([, terms]) => terms.every((term, i) => words[at + i] === term));
    clauses.push({ terms: fitting?.[1] ?? [words[at]], acronym: fitting?.[0] });
  }
  return clauses;
}

/** Paper -> score, for the papers that hold all that the query's words and phrases ask for. */
export async function scores(query, index, size) {
  const rarity = (weights) => Math.log(2 + size / (weights.size + 1));
  const scaled = (weights, by) => new Map([...weights].map(([paper, w]) => [paper, w * by]));
  const isShort = query.words.length <= LONG_QUERY;

  const word = async (term) => {
    const weights = await index.weights(term, isShort && term.length > 2);
    const isStub = !weights.size && term.length > 1;
    return isStub ? index.weights(term, true) : weights;
  };
  const clause = async ({ terms, acronym }) => {
    const [short, ...each] = await Promise.all([
      acronym && index.weights(acronym),
      ...terms.map(word),
    ]);
    const spelt = inAll(each.map((weights) => scaled(weights, rarity(weights))));
    const worth = ACRONYM_WEIGHT * each.reduce((sum, weights) => sum + rarity(weights), 0);
    for (const [paper, weight] of short ?? []) {
      spelt.set(paper, Math.max(spelt.get(paper) ?? 0, weight * worth));
    }
    return spelt;
  };
  const phrase = async (terms) => {
    const [papers, ...each] = await Promise.all([
      index.withPhrase(terms),
      ...terms.map((t) => index.weights(t)),
    ]);
    const only = new Map([...papers].map((paper) => [paper, 0]));
    return inAll([only, ...each.map((weights) => scaled(weights, rarity(weights)))]);
  };

  const found = await Promise.all([...query.clauses.map(clause), ...query.phrases.map(phrase)]);
  // A last, lone letter is most likely the start of the next word: it ranks, and rules nothing out.
  const isTyping = found.length > 1 && /^[a-z]$/.test(query.words.at(-1) ?? "");
  const [optional] = isTyping ? found.splice(query.clauses.length - 1, 1) : [];
  const result = inAll(found);
  for (const [paper, score] of optional ?? []) {
    if (result.has(paper)) result.set(paper, result.get(paper) + score);
  }
  return result;
}

export async function excludedPapers(query, index) {
  const papersWith = async (terms) =>
    terms.length > 1
      ? [...(await index.withPhrase(terms))]
      : [...(await index.weights(terms[0])).keys()];
  return new Set((await Promise.all(query.excluded.map(papersWith))).flat());
}

function inAll(maps) {
  const [smallest, ...others] = maps.toSorted((a, b) => a.size - b.size);
  const sums = new Map();
  for (const [paper, score] of smallest) {
    const sum = others.reduce((total, map) => total + map.get(paper), score);
    if (!Number.isNaN(sum)) sums.set(paper, sum);
  }
  return sums;
}
