// Which papers answer a query, best first: the phrase, then all the words, then near misses.
import { Weights } from "./postings.js";
import { joinedReadings, otherReading, phraseWeights, readingsOf } from "./readings.js";
import { guesses } from "./spelling.js";

const RARE = 8; // a word in so few papers may be their authors' slip as well as the reader's
const COMMONER = 100; // if another spelling is so many times as common
// A weight is raised to these. In a pasted text, a word of the title counts for little more.
const NEAR_POWER = 0.35;
const TEXT_POWER = 0.2;

/**
 * Returns the papers that have `all` the words, a function for the `near` misses, the `readings`
 * that found them, and the `papersOf` each word.
 */
export async function rank(query, index, { size, acronyms }) {
  const words = query.words.filter((word) => word.isNeeded);
  const [readings, ...quoted] = await Promise.all([
    readingsOf(query, index, acronyms),
    ...query.phrases.map(async (terms) => {
      const papers = await phraseWeights(index, terms);
      return { terms, papers, answers: [terms], isTyped: true };
    }),
  ]);
  const papersOf = (word) =>
    merged(
      readings.filter(({ answers }) => answers.includes(word)),
      size,
    );
  let each = words.map(papersOf);
  const complete = () => ranked(each, quoted, size, { power: 1, fewest: words.length });
  let all = complete();
  if (!query.isText && (!all.length || each.some((papers) => papers.size <= RARE))) {
    readings.push(...(await repairs(query, words, each, all.length > 0, index)));
    each = words.map(papersOf);
    all = complete();
  }
  if (all.length > 1 && !query.isText) {
    const phrases = await withPhrase(query, readings, index);
    const hasPhrase = (paper) => phrases.some((papers) => papers.has(paper));
    all = [...all.filter(hasPhrase), ...all.filter((paper) => !hasPhrase(paper))];
  }

  // One word of two is a near miss only if nothing has both.
  const fewest = words.length > 2 || all.length ? 2 : 1;
  const power = query.isText ? TEXT_POWER : NEAR_POWER;
  return {
    all,
    near: () => ranked(each, quoted, size, { power, fewest, most: words.length - 1 }),
    readings: [...readings, ...quoted],
    papersOf: new Map(words.map((word, at) => [word, each[at]])),
  };
}

function merged(readings, size) {
  const found = readings.map(({ papers }) => papers).filter((papers) => papers.size);
  if (found.length === 1) return found[0];
  const best = new Weights(size);
  for (const { papers, of } of found) for (const paper of papers) best.raise(paper, of[paper]);
  return best;
}

/** The papers with all quoted phrases and from `fewest` to `most` of the words, best first. */
function ranked(each, quoted, size, { power, fewest, most = fewest }) {
  const phrases = quoted.map(({ papers }) => papers);
  const rarities = [...each, ...phrases].map((its) => Math.log(1 + size / (its.size + 1)));
  const weights = [...each, ...phrases].map((its) => its.of);
  // A paper may lack only so many words, so it has one of the rarest few.
  const rarest = each.toSorted((a, b) => a.size - b.size).slice(0, each.length - fewest + 1);
  const scores = new Float32Array(size);
  const found = [];
  for (const { papers } of phrases.length ? phrases.slice(0, 1) : rarest) {
    for (const paper of papers) {
      if (scores[paper]) continue;
      let held = -phrases.length;
      for (let at = 0; at < weights.length; at++) {
        const weight = weights[at][paper];
        if (weight) scores[paper] += rarities[at] * weight ** power;
        held += weight ? 1 : at < each.length ? 0 : -Infinity;
      }
      if (held >= fewest && held <= most) found.push(paper);
    }
  }
  return found.sort((a, b) => scores[b] - scores[a] || a - b);
}

/**
 * Further readings for words that find little: the guess that best fits the other words.
 * A word that no paper has is also told what it `meant`.
 */
async function repairs(query, words, each, hasAnswer, index) {
  const corrected = async (word, at) => {
    const found = each[at].size;
    // A rare word that the other words bear out is meant.
    if (found > RARE || (found && hasAnswer && words.length > 1)) return [];
    const terms = await guesses(word, index);
    const readings = await Promise.all(terms.map((term) => otherReading(index, [term], [word])));
    const fit = ({ papers }) =>
      papers.papers.reduce((most, p) => Math.max(most, each.filter((o) => o.has(p)).length), 0);
    const likely = readings.filter(({ papers }) => papers.size > found * COMMONER);
    const [best] = likely.sort((a, b) => fit(b) - fit(a) || b.papers.size - a.papers.size);
    // Papers that have the word as typed stay ahead.
    if (best && found) best.papers = best.papers.changed((weight) => weight / 25);
    if (best && !found) [word.meant] = best.terms;
    return best ?? [];
  };
  const joined = hasAnswer ? [] : await joinedReadings(query.words, index);
  const isJoined = (word) =>
    joined.some(({ answers, papers }) => papers.size && answers.includes(word));
  const guessed = await Promise.all(
    words.map((word, at) => (isJoined(word) ? [] : corrected(word, at))),
  );
  return [...joined, ...guessed.flat()];
}

/** Sets of papers that have the query as a phrase: in its likeliest spelling, or as one word. */
async function withPhrase({ words }, readings, index) {
  if (words.length < 2) return [];
  const whole = readings.filter(({ answers }) => answers.length === words.length);
  const found = whole.map(({ papers }) => papers);
  if (whole.some((reading) => reading.isAcronym)) return found;
  const inSpelling = async (termsOf) => {
    // The shards of small words are the largest, so they are fetched only if the rest fits.
    const gapped = words.flatMap((word) => (word.isNeeded ? termsOf(word) : null));
    const papers = await index.withPhrase(gapped);
    return papers.size && gapped.includes(null) ? index.withPhrase(words.flatMap(termsOf)) : papers;
  };
  const [typed, likely] = [(word) => [word.term], (word) => likeliest([word], readings)];
  const isRespelt = words.some((word) => `${typed(word)}` !== `${likely(word)}`);
  return [
    ...found,
    ...(await Promise.all((isRespelt ? [typed, likely] : [typed]).map(inSpelling))),
  ];
}

/** The query's terms, each word in the spelling that most papers have. */
export function likeliest(words, readings) {
  return words.flatMap((word) => {
    const own = readings.filter(({ answers }) => answers.length === 1 && answers[0] === word);
    return own.sort((a, b) => b.papers.size - a.papers.size)[0]?.terms ?? word.term;
  });
}

export async function excludedPapers({ excluded }, index) {
  const found = await Promise.all(excluded.map((terms) => phraseWeights(index, terms)));
  return new Set(found.flatMap(({ papers }) => papers));
}
