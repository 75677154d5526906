// The move list: the main line in two columns. In Study, comments and variations stand between.

import { byId, make, makeButton } from "../dom.js";
import { blameOf, markOf } from "../game/review.js";
import { moveNumber, numbering } from "../words.js";

/** @import { Node } from "../game/tree.js" */
/** @import { Session } from "../session.js" */

/** @param {Node} node */
const alternativesTo = ({ index, parent }) => (index === 0 && parent?.children.slice(1)) || [];

/**
 * @param {"li" | "span"} tag
 * @param {string} kind
 * @param {string | undefined} text
 */
const prose = (tag, kind, text) => (text?.trim() ? [make(tag, { class: kind }, text)] : []);

export class History {
  #list = byId("moves");
  /** @type {Map<Node, HTMLElement>} */
  #buttons = new Map();
  /** @type {{content: unknown[], node?: Node}} */
  #drawn = { content: [] };
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    new ResizeObserver(() => this.#markCurrent(false, true)).observe(this.#list);
  }

  draw() {
    const { screen } = this.#session;
    const { game, node } = screen;
    const content = [screen, game, game.edition];
    const stale = content.some((part, i) => part !== this.#drawn.content[i]);
    const moved = node !== this.#drawn.node || screen !== this.#drawn.content[0];
    if (!stale && !moved) return;
    const focused = this.#list.contains(document.activeElement);
    if (stale) this.#fill();
    this.#drawn = { content, node };
    this.#markCurrent(focused, moved);
  }

  #fill() {
    const { screen, study } = this.#session;
    const { head } = screen.game;
    const [start, ...nodes] = study.active ? head.ancestry : screen.line;
    this.#buttons.clear();
    const rows = this.#notesOn(start);
    let open = false;
    for (const node of nodes) {
      const side = node.step.path ? node.parent?.turn : "set-up";
      const intro = study.active ? prose("li", "comment", node.step.intro) : [];
      if (!open || side !== "light" || intro.length > 0) {
        const number = node.step.path ? String(moveNumber(node.ply - 1)) : "";
        rows.push(
          ...intro,
          make("li", { class: "row" }, make("span", { class: "number" }, number)),
        );
      }
      const button = this.#button(node, "");
      button.classList.add(side ?? "");
      rows[rows.length - 1].append(button);
      const notes = this.#notesOn(node);
      rows.push(...notes);
      open = side === "dark" && notes.length === 0;
    }
    // Whatever follows the last move that stands was only tried.
    if (study.active) rows.push(...head.children.map((first) => this.#variation("li", first)));
    this.#list.replaceChildren(...rows);
    this.#list.hidden = rows.length === 0;
    // With no move in it, the keyboard could not scroll it.
    this.#list.tabIndex = this.#buttons.size === 0 ? 0 : -1;
    byId("no-moves").hidden = rows.length > 0;
  }

  /**
   * The rows below a move of the main line.
   * @param {Node} node
   * @returns {HTMLElement[]}
   */
  #notesOn(node) {
    if (!this.#session.study.active) return [];
    return [
      ...prose("li", "comment", node.step.comment),
      ...prose("li", "blame", blameOf(node)),
      ...alternativesTo(node).map((first) => this.#variation("li", first)),
    ];
  }

  /**
   * @param {"li" | "div"} tag
   * @param {Node} first
   */
  #variation(tag, first) {
    const element = make(tag, { class: "variation" });
    let interrupted = true;
    for (const node of [first, ...first.sequel]) {
      const { path, intro, comment } = node.step;
      const others = node === first ? [] : alternativesTo(node);
      const after = [
        ...prose("span", "comment", comment),
        ...others.map((each) => this.#variation("div", each)),
      ];
      const label = path ? numbering(node.ply - 1, interrupted) : "";
      element.append(...prose("span", "comment", intro), this.#button(node, label), ...after);
      interrupted = after.length > 0;
    }
    return element;
  }

  /**
   * @param {Node} node
   * @param {string} label
   */
  #button(node, label) {
    const { screen, study } = this.#session;
    const mark = study.active ? markOf(node) : "";
    const text = label + (node.step.text ?? "New position") + mark;
    const button = makeButton({ tabindex: "-1", "data-mark": mark }, () => screen.goTo(node), text);
    this.#buttons.set(node, button);
    return button;
  }

  /**
   * The whole list is one stop for the tab key. It scrolls by itself, leaving the page still.
   * @param {boolean} focused
   * @param {boolean} moved
   */
  #markCurrent(focused, moved) {
    const own = this.#buttons.get(this.#session.screen.node);
    const current = own ?? this.#list.querySelector("button");
    const before = this.#list.querySelector("[tabindex='0']");
    before?.setAttribute("tabindex", "-1");
    before?.removeAttribute("aria-current");
    if (!current) return;
    current.tabIndex = 0;
    own?.setAttribute("aria-current", "step");
    if (focused) current.focus({ preventScroll: true });
    // A third of the way down leaves room for its comment.
    if (moved) this.#list.scrollTop = own ? own.offsetTop - this.#list.clientHeight / 3 : 0;
  }
}
