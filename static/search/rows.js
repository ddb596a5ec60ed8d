// A result's row, made from the paper's own page. docs/theming.md lists what that page must keep.
import { make } from "../dom.js";

const AUTHORS_SHOWN = 6; // as in lists
export const QUOTED = {
  Keywords: ".keywords",
  Institutions: ".institutions li",
  "Editor’s note": ".said .note",
  Abstract: ".abstract",
};

/** The `row`, as lists have it, and the `textOf` each part that may be quoted. */
export function rowFrom({ page, url, html }) {
  const source = make("template", { innerHTML: html.slice(Math.max(html.indexOf("<main"), 0)) });
  const all = (selector) => [...source.content.querySelectorAll(selector)];
  const one = (selector) => source.content.querySelector(selector);
  const textOf = (name) => {
    const parts = all(QUOTED[name]).map((part) => part.textContent);
    return parts.join(" · ");
  };

  const extras = one("template.in-search")?.content ?? "";
  const meta = make("div", { className: "meta" }, extras, ...all(".actions a"));
  for (const link of meta.querySelectorAll("a[href^='.']")) {
    link.href = new URL(link.getAttribute("href"), url);
  }
  if (one(QUOTED.Abstract)) {
    meta.append(make("a", { className: "abstract-link", href: url }, "Abstract"));
  }
  const row = make(
    "div",
    { className: "row" },
    make("a", { className: "title", href: url }, ...titleIn(html, one, page)),
    meta.querySelector(".gist") ?? "",
    authorsLine(all(".authors a")),
    meta,
  );
  Object.assign(row.dataset, one("[data-page]")?.dataset, { page });
  return { row, textOf };
}

/** The heading has the title's markup, but a theme may use its `h1` for something else. */
function titleIn(html, one, page) {
  const heading = one("h1");
  const tag = html.match(/<meta [^>]*citation_title[^>]*>/)?.[0] ?? "";
  const cited = make("template", { innerHTML: tag }).content.firstChild?.content;
  const isTitle = !cited || heading?.textContent === cited || one("[data-title] h1");
  return isTitle ? (heading?.childNodes ?? [page]) : [cited];
}

function authorsLine(links) {
  if (!links.length) return "";
  const listed = (some) => some.flatMap((link, at) => (at ? [", ", link] : link));
  const shown = links.length > AUTHORS_SHOWN + 2 ? AUTHORS_SHOWN : links.length;
  const line = make("div", { className: "authors" }, ...listed(links.slice(0, shown)));
  if (shown < links.length) {
    const summary = make("summary", {}, `and ${links.length - shown} more`);
    line.append(", ", make("details", {}, summary, ...listed(links.slice(shown))));
  }
  return line;
}
