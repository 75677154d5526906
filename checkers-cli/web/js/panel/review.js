// The review: the engine judges each move that was played, and the mistakes are listed.

import { attempt } from "../calls/calls.js";
import { byId, make, makeButton, onClick, setEnabled, setPressed, setText } from "../dom.js";
import { counted, moveName } from "../words.js";
import { drawGraph, listenToGraph } from "./graph.js";
import { explore } from "./lines.js";

/** @import { Session } from "../game/session.js" */
/** @import { Node } from "../game/tree.js" */
/** @import { Judgement } from "../types.js" */

/** As much of a better line as is added to the game, in plies. */
const BETTER_PLIES = 8;

export class Reviewer {
  /** Counts the changes to the marks, for the move list. */
  edition = 0;
  /** @type {WeakMap<Node, Judgement>} */
  #judgements = new WeakMap();
  /**
   * The last moves of the lines that have been judged whole.
   * @type {WeakSet<Node>}
   */
  #finished = new WeakSet();
  #progress = 0;
  /** @type {Node | undefined} */
  #subject;
  #work = new AbortController();
  /** @type {{content?: string, first?: Node}} */
  #listed = {};
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    onClick("toggle-review", () => {
      session.look({ reviewing: !session.view.reviewing, concealed: false });
      // On a phone it opens below the screen.
      byId("review").scrollIntoView({ block: "nearest" });
    });
    listenToGraph((share) => {
      const nodes = session.game.head.ancestry;
      session.goTo(nodes[Math.round(share * (nodes.length - 1))]);
    });
  }

  /** @param {Node} node */
  markOf(node) {
    return (this.#session.view.reviewing && this.#judgements.get(node)?.error?.mark) || "";
  }

  draw() {
    const { game, view, node } = this.#session;
    const nodes = view.reviewing ? game.head.ancestry.slice(1) : [];
    const moves = nodes.filter(({ step }) => step.path);
    // A set-up position begins a new line, which is reviewed by itself.
    const ends = moves.filter((each) => each === game.head || !each.children[0].step.path);
    this.#follow(ends.find((end) => !this.#finished.has(end)));
    setPressed("toggle-review", view.reviewing);
    setEnabled("toggle-review", view.reviewing || game.head !== game.root);
    byId("review").hidden = !view.reviewing;
    if (!view.reviewing) return;

    const errors = moves.filter((each) => this.markOf(each));
    const done = `${Math.floor(100 * this.#progress)}%`;
    const found = errors.length > 0 ? counted(errors.length, "mistake") : "No mistake";
    setText("review-state", this.#subject ? `Reviewing: ${done}` : `${found} found`);
    const fork = node.ancestry.findLast((each) => nodes.includes(each));
    drawGraph(
      nodes.map((each) => this.#judgements.get(each)),
      fork ? nodes.indexOf(fork) + 1 : 0,
    );
    this.#list(errors);
  }

  /** @param {Node | undefined} end The last move of the line to judge. */
  #follow(end) {
    if (end === this.#subject) return;
    this.#subject = end;
    this.#progress = 0;
    this.#work.abort();
    this.#work = new AbortController();
    if (end) void attempt(() => this.#judge(end, this.#work.signal), this.#session.refuse);
  }

  /**
   * @param {Node} end
   * @param {AbortSignal} signal
   */
  async #judge(end, signal) {
    const { stretch, line } = end;
    const marks = () => stretch.map((node) => this.markOf(node)).join();
    while (!this.#finished.has(end)) {
      const { remaining, judgements } = await this.#session.calls.review(line, signal);
      const before = marks();
      for (const each of judgements) this.#judgements.set(stretch[each.ply + 1], each);
      if (marks() !== before) this.edition++;
      this.#progress = 1 - remaining / stretch.length;
      if (remaining === 0) this.#finished.add(end);
      this.#session.onChange();
    }
  }

  /**
   * Leaves an unchanged list alone, so that it keeps the focus.
   * @param {Node[]} errors
   */
  #list(errors) {
    const content = JSON.stringify(errors.map((node) => this.#judgements.get(node)));
    if (content === this.#listed.content && errors[0] === this.#listed.first) return;
    this.#listed = { content, first: errors[0] };
    byId("errors").replaceChildren(...errors.flatMap((node) => this.#row(node) ?? []));
  }

  /** @param {Node} node */
  #row(node) {
    const [session, { parent }] = [this.#session, node];
    const error = this.#judgements.get(node)?.error;
    if (!error || !parent) return null;
    const better = error.better.slice(0, BETTER_PLIES);
    const label = [make("b", {}, moveName(node) + error.mark), make("small", {}, error.text)];
    return make(
      "li",
      {},
      makeButton({}, () => session.goTo(node), ...label),
      makeButton(
        { class: "better" },
        () => explore(session, parent, better, 0),
        `Better: ${better[0].text}`,
      ),
    );
  }
}
