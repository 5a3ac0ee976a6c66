// One solver's panel: the maze, the last event, the work so far and the stack.

import { Board, rowAndCol } from "./board.js";
import { counted, element, grouped } from "./dom.js";
import { Kind } from "./tape.js";

const MOST_STACK_ENTRIES = 60;

/** The letters of a set of exits. @param {number} bits */
function lettersOf(bits) {
  return [..."DRUL"].filter((_, dir) => (bits >> dir) & 1).join("");
}

/**
 * A step as `--trace` prints it.
 * @param {import("./board.js").Maze} maze
 * @param {import("./tape.js").Run} run
 * @param {number} step
 */
function describeStep(maze, run, step) {
  const [row, col] = rowAndCol(maze, run.tiles[step]);
  const [kind, detail] = [run.kinds[step], run.details[step]];
  if (kind === Kind.listed) return `Path ${grouped(run.paths[step])}: ${counted(detail, "step")}`;
  const word = ["TRIED", "DEAD_END", "PART_OF_PATH", "PUSH", "POP"][kind];
  return kind < Kind.push ? `${word} ${row} ${col}` : `${word}(${row}, ${col}, ${lettersOf(detail)})`;
}

/**
 * @param {import("./board.js").Maze} maze
 * @param {import("./tape.js").Run} run
 */
function stackPanel(maze, run) {
  const heading = element("h3", "");
  const list = element("ol", "");
  /** @param {number} push */
  const entry = (push) =>
    run.data.isListing
      ? describeStep(maze, run, push)
      : `search(${rowAndCol(maze, run.tiles[push]).join(", ")})`;
  const update = () => {
    const depth = run.depths[run.step];
    const items = run.stack(MOST_STACK_ENTRIES).map((push) => element("li", "", entry(push)));
    if (depth > items.length) items.push(element("li", "more", `${grouped(depth - items.length)} more`));
    const height = counted(depth, run.data.isListing ? "fork" : "call");
    heading.textContent = run.usesStack ? `Stack: ${height}` : "No stack";
    list.replaceChildren(...items);
  };
  return { element: element("aside", "stack", heading, list), update };
}

/**
 * @param {import("./board.js").Maze} maze
 * @param {import("./tape.js").Run} run
 * @param {boolean} hasStack Panels side by side all have one or none, so that their mazes match.
 * @returns {import("./dom.js").View}
 */
export function searchView(maze, run, hasStack) {
  const { solver, outcome, steps, isListing } = run.data;
  const board = new Board(maze);
  const [work, result, event] = ["work", "outcome", "event"].map((name) => element("span", name));
  const stack = hasStack ? stackPanel(maze, run) : null;
  const header = element("header", "", element("h2", "", solver), work, result, event);
  const body = element("div", "body", board.element, stack?.element ?? "");

  const update = () => {
    const { step } = run;
    const soFar = isListing ? `${counted(run.paths[step], "path")} so far` : "";
    work.textContent = `work ${grouped(run.work[step])}`;
    result.textContent = step === steps ? outcome : soFar;
    event.textContent = step ? describeStep(maze, run, step) : "";
    stack?.update();
    board.draw(run);
  };
  new ResizeObserver(() => {
    board.resize();
    update();
  }).observe(body);
  board.canvas.addEventListener("click", (click) => {
    board.toggleZoom(click);
    update();
  });

  /** @param {number} after */
  const nextPath = (after) => {
    const found = run.kinds.indexOf(Kind.listed, after + 1);
    return found < 0 ? Infinity : found;
  };
  return {
    element: element("section", "view", header, body),
    steps,
    nextPath: isListing ? nextPath : undefined,
    show(position) {
      const step = Math.min(Math.floor(position), steps);
      if (step === run.step) return;
      run.seek(step);
      update();
    },
  };
}

/** What the crumbs mean. */
export function legend() {
  const names = ["start", "goal", "tried", "dead end", "path"];
  return element("p", "legend", ...names.map((name) => element("span", name.replace(" ", "-"), name)));
}
