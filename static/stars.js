// The reader's stars: [{page, title}], oldest first. The title finds a paper whose address changed.
import { siteRoot } from "./dom.js";

// Named by the site's path, so that two digests on one host keep their own.
const KEY = `confdigest:stars:${siteRoot.pathname}`;
let unsaved = null; // the list, where the browser refuses to store it

export function stars() {
  try {
    return unsaved ?? JSON.parse(localStorage.getItem(KEY)).stars;
  } catch {
    return [];
  }
}

export const areSaved = () => unsaved === null;
export const isStarred = (page) => stars().some((star) => star.page === page);

/** Reads afresh each time, so that another tab's stars are kept. */
export function changeStars(change) {
  const list = [...new Map(change(stars()).map((star) => [star.page, star])).values()];
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, stars: list }));
  } catch {
    unsaved = list;
  }
  dispatchEvent(new Event("stars"));
}

export function moveStar(from, star) {
  changeStars((list) => list.map((old) => (old.page === from ? star : old)));
}

export function toggleStar(page, title) {
  const others = (list) => list.filter((star) => star.page !== page);
  changeStars(isStarred(page) ? others : (list) => [...list, { page, title }]);
}

export function onStars(listener) {
  for (const event of ["stars", "storage", "pageshow"]) addEventListener(event, listener);
}
