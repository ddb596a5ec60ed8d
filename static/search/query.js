// What a query asks for: words, phrases, exclusions, and filters that its words name.
import { WORD } from "./words.js";

const PART = /(?<=^|\s)(-?)"([^"]*)"?|\S+/g;
const INITIALS = /^(?:\p{L}\.-?)+$/u;
const LONGEST_QUERY = 20; // in words; more is a pasted text, whose quotes and dashes are no syntax
const MOST_WORDS = 60;
export const SMALL_WORDS = new Set(
  "a an and are as at be by can do for from how in is it of on or our that the this to via we what when which why with".split(
    " ",
  ),
);

/** Each of the `words` is a term, with how it was `typed` and whether it `isNeeded`. */
export function parse(text, { terms }) {
  const wordsOf = (part) =>
    (part.match(WORD) ?? []).flatMap((typed) => terms(typed).map((term) => ({ term, typed })));
  const query = { words: [], phrases: [], excluded: [] };
  for (const [part, minus, quoted] of text.replace(/[“”„]/g, '"').matchAll(PART)) {
    const found = terms(quoted ?? part).slice(0, MOST_WORDS);
    if (!found.length) continue;
    if (minus || /^-[^-]/.test(part)) query.excluded.push(found);
    else if (quoted !== undefined) query.phrases.push(found);
    else if (INITIALS.test(part))
      query.words.push(...wordsOf(part).map((word) => ({ ...word, isInitial: true })));
    else query.words.push(...wordsOf(part));
  }
  if (query.words.length > LONGEST_QUERY) return likeText(wordsOf(text));

  // A last, lone letter is most likely the start of the next word.
  const isTyping = (word) => word === query.words.at(-1) && /^[a-z]$/.test(word.term);
  const isTelling = (word) => !SMALL_WORDS.has(word.term) && !word.isInitial && !isTyping(word);
  const hasTelling = query.words.some(isTelling);
  for (const word of query.words) word.isNeeded = !hasTelling || isTelling(word);
  return query;
}

/** Each word costs a request, so a long text is asked for by its longest words. */
function likeText(all) {
  const distinct = [...new Map(all.map((word) => [word.term, word])).values()];
  const words = distinct
    .sort((a, b) => b.term.length - a.term.length)
    .slice(0, MOST_WORDS)
    .map((word, at) => ({ ...word, isNeeded: !at || !SMALL_WORDS.has(word.term) }));
  return { words, phrases: [], excluded: [], isText: true };
}

/** A function from a query to the editions and decisions at its ends, and the `rest` of it. */
export function filterFinder({ terms }, options) {
  const keyOf = (name) => terms(name).join("");
  const named = new Map();
  const know = (name, filter) =>
    named.set(keyOf(name), [...(named.get(keyOf(name)) ?? []), filter]);
  for (const [value, label] of options.decision) know(label, ["decision", value]);
  for (const [value, label] of options.edition) {
    const year = label.match(/\b\d{4}\b/)?.[0];
    const series = label.replace(year, "");
    const names = year ? [label, series, year, `${series} ${year.slice(2)}`] : [label];
    for (const name of names) know(name, ["edition", value]);
  }
  named.delete("");

  return (text) => {
    const parts = text.match(PART) ?? [];
    if (parts.length > LONGEST_QUERY) return { filters: [], rest: text };
    const filters = [];
    const take = (isAtEnd) => {
      for (let length = Math.min(parts.length, 6); length; length--) {
        const start = isAtEnd ? parts.length - length : 0;
        const name = parts.slice(start, start + length).join(" ");
        if (/(^|\s)["“„-]\S/.test(name) || !named.has(keyOf(name))) continue;
        filters.push(...named.get(keyOf(name)));
        return parts.splice(start, length);
      }
    };
    while (take(true) || take(false));
    return { filters, rest: filters.length ? parts.join(" ") : text };
  };
}
