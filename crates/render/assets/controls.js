// Play, pause, step, slider, speed and keys, for any number of views at once.

import { byId, grouped } from "./dom.js";

/** A frame counts for no more than this, so that a hidden tab goes on where it stopped. */
const LONGEST_FRAME_SECONDS = 0.25;

/**
 * @param {import("./dom.js").View[]} views
 * @param {number} seconds How long the longest view takes at the first speed.
 */
export function connectControls(views, seconds) {
  const steps = Math.max(...views.map((view) => view.steps));
  const slider = byId("position", HTMLInputElement);
  /** Its value is the base 2 logarithm of the steps a second. */
  const speed = byId("speed", HTMLInputElement);
  const playButton = byId("play", HTMLButtonElement);
  const pathFinders = views.flatMap((view) => view.nextPath ?? []);
  let position = 0;
  /** @type {number | null} */
  let frameRequest = null;

  /** @param {number} wanted */
  function show(wanted) {
    position = Math.min(Math.max(wanted, 0), steps);
    slider.valueAsNumber = Math.floor(position);
    byId("step", HTMLOutputElement).value = `Step ${grouped(Math.floor(position))} of ${grouped(steps)}`;
    for (const view of views) view.show(position);
  }

  /** Pauses at a step. @param {number} step */
  function goTo(step) {
    if (frameRequest !== null) cancelAnimationFrame(frameRequest);
    frameRequest = null;
    playButton.textContent = "Play";
    show(step);
  }

  /** @param {number} since */
  function playFrom(since) {
    frameRequest = requestAnimationFrame((now) => {
      const elapsed = Math.min(Math.max(now - since, 0) / 1000, LONGEST_FRAME_SECONDS);
      show(position + elapsed * 2 ** speed.valueAsNumber);
      if (position < steps) playFrom(now);
      else goTo(steps);
    });
  }

  function togglePlay() {
    if (frameRequest !== null) return goTo(Math.floor(position));
    if (position === steps) show(0);
    playButton.textContent = "Pause";
    playFrom(performance.now());
  }

  /** @param {number} doublings */
  function changeSpeed(doublings) {
    speed.valueAsNumber += doublings;
    byId("rate", HTMLElement).textContent = `${grouped(Number((2 ** speed.valueAsNumber).toPrecision(2)))} steps/s`;
  }

  /** @param {number} count */
  const stepBy = (count) => goTo(Math.floor(position) + count);
  const nextPath = () => goTo(Math.min(...pathFinders.map((find) => find(Math.floor(position)))));
  const leap = Math.max(10, Math.round(steps / 50));

  const clicks = {
    first: () => goTo(0),
    back: () => stepBy(-1),
    play: togglePlay,
    forward: () => stepBy(1),
    "next-path": nextPath,
    last: () => goTo(steps),
  };
  /** @type {Record<string, ((event: KeyboardEvent) => void) | undefined>} */
  const keys = {
    " ": togglePlay,
    ArrowLeft: ({ shiftKey }) => stepBy(shiftKey ? -leap : -1),
    ArrowRight: ({ shiftKey }) => stepBy(shiftKey ? leap : 1),
    Home: clicks.first,
    End: clicks.last,
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
    n: pathFinders.length ? nextPath : undefined,
  };

  for (const [id, action] of Object.entries(clicks)) {
    byId(id, HTMLButtonElement).addEventListener("click", action);
  }
  document.addEventListener("keydown", (event) => {
    const action = keys[event.key] ?? keys[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    action(event);
  });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  speed.addEventListener("input", () => changeSpeed(0));

  const firstSpeed = steps ? Math.log2(steps / seconds) : 0;
  speed.min = `${Math.min(firstSpeed, -1)}`;
  speed.max = `${Math.max(firstSpeed, Math.log2(steps), 6)}`;
  speed.valueAsNumber = firstSpeed;
  slider.max = `${steps}`;
  byId("next-path", HTMLButtonElement).hidden = pathFinders.length === 0;
  changeSpeed(0);
  show(0);
}
