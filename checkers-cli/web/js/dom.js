// Small helpers for the document. Text only ever enters it as text nodes.

/**
 * The element with this id, checked to be of this kind.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${kind.name} #${id}`);
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * A picture made of the page's sprites, one over another.
 * @param {string} className
 * @param {...string} names
 */
export function sprite(className, ...names) {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("class", className);
  picture.setAttribute("aria-hidden", "true");
  for (const name of names) {
    const layer = picture.appendChild(document.createElementNS(namespace, "use"));
    layer.setAttribute("href", `#${name}`);
    layer.setAttribute("class", name);
  }
  return picture;
}

/**
 * Leaves unchanged text alone, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Shows an element only while it has something to say.
 * @param {string} id
 * @param {string | null | undefined} text
 */
export function setOptionalText(id, text) {
  setText(id, text ?? "");
  byId(id).hidden = !text;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {string} id
 * @param {boolean} enabled
 */
export function setEnabled(id, enabled) {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  const button = byId(id);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => unknown} action
 * @param {...(Node | string)} children
 */
export function makeButton(attributes, action, ...children) {
  const button = make("button", { type: "button", ...attributes }, ...children);
  button.addEventListener("click", action);
  return button;
}

/**
 * @param {string} id
 * @param {boolean} pressed
 */
export function setPressed(id, pressed) {
  byId(id).setAttribute("aria-pressed", String(pressed));
}

/**
 * The radio buttons of a form that share a name.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const choice = (form, name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

/** @param {KeyboardEvent} event */
export const modified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

/**
 * Shows those of the elements with these ids that are wanted, and hides the rest.
 * @param {Record<string, unknown>} wanted
 */
export function showOnly(wanted) {
  for (const [id, shown] of Object.entries(wanted)) byId(id).hidden = !shown;
}

/**
 * Runs a change of the page. If that takes away what had the focus, the headline gets it.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const before = document.activeElement;
  change();
  const now = document.activeElement;
  const lost = now === document.body || now?.getClientRects().length === 0;
  if (before !== document.body && lost) byId("headline").focus({ preventScroll: true });
}
