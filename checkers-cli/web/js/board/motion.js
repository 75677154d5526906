// The pieces on the board. They jump to where the game has them, and the animation catches up.

import { byId, make, sprite } from "../dom.js";
import { NO_TRAIL, endOf, startsWith } from "./entry.js";
import { cellOf } from "./geometry.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { AnyScreen } from "../session.js" */
/** @import { Trail } from "../types.js" */

const HOP_MS = 220;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Cell} cell */
const placing = ({ x, y }) => `translate(${x * 100}%, ${y * 100}%)`;

export class PieceLayer {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** The move that was last drawn, whole or in part, and its place in the game. */
  #drawn = { number: NaN, trail: NO_TRAIL };
  /** @type {HTMLElement | undefined} */
  #held;

  /**
   * @param {AnyScreen} screen
   * @param {Piece[]} pieces
   */
  draw(screen, pieces) {
    const bottom = screen.bottom;
    const hops = this.#newHops(screen);
    this.#timeEffects(hops);
    for (const [id, element] of this.#elements) {
      if (!pieces.some((piece) => piece.id === id)) delete element.dataset.square;
    }
    for (const piece of pieces) {
      const element = this.#elementFor(piece);
      const route = hops.path.length > 1 && piece.square === endOf(hops) ? hops.path : [];
      element.classList.toggle("king", piece.king);
      element.classList.toggle("jumped", piece.jumped);
      this.#place(
        element,
        placing(cellOf(piece.square, bottom)),
        route.map((square) => placing(cellOf(square, bottom))),
      );
      element.dataset.square = String(piece.square);
    }
  }

  /** Resolves once every piece has arrived. */
  whenStill() {
    const animations = [...this.#elements.values()].flatMap((element) => element.getAnimations());
    return Promise.allSettled(animations.map((animation) => animation.finished));
  }

  /**
   * Carries the piece on `square` under the pointer.
   * @param {number} square
   * @param {{clientX: number, clientY: number}} pointer
   */
  hold(square, { clientX, clientY }) {
    this.#held ??= this.#on(square);
    if (!this.#held) return;
    const board = byId("board").getBoundingClientRect();
    const half = this.#held.offsetWidth / 2;
    const x = Math.min(Math.max(clientX - board.left, half), board.width - half) - half;
    const y = Math.min(Math.max(clientY - board.top, half), board.height - half) - half;
    this.#held.classList.add("held");
    // An animation overrides the resting place without forgetting it.
    this.#animate(this.#held, [{ transform: `translate(${x}px, ${y}px)` }], { fill: "forwards" });
  }

  release() {
    this.#held?.classList.remove("held");
    this.#held?.getAnimations().forEach((animation) => animation.cancel());
    this.#held = undefined;
  }

  /** @param {number} square */
  #on(square) {
    return [...this.#elements.values()].find(({ dataset }) => dataset.square === String(square));
  }

  /** @param {Piece} piece */
  #elementFor({ id, side }) {
    const element =
      this.#elements.get(id) ??
      byId("pieces").appendChild(
        make("div", { class: `piece ${side}` }, sprite("", side, "crown")),
      );
    this.#elements.set(id, element);
    return element;
  }

  /**
   * The hops that the game has gone forwards by since it was last drawn.
   * @param {AnyScreen} screen
   * @returns {Trail}
   */
  #newHops({ shown, position, trail: entered }) {
    const before = this.#drawn;
    const entering = entered.path.length > 0;
    const trail = entering ? entered : (position.move ?? NO_TRAIL);
    const number = entering ? shown.ply + 1 : shown.ply;
    this.#drawn = { number, trail };
    if (number === before.number + 1) return trail;
    if (number !== before.number || !startsWith(trail.path, before.trail.path)) return NO_TRAIL;
    const seen = before.trail.path.length - 1;
    return { path: trail.path.slice(seen), captured: trail.captured.slice(seen) };
  }

  /**
   * A piece fades as it is jumped, and a crown appears as its piece arrives.
   * @param {Trail} hops
   */
  #timeEffects({ path, captured }) {
    /** @type {(square: number, hops: number) => void} */
    const delay = (square, hops) =>
      this.#on(square)?.style.setProperty("--delay", `${this.#held ? 0 : hops * HOP_MS}ms`);
    if (path.length > 1) delay(path[0], path.length - 1);
    captured.forEach((square, hop) => delay(square, hop + 0.7));
  }

  /**
   * @param {HTMLElement} element
   * @param {string} place
   * @param {string[]} route The places on the way, or none to slide straight there.
   */
  #place(element, place, route) {
    const from = element.dataset.square ? element.style.transform : place;
    element.style.transform = place;
    if (element === this.#held || reducedMotion.matches) return;
    if (route.length === 0 && from === place) return;
    const stops = route.length > 0 ? route : [from, place];
    const frames = stops.map((transform) => ({ transform, zIndex: 3, easing: "ease-in-out" }));
    this.#animate(element, frames, { duration: HOP_MS * (stops.length - 1) });
  }

  /**
   * @param {HTMLElement} element
   * @param {Keyframe[]} frames
   * @param {KeyframeAnimationOptions} options
   */
  #animate(element, frames, options) {
    element.getAnimations().forEach((animation) => animation.cancel());
    element.animate(frames, options);
  }
}
