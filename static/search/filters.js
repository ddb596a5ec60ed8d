// The filters: any ticked option within a group, and every group at once.
import { make, number } from "../dom.js";

const GROUPS = {
  edition: "Edition",
  decision: "Decision",
  day: "Day",
  session: "Session",
  topic: "Topic",
  area: "Area",
  track: "Track",
  institution: "Institution",
};
const MARKS = { award: "Won an award", picked: "Picked", code: "Has code" };
const OPEN_AT_FIRST = ["edition", "decision"];
export const FILTER_NAMES = [...Object.keys(GROUPS), ...Object.keys(MARKS)];

export class Filters {
  /** Group -> value -> {label, papers, input, count}. */
  #groups = new Map(FILTER_NAMES.map((name) => [name, new Map()]));
  #sets = {};
  /** An institution as the address has it -> its name. */
  #meant = new Map();

  constructor(panel, catalog, onChange) {
    this.panel = panel;
    this.late = catalog.lateFilters;
    this.size = 0;
    const columns = Object.entries(catalog.options);
    for (const [length, ...values] of catalog.runs) {
      const papers = Array.from({ length }, (_, step) => this.size + step);
      this.size += length;
      columns.forEach(([name, options], column) => {
        if (values[column] >= 0) this.#add(name, ...options[values[column]], papers);
      });
      if (values.at(-1)) this.#add("code", "1", MARKS.code, papers);
    }
    for (const name of ["award", "picked"]) this.#add(name, "1", MARKS[name], catalog[name]);

    const marks = make("fieldset", { className: "group", ariaLabel: "Marks" });
    panel.append(marks);
    for (const name of Object.keys(MARKS)) this.#sets[name] = marks;
    for (const [name, label] of Object.entries(GROUPS)) {
      this.#sets[name] = make("fieldset", { ariaLabel: label });
      const group = make("details", { className: "group", open: OPEN_AT_FIRST.includes(name) });
      group.append(make("summary", {}, label), this.#sets[name]);
      group.hidden = !this.late.includes(name) && !this.#groups.get(name).size;
      if (this.late.includes(name)) group.addEventListener("toggle", () => onChange());
      panel.append(group);
    }
    for (const name of FILTER_NAMES) this.#draw(name);
    this.clear = make("button", { type: "button", className: "button" }, "Clear filters");
    this.clear.addEventListener("click", () => onChange([]));
    panel.append(this.clear);
    panel.addEventListener("change", () => {
      onChange([...panel.querySelectorAll(":checked")].map((input) => [input.name, input.value]));
    });
  }

  #add(name, value, label, papers) {
    const options = this.#groups.get(name);
    if (papers.length)
      options.set(value, { label, papers: (options.get(value)?.papers ?? []).concat(papers) });
  }

  #draw(name) {
    const options = [...this.#groups.get(name)];
    const isInOrder = OPEN_AT_FIRST.includes(name) || this.late.includes(name);
    if (!isInOrder) options.sort((a, b) => (a[0] < b[0] ? -1 : 1));
    for (const [value, option] of options) {
      if (option.input) continue;
      option.input = make("input", { type: "checkbox", name, value });
      option.count = make("span", { className: "count" });
      this.#sets[name].append(
        make("label", {}, option.input, make("span", {}, option.label), " ", option.count),
      );
    }
  }

  /** Large filters, such as topics, would slow a first query, so each waits until it is wanted. */
  async loadWanted(state, index) {
    const isWanted = (name) =>
      this.#sets[name].parentElement.open || (state.has(name) && name !== "institution");
    const load = async (name) => this.#offer(name, (await index.file(`${name}s`)).options);
    await Promise.all([...this.late.filter(isWanted).map(load), this.#lookUp(state, index)]);
  }

  /** Institutions are thousands. Their list has the leading ones; any other is asked for by name. */
  async #lookUp(state, index) {
    if (!state.has("institution") || !this.late.includes("institution")) return;
    const { institutionCalled } = await import("./institutions.js");
    const lookUp = async (asked) => {
      const { name, papers } = await institutionCalled(asked, index);
      this.#meant.set(asked, name);
      if (!this.#groups.get("institution").has(name)) this.#add("institution", name, name, papers);
      this.#draw("institution");
    };
    await Promise.all(state.getAll("institution").map(lookUp));
  }

  #offer(name, options) {
    for (const [value, label, gaps] of options) {
      if (this.#groups.get(name).has(value)) continue;
      let paper = 0;
      const papers = gaps.map((gap) => {
        paper += gap;
        return paper;
      });
      this.#add(name, value, label, papers);
    }
    this.#draw(name);
  }

  /** The address's filters, with values as we spell them: "Oral" and "ICLR 2025" are meant too. */
  chosen(state) {
    const plain = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const spelt = (name, value) => {
      const options = this.#groups.get(name);
      if (name === "institution") return this.#meant.get(value) ?? value;
      const fits = ([slug, { label }]) => [slug, label].map(plain).includes(plain(value));
      return options.has(value) ? value : ([...options].find(fits)?.[0] ?? value);
    };
    return FILTER_NAMES.flatMap((name) =>
      state
        .getAll(name)
        .filter(Boolean)
        .map((value) => [name, spelt(name, value)]),
    );
  }

  labelOf(name, value) {
    const label = this.#groups.get(name).get(value)?.label;
    if (!GROUPS[name]) return MARKS[name];
    return label && OPEN_AT_FIRST.includes(name) ? label : `${GROUPS[name]}: ${label ?? value}`;
  }

  /** The candidates that pass. `showCounts` puts beside each option what ticking it would find. */
  apply(candidates, state, isShown) {
    const failed = new Uint16Array(this.size).fill(0xffff); // a bit for each group that refuses
    const active = FILTER_NAMES.filter((name) => state.has(name));
    const bitOf = (name) => (active.includes(name) ? 1 << active.indexOf(name) : 0);
    for (const paper of candidates) failed[paper] = (1 << active.length) - 1;
    for (const name of active) {
      for (const value of state.getAll(name)) {
        for (const paper of this.#groups.get(name).get(value)?.papers ?? [])
          failed[paper] &= ~bitOf(name);
      }
    }
    return {
      papers: candidates.filter((paper) => !failed[paper] && isShown(paper)),
      showCounts: (most = Infinity) => this.#show(state, failed, bitOf, isShown, most),
    };
  }

  #show(state, failed, bitOf, isShown, most) {
    for (const [name, options] of this.#groups) {
      const others = ~bitOf(name);
      for (const [value, { papers, input, count }] of options) {
        let found = 0;
        for (let n = 0; n < papers.length; n++) {
          if (!(failed[papers[n]] & others) && isShown(papers[n], name)) found++;
        }
        input.checked = state.getAll(name).includes(value);
        count.textContent = number(Math.min(found, most));
        input.parentElement.hidden = !found && !input.checked && input !== document.activeElement;
        // Opening the institutions would fetch their list, and the chip already shows the choice.
        if (input.checked && name !== "institution") input.closest(".group").open = true;
      }
    }
    const ticked = FILTER_NAMES.flatMap((name) => state.getAll(name)).length;
    this.panel.querySelector("summary").textContent = ticked ? `Filters (${ticked})` : "Filters";
    this.clear.hidden = !ticked;
  }
}
