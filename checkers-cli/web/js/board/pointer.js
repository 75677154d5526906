// Taps and drags on the board, by mouse, pen or finger.

import { byId } from "../dom.js";
import { endOf } from "./entry.js";
import { squareOn } from "./geometry.js";
import { drop, lift, tap } from "./moving.js";
import { piecesOf } from "./pieces.js";
import { buttons } from "./squares.js";

/** @import { PieceLayer } from "./motion.js" */
/** @import { AnyScreen, Session } from "../session.js" */

/** A press that strays by fewer pixels than this is still a tap. */
const DRAG_THRESHOLD = 6;

/** @param {PointerEvent} event */
function buttonUnder({ clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  return buttons.find((button) => button === element);
}

/**
 * @param {AnyScreen} screen
 * @param {number} square
 */
function holdsPiece(screen, square) {
  return piecesOf(screen).some((piece) => piece.square === square);
}

/** @param {HTMLElement} [hovered] */
function hover(hovered) {
  for (const button of buttons) button.classList.toggle("hovered", button === hovered);
}

/**
 * @param {Session} session
 * @param {PieceLayer} layer
 */
export function listenToPointer(session, layer) {
  /** @type {{button: HTMLElement, down: PointerEvent, dragged: number | null} | null} */
  let press = null;

  for (const button of buttons) {
    button.addEventListener("pointerdown", (down) => {
      if (down.isPrimary && down.button === 0) press = { button, down, dragged: null };
    });
  }

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    const [{ button, down }, { screen }] = [press, session];
    const square = squareOn(button);
    const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if (square && !press.dragged && distance >= DRAG_THRESHOLD && holdsPiece(screen, square)) {
      press.dragged = square;
      void screen.whenLoaded(() => lift(screen, square));
    }
    if (screen.canMove && press.dragged === endOf(screen.trail)) {
      layer.hold(press.dragged, event);
      hover(buttonUnder(event));
    }
  });

  /** @param {PointerEvent} event */
  function finish(event) {
    if (event.pointerId !== press?.down.pointerId) return;
    const [{ button, dragged }, { screen }] = [press, session];
    const target = event.type === "pointerup" && buttonUnder(event);
    press = null;
    hover();
    void screen.whenLoaded(() => {
      if (dragged && target) drop(screen, dragged, squareOn(target));
      else if (target === button) tap(screen, squareOn(button));
    });
    layer.release();
  }
  addEventListener("pointerup", finish);
  addEventListener("pointercancel", finish);
  listenToClicks(session);
}

/**
 * Browsers swallow the click of a tap that follows a quick drag, so taps come from pointer events.
 * Only a click with no pointer behind it counts: a key's, or a screen reader's.
 * @param {Session} session
 */
function listenToClicks(session) {
  const grid = byId("squares");
  let pointed = false;
  grid.addEventListener("pointerup", () => (pointed = true));
  grid.addEventListener("keydown", () => (pointed = false));
  grid.addEventListener("click", ({ target }) => {
    const button = buttons.find((button) => button === target);
    const { screen } = session;
    if (button && !pointed) void screen.whenLoaded(() => tap(screen, squareOn(button)));
    pointed = false;
  });
  // The board takes the focus only from the keyboard, so that the arrows still step through moves.
  grid.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}
