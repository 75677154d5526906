// The move list: the main line in two columns, and each variation below the move that it replaces.

import { byId, make, makeButton } from "../dom.js";
import { moveNumber, numbering } from "../words.js";

/** @import { Session } from "../game/session.js" */
/** @import { Node } from "../game/tree.js" */

/** @param {Node} node */
const alternativesTo = (node) =>
  node.parent?.children[0] === node ? node.parent.children.slice(1) : [];

export class History {
  #list = byId("moves");
  /** @type {Map<Node, HTMLElement>} */
  #buttons = new Map();
  /** @type {{content?: string, node?: Node}} */
  #drawn = {};
  #session;
  #review;

  /**
   * @param {Session} session
   * @param {{edition: number, markOf: (node: Node) => string}} review
   */
  constructor(session, review) {
    this.#session = session;
    this.#review = review;
    new ResizeObserver(() => this.#markCurrent(false, true)).observe(this.#list);
  }

  draw() {
    const { edition, node, view } = this.#session;
    const content = [edition, view.concealed && node.place, view.reviewing, this.#review.edition];
    const stale = content.join("|") !== this.#drawn.content;
    if (!stale && node === this.#drawn.node) return;
    const focused = this.#list.contains(document.activeElement);
    const moved = node !== this.#drawn.node;
    if (stale) this.#fill();
    this.#drawn = { content: content.join("|"), node };
    this.#markCurrent(focused, moved);
  }

  /** A problem shows only the moves that have been made on the board. */
  #fill() {
    const { game, node: current, view } = this.#session;
    const nodes = view.concealed ? current.ancestry.slice(1) : game.root.sequel;
    const played = view.concealed ? nodes.length : game.head.place.length;
    this.#buttons.clear();
    /** @type {HTMLElement[]} */
    const rows = [];
    let open = false;
    nodes.forEach((node, i) => {
      const side = node.step.path ? node.parent?.turn : "set-up";
      if (!open || side !== "light") {
        const number = node.step.path ? String(moveNumber(node.ply - 1)) : "";
        rows.push(make("li", {}, make("span", { class: "number" }, number)));
      }
      const button = this.#button(node, "");
      button.classList.add(side ?? "", i < played ? "played" : "taken-back");
      rows[rows.length - 1].append(button);
      const variations = view.concealed ? [] : alternativesTo(node);
      rows.push(...variations.map((first) => this.#variation("li", first)));
      open = side === "dark" && variations.length === 0;
    });
    this.#list.replaceChildren(...rows);
    this.#list.hidden = rows.length === 0;
    byId("no-moves").hidden = rows.length > 0;
  }

  /**
   * @param {"li" | "div"} tag
   * @param {Node} first
   */
  #variation(tag, first) {
    const element = make(tag, { class: "variation" });
    let interrupted = true;
    for (const node of [first, ...first.sequel]) {
      const variations = alternativesTo(node).map((each) => this.#variation("div", each));
      const label = node.step.path ? numbering(node.ply - 1, interrupted) : "";
      element.append(this.#button(node, label), ...variations);
      interrupted = variations.length > 0;
    }
    return element;
  }

  /**
   * @param {Node} node
   * @param {string} label
   */
  #button(node, label) {
    const { step } = node;
    const hidden = this.#session.view.concealed;
    const mark = hidden ? "" : (step.mark ?? this.#review.markOf(node));
    const text = label + (step.text ?? "New position") + mark;
    const button = makeButton({ tabindex: "-1" }, () => this.#session.goTo(node), text);
    button.classList.toggle("commented", !hidden && Boolean(step.comment || step.intro));
    this.#buttons.set(node, button);
    return button;
  }

  /**
   * The whole list is one stop for the tab key. It scrolls by itself, leaving the page still.
   * @param {boolean} focused
   * @param {boolean} moved
   */
  #markCurrent(focused, moved) {
    const { node } = this.#session;
    const current = this.#buttons.get(node) ?? this.#buttons.get(node.children[0]);
    const before = this.#list.querySelector("[tabindex='0']");
    before?.setAttribute("tabindex", "-1");
    before?.removeAttribute("aria-current");
    if (!current) return;
    current.tabIndex = 0;
    if (node.parent) current.setAttribute("aria-current", "step");
    if (focused) current.focus({ preventScroll: true });
    if (!moved) return;
    this.#list.scrollTop = current.offsetTop - (this.#list.clientHeight - current.offsetHeight) / 2;
  }
}
