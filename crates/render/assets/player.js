// Reads the page's data and starts the player.

import { connectControls } from "./controls.js";
import { byId } from "./dom.js";
import { legend, searchView } from "./search.js";
import { Run, unpack } from "./tape.js";
import { towersView } from "./towers.js";

/**
 * @typedef {Omit<import("./board.js").Maze, "floor"> & {floor: string}} MazeData
 * @typedef {{maze: MazeData, runs: import("./tape.js").RunData[]}} Searches
 * @typedef {{seconds: number} & (Searches | {game: import("./towers.js").GameData})} PageData
 */

/** @param {PageData} page */
async function viewsOf(page) {
  if ("game" in page) return [towersView(page.game, await unpack(page.game.moves))];
  const maze = { ...page.maze, floor: await unpack(page.maze.floor) };
  const tapes = await Promise.all(page.runs.map((run) => unpack(run.tape)));
  const runs = page.runs.map((run, index) => new Run(run, tapes[index], maze));
  const hasStack = runs.some((run) => run.usesStack);
  return runs.map((run) => searchView(maze, run, hasStack));
}

/** @type {PageData} */
const data = JSON.parse(byId("data", HTMLScriptElement).text);
const main = byId("views", HTMLElement);
const allViews = await viewsOf(data);
main.replaceChildren(...allViews.map((view) => view.element));
if ("maze" in data) main.before(legend());
connectControls(allViews, data.seconds);
