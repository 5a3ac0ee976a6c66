// The Tower of Hanoi: pegs, disks, and one disk in the air between two moves.

import { element, grouped, penOf } from "./dom.js";

/**
 * @typedef {object} GameData
 * @property {number[][]} towers The disks of each peg at the start, from the bottom up.
 * @property {string[][]} colours Of each disk and of its number, smallest first.
 * @property {string} moves A byte each: eight times the peg that it leaves, plus the other.
 */

const BASE_HEIGHT = 34;

/** @param {number} peg */
function letterOf(peg) {
  return "ABCDEFGH"[peg];
}

/** Slow, fast, slow, in one third of the flight. @type {(share: number, third: number) => number} */
function eased(share, third) {
  const time = Math.min(Math.max(3 * share - third, 0), 1);
  return time * time * (3 - 2 * time);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {GameData} game
 * @param {number[][]} towers
 * @param {{from: number, to: number, share: number} | null} flight
 */
function drawTowers(canvas, { colours }, towers, flight) {
  const pen = penOf(canvas);
  const [width, height] = [canvas.width, canvas.height].map((side) => side / devicePixelRatio);
  const rodLevels = Math.max(colours.length, 2) + 0.4;
  const spacing = Math.min((width - 32) / towers.length, 420);
  const thickness = Math.min((height - BASE_HEIGHT - 32) / (rodLevels + 1.6), spacing / 6);
  if (thickness <= 0) return;
  const floor = (height + (rodLevels + 1.6) * thickness - BASE_HEIGHT) / 2;
  /** @param {number} peg */
  const xOf = (peg) => width / 2 + (peg - (towers.length - 1) / 2) * spacing;
  /** @type {(x: number, top: number, size: number[], colour: string) => void} */
  const box = (x, top, [wide, high], colour) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x - wide / 2, top, wide, high, Math.min(0.42 * high, 0.5 * wide, 18));
    pen.fill();
  };
  /** @type {(text: string, x: number, y: number, size: number, colour: string) => void} */
  const label = (text, x, y, size, colour) => {
    Object.assign(pen, { font: `600 ${size}px sans-serif`, textAlign: "center", fillStyle: colour });
    pen.fillText(text, x, y + 0.35 * size);
  };
  /** @type {(disk: number, x: number, level: number) => void} */
  const drawDisk = (disk, x, level) => {
    const [top, [colour, numberColour]] = [floor - (level + 1) * thickness, colours[disk - 1]];
    box(x, top, [spacing * (0.16 + (0.76 * disk) / Math.max(colours.length, 3)), thickness], colour);
    if (thickness >= 12) label(`${disk}`, x, top + thickness / 2, Math.min(0.75 * thickness, 22), numberColour);
  };

  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  const rod = [spacing / 22, rodLevels * thickness + BASE_HEIGHT / 2];
  towers.forEach((_, peg) => box(xOf(peg), floor - rodLevels * thickness, rod, "#b08a60"));
  box(width / 2, floor, [towers.length * spacing, BASE_HEIGHT], "#6f5136");
  towers.forEach((tower, peg) => {
    label(letterOf(peg), xOf(peg), floor + BASE_HEIGHT / 2, 18, "#fff");
    const resting = flight?.from === peg ? tower.slice(0, -1) : tower;
    resting.forEach((disk, level) => drawDisk(disk, xOf(peg), level));
  });
  if (flight) {
    const { from, to, share } = flight;
    const [first, top, last] = [towers[from].length - 1, rodLevels + 0.2, towers[to].length];
    const level = first + (top - first) * eased(share, 0) + (last - top) * eased(share, 2);
    drawDisk(towers[from][first], xOf(from + (to - from) * eased(share, 1)), level);
  }
}

/**
 * @param {GameData} game
 * @param {Uint8Array} moves
 * @returns {import("./dom.js").View}
 */
export function towersView(game, moves) {
  const towers = game.towers.map((tower) => [...tower]);
  const canvas = element("canvas", "towers");
  const [work, event, state] = ["work", "event", "state"].map((name) => element("span", name));
  const body = element("div", "body", canvas);
  let [done, shown] = [0, 0];
  /** @param {number} index */
  const moveAt = (index) => ({ from: moves[index] >> 3, to: moves[index] & 7 });
  /** @type {(from: number, to: number) => void} */
  const shift = (from, to) => void towers[to].push(towers[from].pop() ?? 0);

  /** @param {number} position */
  const show = (position) => {
    shown = position;
    for (; done + 1 <= position; done++) shift(moves[done] >> 3, moves[done] & 7);
    for (; done > position; done--) shift(moves[done - 1] & 7, moves[done - 1] >> 3);
    const { from, to } = moveAt(done - 1);
    const pegOf = (/** @type {number} */ disk) => towers.findIndex((tower) => tower.includes(disk));
    work.textContent = `move ${grouped(done)} of ${grouped(moves.length)}`;
    event.textContent = done ? `disk ${towers[to].at(-1)} from ${letterOf(from)} to ${letterOf(to)}` : "";
    state.textContent = game.colours.map((_, index) => letterOf(pegOf(index + 1))).join("");
    drawTowers(canvas, game, towers, position > done ? { ...moveAt(done), share: position - done } : null);
  };
  new ResizeObserver(() => {
    canvas.width = body.clientWidth * devicePixelRatio;
    canvas.height = body.clientHeight * devicePixelRatio;
    show(shown);
  }).observe(body);
  state.title = "The peg of each disk, smallest first";
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", "The towers");
  return { element: element("section", "view", element("header", "", work, state, event), body), steps: moves.length, show };
}
