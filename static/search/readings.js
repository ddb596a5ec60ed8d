// The ways to read a query's words: as typed, as an acronym, in another spelling, joined or split.
// A reading has the `terms` that it looks for, the words that it `answers`, and its `papers`.
import { AUTHOR_WEIGHT, Weights } from "./postings.js";
import { possibleSplits } from "./spelling.js";

const SHORT_QUERY = 4; // past this many words, someone has pasted a title: no prefixes needed
const OTHER_WEIGHT = 0.9;

// British and American, each of which also finds the other.
const SPELLINGS = [
  ["(...[iy])", "s", "z", "(?=e[dr]?$|ing$|ation|ab)"],
  [
    "(colo|behavio|neighbo|f[l]?avo|hono|[hrt]umo|labo|harbo|vapo|^odo|armo|[rv]igo)",
    "ur",
    "r",
    "",
  ],
  ["(cent|met|fib|lit|theat)", "re", "er", "$"],
  ["(mode|labe|trave|signa|cance|[au]nne|leve)", "ll", "l", "(?=ing|e[dr])"],
  ["(defen|offen|licen)", "c", "s", "(?=e$)"],
  ["(..[a]log)", "ue", "", "$"],
  ["(^h|^p|^an|leuk|isch)", "ae", "e", "(?=m[aio]|dia|sth)"],
  ["(^gr)", "e", "a", "(?=y)"],
  ["(^art)", "e", "i", "(?=fact)"],
].flatMap(([before, british, american, after]) => [
  [new RegExp(before + british + after), `$1${american}`],
  [new RegExp(before + american + after), `$1${british}`],
]);

export async function readingsOf(query, index, acronyms) {
  const { words, isText } = query;
  const isShort = words.length <= SHORT_QUERY;
  const needed = words.filter((word) => word.isNeeded);
  const asTyped = async (word) => {
    const { term } = word;
    const isLast = !isText && word === words.at(-1);
    let isPrefix = (isShort || isLast) && term.length > 2;
    let papers = await index.weights(term, { isPrefix });
    if (!papers.size && term.length > 1 && !isText) {
      isPrefix = true;
      papers = await index.weights(term, { isPrefix });
    }
    const splitsOf = () => (papers.size ? index.splitsOf(term) : possibleSplits(term, index));
    const splits = isText || term.length < 3 ? [] : await splitsOf();
    const others = await Promise.all(splits.map((terms) => otherReading(index, terms, [word])));
    return [{ terms: [term], answers: [word], papers, isPrefix, isTyped: true }, ...others];
  };
  const respelt = (word) =>
    SPELLINGS.filter(([pattern]) => pattern.test(word.term)).map((rule) =>
      otherReading(index, [word.term.replace(...rule)], [word]),
    );
  // Schoelkopf is Schölkopf, but a poet is no pot.
  const withUmlaut = async (word) => {
    const term = word.term.replace(/(?<!q)([aou])e(?=..)/g, "$1");
    if (term === word.term || isText) return [];
    const reading = await otherReading(index, [term], [word]);
    const ofName = Math.fround(AUTHOR_WEIGHT * OTHER_WEIGHT);
    return { ...reading, papers: reading.papers.changed((w) => (w === ofName ? w : 0)) };
  };
  const readings = await Promise.all([
    ...needed.flatMap((word) => [asTyped(word), ...respelt(word), withUmlaut(word)]),
    ...(isText ? [] : acronymReadings(words, index, acronyms)),
    isShort ? joinedReadings(words, index) : [],
  ]);
  return readings.flat();
}

function acronymReadings(words, index, acronyms) {
  const phrases = Object.entries(acronyms).map(([acronym, phrase]) => [acronym, phrase.split(" ")]);
  phrases.sort((a, b) => b[1].length - a[1].length);
  const readings = [];
  for (let at = 0; at < words.length; at++) {
    // The index holds the phrase under its acronym too, so this reading is only for marking it.
    const own = phrases.find(([acronym]) => acronym === words[at].term);
    if (own) readings.push({ terms: own[1], answers: [words[at]], papers: new Weights(0) });
    const spelt = phrases.find(([, terms]) => terms.every((t, i) => words[at + i]?.term === t));
    if (!spelt) continue;
    const reading = otherReading(index, [spelt[0]], words.slice(at, at + spelt[1].length));
    readings.push(reading.then((found) => ({ ...found, isAcronym: true })));
    at += spelt[1].length - 1;
  }
  return readings;
}

export function joinedReadings(words, index) {
  const pairs = words.slice(1).map((word, at) => [words[at], word]);
  // "a round" is not "around", though "in context" is "incontext".
  const joinable = pairs.filter(([a, b]) => a.isNeeded || (a.term.length > 1 && b.isNeeded));
  return Promise.all(joinable.map(([a, b]) => otherReading(index, [a.term + b.term], [a, b])));
}

export async function otherReading(index, terms, answers) {
  return { terms, answers, papers: await phraseWeights(index, terms, OTHER_WEIGHT) };
}

/** The papers that have the terms in this order. */
export function phraseWeights(index, terms, factor) {
  return terms.length === 1 ? index.weights(terms[0], { factor }) : index.withPhrase(terms, factor);
}
