// The maze with its crumbs. Where tiles are too small for shapes, they become pixels.

import { element, penOf } from "./dom.js";
import { Crumb, DIRS } from "./tape.js";
import { drawTurtle } from "./turtle.js";

/**
 * Tiles are indices into `floor`, which has a border of one wall around the maze.
 * @typedef {object} Maze
 * @property {number} rows
 * @property {number} cols
 * @property {boolean} hasCells
 * @property {Uint8Array} floor
 * @property {number} start
 * @property {number[]} goals
 */

const INK = {
  paper: "#fffaf0",
  wall: "#f7a440",
  tried: "#2b2b2b",
  deadEnd: "#dc2f2f",
  path: "#14a44d",
  end: "#2563c9",
};
/** In CSS pixels from one tile to the next. */
const STRIDE = { leastForShapes: 5, most: 56, zoomed: 5 };
const MOST_TILES_WITH_SHAPES = 20_000;

/** Four bytes of a pixel as one number, in this machine's order. @param {number[]} rgb */
function pixelOf(...rgb) {
  return new Uint32Array(Uint8Array.of(...rgb, 255).buffer)[0];
}

const WALL_PIXEL = pixelOf(251, 210, 159);

/** By crumb. Areas are pale, so that a trail or a path shows on them. @param {boolean} isWalk */
function floorPixels(isWalk) {
  const pixels = new Uint32Array(Crumb.link + DIRS.length).fill(pixelOf(5, 122, 53));
  const tried = isWalk ? pixelOf(43, 43, 43) : pixelOf(180, 182, 190);
  pixels.set([pixelOf(255, 250, 240), tried, pixelOf(245, 143, 136)]);
  return pixels;
}

/**
 * The crumb to show for a block of tiles: the path before a trail, and that before a dead end.
 * @type {(crumbs: Uint8Array, first: number, height: number, width: number, line: number) => number}
 */
function boldestCrumb(crumbs, first, height, width, line) {
  let boldest = Crumb.none;
  for (let left = first; left < first + height * line; left += line) {
    for (let tile = left; tile < left + width; tile++) {
      const crumb = crumbs[tile];
      if (crumb >= Crumb.pathEnd) return crumb;
      if (crumb === Crumb.tried || boldest === Crumb.none) boldest = crumb;
    }
  }
  return boldest;
}

/**
 * @param {Maze} maze
 * @param {number} tile
 */
export function rowAndCol(maze, tile) {
  return [Math.floor(tile / (maze.cols + 2)) - 1, (tile % (maze.cols + 2)) - 1];
}

export class Board {
  canvas = element("canvas", "");
  element = element("div", "board", this.canvas);
  #pen = penOf(this.canvas);
  #walls = new Path2D();
  /** @type {ImageData | null} Set while tiles are pixels. */
  #image = null;
  /** Rows and columns come in pairs, a thin one and a wide one, in the canvas's pixels. */
  #thin = 1;
  #wide = 1;
  /** The canvas's pixels to a CSS pixel. */
  #density = 1;
  #margin = 0;
  #isZoomed = false;

  /** @param {Maze} maze */
  constructor(maze) {
    this.maze = maze;
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", `A maze of ${maze.rows} by ${maze.cols} tiles`);
  }

