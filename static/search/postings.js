// Where a term stands in the papers, and what that weighs. publish/search/words.py writes it.
// An occurrence is a paper and a spot: where the kind of field starts, plus the place in it.
export const AUTHOR_WEIGHT = 7;
const BLOCKS_PER_FIELD = 46; // of 256 spots; after these, each length of title has one block
const KEYWORD = 2 * BLOCKS_PER_FIELD; // the blocks before it weigh by how often they have the term
const titleWeight = (length) => 14 + 6 / Math.max(length, 1);
const WEIGHTS = [
  ...[1, 1, 3, AUTHOR_WEIGHT, AUTHOR_WEIGHT].flatMap((its) => Array(BLOCKS_PER_FIELD).fill(its)),
  ...Array.from({ length: 26 }, (_, length) => titleWeight(length)),
];
const PLANES = 5;
const GZIP_MARK = 0x1f;

/** Reads what publish/search/packing.py wrote. */
export async function readShard(response) {
  let bytes = new Uint8Array(await response.arrayBuffer());
  // If the host has declared the file's gzip as its own, the browser has unpacked it.
  if (bytes[0] === GZIP_MARK) {
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  }
  const end = bytes.indexOf(10);
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const starts = [0];
  for (const size of header.sizes) starts.push(starts.at(-1) + size);
  return { ...header, terms: header.terms.split(" "), starts, bytes: bytes.subarray(end + 1) };
}

/** How many of the sorted texts come before this one. */
export function countBefore(texts, text) {
  let [low, high] = [0, texts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (texts[middle] < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The occurrences of each of a shard's terms from `first` up to `end`, by paper and spot. */
export function occurrencesIn({ terms, starts, bytes }, first, end = `${first} `) {
  const from = countBefore(terms, first);
  return terms
    .slice(from, countBefore(terms, end))
    .map((term, n) => ({ term, ...unpacked(bytes, starts[from + n], starts[from + n + 1]) }));
}

function unpacked(bytes, start, end) {
  const size = end - start;
  const plane = bytes.length / PLANES;
  const papers = new Int32Array(size);
  const spots = new Uint16Array(size);
  for (let n = 0, at = start, paper = 0; n < size; n++, at++) {
    spots[n] = bytes[at] | (bytes[at + plane] << 8);
    paper += bytes[at + 2 * plane] | (bytes[at + 3 * plane] << 8) | (bytes[at + 4 * plane] << 16);
    papers[n] = paper;
  }
  return { papers, spots };
}

/** The occurrences of `first` that have one of `second` so many places later. */
export function followedBy(first, second, distance) {
  const [papers, spots] = [[], []];
  for (let n = 0, other = 0; n < first.papers.length; n++) {
    const paper = first.papers[n];
    const spot = first.spots[n] + distance;
    while (other < second.papers.length && second.papers[other] < paper) other++;
    while (second.papers[other] === paper && second.spots[other] < spot) other++;
    if (second.papers[other] !== paper || second.spots[other] !== spot) continue;
    papers.push(paper);
    spots.push(first.spots[n]);
  }
  return { papers, spots };
}

/** Papers, each with a weight. A Map would do, but take most of a search's time. */
export class Weights {
  papers = [];

  constructor(siteSize) {
    this.of = new Float32Array(siteSize);
  }

  get size() {
    return this.papers.length;
  }

  has(paper) {
    return this.of[paper] > 0;
  }

  raise(paper, weight) {
    if (!this.of[paper]) this.papers.push(paper);
    if (this.of[paper] < weight) this.of[paper] = weight;
  }

  add({ papers, spots }, factor) {
    for (let n = 0, times = 1; n < papers.length; n++, times++) {
      if (n + 1 < papers.length && papers[n + 1] === papers[n]) continue;
      const block = spots[n] >> 8; // a paper's last is its weightiest
      const often = block >= KEYWORD || times === 1 ? 1 : times > 3 ? 2 : 1.5;
      this.raise(papers[n], WEIGHTS[block] * often * factor);
      times = 0;
    }
  }

  /** A copy with the weights that `change` gives, and without the papers for which that is 0. */
  changed(change) {
    const copy = new Weights(this.of.length);
    for (const paper of this.papers) {
      const weight = change(this.of[paper]);
      if (weight) copy.raise(paper, weight);
    }
    return copy;
  }
}
