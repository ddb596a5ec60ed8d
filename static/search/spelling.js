// The site's words that a misspelt one may have meant, or be made of.
import { hashOf, PARTS } from "./index.js";

const SHORTEST = 4;
const LONG_WORD = 8; // may have two slips
const DISTINCT_WORD = 7; // is seldom one slip from two words
const COMMON = 20;
const GUESSES_PER_LIST = 2;
const SHORTEST_LISTED = 3;

/** Lists of the terms that start as this one does, and of those that end as it does. */
function listsFor(term, index) {
  const listed = async (part, key) => {
    const { spellings } = await index.file(`${part}/directory`);
    const { terms } = await index.file(`${part}/spellings-${hashOf(key) % spellings}`);
    return terms[key]?.split(" ") ?? []; // commonest first
  };
  const keys = [term.slice(0, 2), term.slice(-3)];
  return Promise.all(PARTS.flatMap((part) => keys.map((key) => listed(part, key))));
}

/**
 * The common words that are one slip from a long one and in its own shard. There is rarely a better
 * guess, and these take no request.
 */
async function obviousGuesses(term, index) {
  if (term.length < DISTINCT_WORD || /\P{L}/u.test(term)) return [];
  const isMeant = ([other, times]) => times >= COMMON && other !== term && isWithin(1, term, other);
  return (await index.neighboursOf(term)).filter(isMeant).map(([other]) => other);
}

/** The ways to cut an unknown word into two that the site may have. */
export async function possibleSplits(term, index) {
  if ((await obviousGuesses(term, index)).length) return [];
  const lists = await listsFor(term, index);
  const mayExist = (half) => half.length < SHORTEST_LISTED || lists.some((l) => l.includes(half));
  const cuts = Array.from({ length: term.length - 1 }, (_, at) => at + 1);
  return cuts.map((cut) => [term.slice(0, cut), term.slice(cut)]).filter((s) => s.every(mayExist));
}

export async function guesses({ term, typed }, index) {
  if (term.length < SHORTEST || /\P{L}/u.test(term)) return [];
  const obvious = await obviousGuesses(term, index);
  if (obvious.length) return obvious;
  const lists = await listsFor(term, index);
  // A slip can spoil the ending by which a plural is made singular.
  const mayBePlural = /s.?$/.test(typed);
  const isNearPlural = (other) =>
    mayBePlural && plurals(other).some((plural) => isWithin(1, typed.toLowerCase(), plural));
  for (const allowed of term.length < LONG_WORD ? [1] : [1, 2]) {
    const isNear = (other) =>
      other !== term && (isWithin(allowed, term, other) || isNearPlural(other));
    const found = lists.flatMap((list) => list.filter(isNear).slice(0, GUESSES_PER_LIST));
    if (found.length) return [...new Set(found)];
  }
  return [];
}

const plurals = (term) => [`${term}s`, `${term}es`, term.replace(/y$/, "ies")];

/** Says whether so many letters added, dropped, changed or swapped turn one word into the other. */
function isWithin(slips, a, b) {
  if (a === b) return true;
  if (!slips || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const after = (i, j) => isWithin(slips - 1, a.slice(same + i), b.slice(same + j));
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (isSwap && after(2, 2));
}