  /** Fits the maze to the room that it has. */
  resize() {
    const { maze, canvas } = this;
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const fitting = Math.min(width / (maze.cols + 0.6), height / (maze.rows + 0.6), STRIDE.most);
    const hasShapes = fitting >= STRIDE.leastForShapes && maze.floor.length <= MOST_TILES_WITH_SHAPES;
    const stride = this.#isZoomed ? Math.max(fitting, STRIDE.zoomed) : Math.max(fitting, 0.05);
    if (hasShapes) {
      const pair = 2 * Math.floor(fitting * devicePixelRatio);
      this.#thin = Math.round(pair / (maze.hasCells ? 6 : 2));
      [this.#wide, this.#margin, this.#density] = [pair - this.#thin, pair >> 3, devicePixelRatio];
    } else {
      // An even number of tiles to a pixel keeps the lattice of posts from beating against it.
      const tiles = stride * devicePixelRatio < 1.5 ? 2 * Math.ceil(0.4 / stride) : 1;
      [this.#thin, this.#wide, this.#margin] = [1 / tiles, 1 / tiles, 0];
      this.#density = 1 / (tiles * stride);
    }
    canvas.width = Math.ceil(this.#edge(maze.cols)) + this.#margin;
    canvas.height = Math.ceil(this.#edge(maze.rows)) + this.#margin;
    canvas.style.width = `${canvas.width / this.#density}px`;
    canvas.classList.toggle("fine", !hasShapes && fitting < STRIDE.zoomed);
    canvas.classList.toggle("zoomed", this.#isZoomed);
    canvas.classList.toggle("sharp", !hasShapes && stride >= 3);
    this.#image = hasShapes ? null : this.#pen.createImageData(canvas.width, canvas.height);
    this.#walls = new Path2D();
    for (let row = 0; hasShapes && row < maze.rows; row++) {
      for (let col = 0; col < maze.cols; col++) {
        if (maze.floor[(row + 1) * (maze.cols + 2) + col + 1]) continue;
        const [x, y] = [this.#edge(col), this.#edge(row)];
        this.#walls.rect(x, y, this.#edge(col + 1) - x, this.#edge(row + 1) - y);
      }
    }
  }

  /** @param {import("./tape.js").Run} run */
  draw(run) {
    const pen = this.#pen;
    if (this.#image) {
      this.#drawPixels(this.#image, run.crumbs, floorPixels(run.data.isWalk));
      this.#drawEnds();
    } else {
      pen.fillStyle = INK.paper;
      pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
      pen.fillStyle = INK.wall;
      pen.fill(this.#walls);
      this.#drawEnds();
      this.#drawShapes(run.crumbs);
    }
    if (run.data.isWalk) {
      const size = Math.max(Math.min(1.3 * this.#wide, 72 * this.#density), 20 * this.#density);
      const heading = DIRS[run.headings[run.step]];
      drawTurtle(pen, this.#centre(run.tiles[run.step]), size, heading, run.step % 2 === 1);
    }
  }

  /** Zooms in on the tile under the pointer, or out again. @param {MouseEvent} click */
  toggleZoom({ offsetX, offsetY }) {
    const { canvas, element: frame } = this;
    const before = canvas.clientWidth;
    this.#isZoomed = !this.#isZoomed && canvas.classList.contains("fine");
    this.resize();
    const growth = canvas.clientWidth / before;
    frame.scrollTo(offsetX * growth - frame.clientWidth / 2, offsetY * growth - frame.clientHeight / 2);
  }

  /** Where a row or a column begins. @param {number} index */
  #edge(index) {
    return this.#margin + (index >> 1) * (this.#thin + this.#wide) + (index & 1) * this.#thin;
  }

  /** @param {number} tile */
  #centre(tile) {
    const [row, col] = rowAndCol(this.maze, tile);
    return [col, row].map((index) => (this.#edge(index) + this.#edge(index + 1)) / 2);
  }

  /**
   * @param {ImageData} image
   * @param {Uint8Array} crumbs
   * @param {Uint32Array} colours
   */
  #drawPixels(image, crumbs, colours) {
    const { rows, cols, floor } = this.maze;
    const pixels = new Uint32Array(image.data.buffer);
    const tiles = Math.round(1 / this.#wide);
    for (let row = 0, pixel = 0; row < rows; row += tiles) {
      for (let col = 0; col < cols; col += tiles) {
        const first = (row + 1) * (cols + 2) + col + 1;
        const height = Math.min(tiles, rows - row);
        const width = Math.min(tiles, cols - col);
        const crumb = boldestCrumb(crumbs, first, height, width, cols + 2);
        pixels[pixel++] = crumb || floor[first] ? colours[crumb] : WALL_PIXEL;
      }
    }
    this.#pen.putImageData(image, 0, 0);
  }

  /** A ring for the start and a square frame for each goal. */
  #drawEnds() {
    const { start, goals } = this.maze;
    const side = Math.max(0.38 * (this.#thin + this.#wide), (goals.length > 8 ? 4 : 10) * this.#density);
    const frames = new Path2D();
    for (const [index, tile] of [start, ...goals].entries()) {
      const [x, y] = this.#centre(tile);
      frames.roundRect(x - side / 2, y - side / 2, side, side, side * (index ? 0.2 : 0.5));
    }
    this.#stroke(frames, INK.end, side / 8);
  }

  /** A small dot, a cross or a large dot on a line. @param {Uint8Array} crumbs */
  #drawShapes(crumbs) {
    const stride = (this.#thin + this.#wide) / 2;
    const [tried, crosses, links, beads] = [0, 1, 2, 3].map(() => new Path2D());
    /** @type {(shapes: Path2D, x: number, y: number, right: number, down: number) => void} */
    const addLine = (shapes, x, y, right, down) => {
      shapes.moveTo(x, y);
      shapes.lineTo(x + right, y + down);
    };
    crumbs.forEach((crumb, tile) => {
      if (crumb === Crumb.none) return;
      const [x, y] = this.#centre(tile);
      if (crumb === Crumb.deadEnd) {
        const arm = 0.15 * stride;
        for (const rise of [arm, -arm]) addLine(crosses, x - arm, y - rise, 2 * arm, 2 * rise);
        return;
      }
      addLine(crumb === Crumb.tried ? tried : beads, x, y, 0.01, 0);
      const [down, right] = DIRS[crumb - Crumb.link] ?? [0, 0];
      if (down || right) addLine(links, x, y, right * stride, down * stride);
    });
    this.#stroke(tried, INK.tried, 0.28 * stride);
    this.#stroke(crosses, INK.deadEnd, 0.11 * stride);
    this.#stroke(links, INK.path, 0.22 * stride);
    this.#stroke(beads, INK.path, 0.46 * stride);
  }

  /**
   * @param {Path2D} shapes
   * @param {string} colour
   * @param {number} width
   */
  #stroke(shapes, colour, width) {
    Object.assign(this.#pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
    this.#pen.stroke(shapes);
  }
}
