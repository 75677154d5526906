// A second tap never lands on what the first one opened, and nor does a key that is held down.

/** A tap this soon after another, and this near it, is the rest of a double tap. */
const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };

/**
 * The board is one control, since two quick taps there are a move.
 * @param {Event} event
 */
function controlOf({ target }) {
  if (!(target instanceof Element)) return null;
  return target.closest("#board") ?? target.closest("button, label, summary, select") ?? target;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreSecondTaps() {
  /** @type {{event: PointerEvent, control: Element | null} | null} */
  let first = null;
  /** @type {EventTarget | null} */
  let keyTarget = null;
  let ignoring = false;

  /** @param {PointerEvent} event */
  const follows = ({ timeStamp, clientX, clientY }) =>
    first !== null &&
    timeStamp - first.event.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(clientX - first.event.clientX, clientY - first.event.clientY) < DOUBLE_TAP.pixels;

  /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
  const intercept = (type, listener) => addEventListener(type, listener, { capture: true });

  intercept("pointerdown", (event) => {
    ignoring = follows(event) && controlOf(event) !== first?.control;
    if (ignoring) swallow(event);
  });
  intercept("pointerup", (event) => {
    if (ignoring) swallow(event);
    else first = { event, control: controlOf(event) };
  });
  intercept("pointermove", (event) => {
    if (!follows(event)) first = null;
  });
  // A click with no count comes from a key or a screen reader.
  intercept("mousedown", (event) => ignoring && swallow(event));
  intercept("click", (event) => ignoring && event.detail > 0 && swallow(event));
  intercept("keydown", (event) => {
    first = null;
    if (!event.repeat) keyTarget = event.target;
    else if (["Enter", " "].includes(event.key) && event.target !== keyTarget) swallow(event);
  });
}
