// A run of a solver, unpacked into tables that can be played in both directions.
// `src/search/player.rs` writes the tape and says what is on it.

export const Kind = { tried: 0, deadEnd: 1, onPath: 2, push: 3, pop: 4, listed: 5 };
/** From `link` on, a crumb is on the path and leads in the direction `crumb - link`. */
export const Crumb = { none: 0, tried: 1, deadEnd: 2, pathEnd: 3, link: 4 };
/** The change of row and column for each direction: D, R, U, L, then the diagonals. */
export const DIRS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/**
 * @typedef {object} RunData
 * @property {string} solver
 * @property {string} outcome
 * @property {boolean} isListing
 * @property {boolean} isWalk
 * @property {number} steps
 * @property {number} changes
 * @property {string} tape
 */

/** @param {string} text Compressed bytes in base 64. */
export async function unpack(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

class TapeReader {
  #offset = 0;
  #tile = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    let number = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.#offset++];
      number += (byte & 127) * weight;
      if (!(byte & 128)) return number;
    }
  }

  tile() {
    const distance = this.number();
    this.#tile += distance & 1 ? -(distance >>> 1) : distance >>> 1;
    return this.#tile;
  }
}

/** Each table has an entry for every step from 1, and entry 0 for the time before the first. */
export class Run {
  /** The step that `crumbs` shows. */
  step = 0;

  /**
   * @param {RunData} data
   * @param {Uint8Array} bytes
   * @param {{floor: Uint8Array, start: number}} maze
   */
  constructor(data, bytes, maze) {
    const length = data.steps + 1;
    this.data = data;
    this.kinds = new Uint8Array(length);
    this.tiles = new Uint32Array(length).fill(maze.start);
    this.details = new Uint32Array(length);
    this.headings = new Uint8Array(length).fill(2);
    this.work = new Float64Array(length);
    this.paths = new Uint32Array(length);
    /** The step that pushed what is on top of the stack, or 0. `tops[push - 1]` lies beneath. */
    this.tops = new Uint32Array(length);
    this.depths = new Uint32Array(length);
    /** How many changes the steps up to this one made. */
    this.changeEnds = new Uint32Array(length);
    this.changedTiles = new Uint32Array(data.changes);
    /** The bits that each change flips, so that making it again undoes it. */
    this.flips = new Uint8Array(data.changes);
    this.crumbs = new Uint8Array(maze.floor.length);

    const tape = new TapeReader(bytes);
    for (let step = 1; step < length; step++) this.#read(tape, step);
    this.crumbs.fill(Crumb.none);
    this.usesStack = this.depths.some((depth) => depth > 0);
  }

  /** Brings `crumbs` to a step, forwards or backwards. @param {number} step */
  seek(step) {
    const [from, to] = [this.changeEnds[this.step], this.changeEnds[step]];
    const { crumbs, changedTiles, flips } = this;
    for (let change = Math.min(from, to), end = Math.max(from, to); change < end; change++) {
      crumbs[changedTiles[change]] ^= flips[change];
    }
    this.step = step;
  }

  /** The steps that pushed the stack's entries, from the top down. @param {number} most */
  stack(most) {
    const entries = [];
    for (let push = this.tops[this.step]; push && entries.length < most; push = this.tops[push - 1]) {
      entries.push(push);
    }
    return entries;
  }

  /**
   * @param {TapeReader} tape
   * @param {number} step
   */
  #read(tape, step) {
    this.kinds[step] = tape.number();
    this.tiles[step] = tape.tile();
    this.details[step] = tape.number();
    this.headings[step] = tape.number();
    this.work[step] = this.work[step - 1] + tape.number();
    this.paths[step] = this.paths[step - 1] + Number(this.kinds[step] === Kind.listed);
    this.changeEnds[step] = this.changeEnds[step - 1] + tape.number();
    for (let change = this.changeEnds[step - 1]; change < this.changeEnds[step]; change++) {
      const tile = tape.tile();
      this.changedTiles[change] = tile;
      this.flips[change] = this.crumbs[tile] ^ tape.number();
      this.crumbs[tile] ^= this.flips[change];
    }
    this.#stackUp(step);
  }

  /** A listing stacks its forks, and a depth-first search its calls. @param {number} step */
  #stackUp(step) {
    const { isListing, isWalk } = this.data;
    const kind = this.kinds[step];
    const top = this.tops[step - 1];
    const isPush = isListing ? kind === Kind.push : isWalk && kind === Kind.tried;
    const isPop = top > 0 && (isListing ? kind === Kind.pop : this.tiles[top] === this.tiles[step]);
    const growth = isPush ? 1 : -Number(isPop);
    this.tops[step] = [this.tops[top - 1], top, step][growth + 1];
    this.depths[step] = this.depths[step - 1] + growth;
  }
}
