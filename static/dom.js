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

export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
