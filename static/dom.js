export const siteRoot = new URL("../", import.meta.url);

/** Modules are asked for early, and may arrive before the page is parsed. */
export function whenParsed(start) {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
  else start();
}

/** An element. Strings among its children are text, never markup. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// toLocaleString would load a locale's data first, which takes longer than a search.
export const number = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}
