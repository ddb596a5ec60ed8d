// The reading list as a file. Titles and names stay text in each format.
const markdownText = (text) => text.replace(/[\\`*_[\]<>|$&]/g, "\\$&");
const markdownLink = (text, url) =>
  `[${markdownText(text)}](${url.replace(/[()]/g, (c) => (c === "(" ? "%28" : "%29"))})`;

/** A spreadsheet would run a cell that starts like a formula. */
const csvCell = (text) => `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;

function markdown(papers) {
  const items = papers.map((paper) => {
    const links = paper.links.map((link) => markdownLink(link.name, link.url));
    const about = [markdownText(paper.authors.join(", ")), markdownText(paper.edition), ...links];
    const notes = paper.notes.map((note) => `\n  > ${markdownText(note)}`);
    return `- ${markdownLink(paper.title, paper.url)}  \n  ${about.filter(Boolean).join(" · ")}${notes.join("")}`;
  });
  return `# Reading list\n\n${items.join("\n")}\n`;
}

function csv(papers) {
  const rows = papers.map((paper) => [
    paper.title,
    paper.authors.join("; "),
    paper.edition,
    paper.slots.map((slot) => slot.text).join("; "),
    paper.url,
    paper.links.map((link) => link.url).join(" "),
    paper.notes.join(" "),
  ]);
  const header = ["title", "authors", "edition", "session", "page", "links", "notes"];
  // The byte-order mark tells Excel that this is UTF-8.
  return `\ufeff${[header, ...rows].map((row) => row.map(csvCell).join(",")).join("\r\n")}\r\n`;
}

const bibtex = (papers) =>
  `${papers
    .map((paper) => paper.bibtex)
    .filter(Boolean)
    .join("\n\n")}\n`;

export const EXPORTS = { bib: bibtex, md: markdown, csv };
