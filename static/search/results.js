// A result: the paper's row, with the words that matched marked and quoted.
import { make } from "../dom.js";
import { QUOTED, rowFrom } from "./rows.js";
import { WORD } from "./words.js";

const BEFORE = 35;
const AFTER = 90;
const AT_WORDS = new RegExp(`(${WORD.source})`, "u");

/** A function from a text to the stretches of it that match, each with the words that it answers. */
export function matcher(readings, { terms }) {
  const longestFirst = readings.toSorted((a, b) => b.terms.length - a.terms.length);
  const known = new Map();
  const termOf = (word) => known.get(word) ?? known.set(word, terms(word).join("")).get(word);
  // Few words of an abstract start like a term, and the others need not be folded.
  const initials = new Set(readings.map((reading) => reading.terms[0][0]));
  const mayStart = (word) => word[0] > "z" || initials.has(word[0].toLowerCase());
  return (text) => {
    const pieces = text.split(AT_WORDS); // every second one is a word
    const termAt = (at) => termOf(pieces[at] ?? "");
    const isAt = (at, part) =>
      termAt(at).startsWith(part) && (termAt(at) === part || termAt(at).split(/[+#]/)[0] === part);
    const found = [];
    for (let at = 1, start = 0; at < pieces.length; start += pieces[at].length, at += 2) {
      start += pieces[at - 1].length;
      if (!mayStart(pieces[at])) continue;
      const fitting = longestFirst.filter(
        ({ terms, isPrefix }) =>
          terms.every((part, i) => isAt(at + 2 * i, part)) ||
          (isPrefix && termAt(at).startsWith(terms[0])),
      );
      if (!fitting.length) continue;
      const end = start + pieces.slice(at, at + 2 * fitting[0].terms.length - 1).join("").length;
      found.push({ start, end, answers: fitting.flatMap((reading) => reading.answers) });
    }
    return found;
  };
}

/** Of the query's words, the paper has those `held`, some of them `asNames`, but none `lacking`. */
export function resultRow(source, { held, asNames, lacking }, { matches, editions }) {
  const { row, textOf } = rowFrom(source);
  const item = make("li", {}, row);
  const edition = editions.get(source.page.split("/")[0]);
  if (edition && editions.size > 1) {
    item.querySelector(".meta").prepend(make("span", { className: "badge aside" }, edition));
  }
  const unseen = new Set(held);
  const see = (found) => {
    for (const word of found.flatMap((match) => match.answers)) unseen.delete(word);
  };
  for (const part of item.querySelectorAll(".title, .gist, .authors a")) {
    const found = mark(part, matches);
    if (found.length) part.closest("details")?.setAttribute("open", "");
    see(found);
  }
  const news = (text) => matches(text).filter(({ answers }) => answers.some((w) => unseen.has(w)));
  const explain = (name, content) => {
    const line = make("p", { className: "why" }, make("b", {}, name), " ", content);
    item.querySelector(".meta").before(line);
  };
  const unmatched = new Set(asNames.filter((word) => unseen.has(word)));
  for (const name of Object.keys(QUOTED)) {
    const found = unseen.size ? news(textOf(name)) : [];
    if (!found.length) continue;
    for (const word of found.flatMap((match) => match.answers)) unmatched.delete(word);
    const [fullest] = found.sort((a, b) => b.answers.length - a.answers.length);
    const quote = make("span", {}, excerpt(textOf(name), fullest.start));
    see(mark(quote, matches));
    explain(name, quote);
  }
  // A name that is searched but not on the page is an institution's short form, such as MIT.
  if (unmatched.size && textOf("Institutions")) explain("Institutions", textOf("Institutions"));
  if (lacking.length) explain("Without", lacking.join(", "));
  return item;
}

function excerpt(text, at) {
  const start = at > BEFORE ? text.lastIndexOf(" ", at - BEFORE) + 1 : 0;
  const end = text.indexOf(" ", at + AFTER);
  return `${start ? "…" : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)}…`}`;
}

function mark(element, matches) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes
    .filter((node) => !node.parentElement.closest("math"))
    .flatMap((node) => {
      const found = matches(node.data);
      if (!found.length) return [];
      const pieces = [];
      let done = 0;
      for (const { start, end } of found) {
        if (start < done) continue;
        pieces.push(node.data.slice(done, start), make("mark", {}, node.data.slice(start, end)));
        done = end;
      }
      node.replaceWith(...pieces, node.data.slice(done));
      return found;
    });
}
