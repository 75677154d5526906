// Study: an analysis board with no opponent. Whatever is tried on a game is a variation of it.

import { Errand } from "../calls/errand.js";
import { Game } from "../game/game.js";
import { review, unreviewed } from "../game/review.js";
import { moveName } from "../words.js";
import { Screen } from "./screen.js";

/** @import { Move } from "../../api.js" */
/** @import { Node } from "../game/tree.js" */
/** @import { Spot } from "../types.js" */

export class Study extends Screen {
  /** Whether the review is shown. Its marks always are. */
  reviewing = false;
  /** How far the review has come, from 0 to 1. */
  progress = 0;
  #reviews = new Errand();
  /** @type {{node: Node, putBack: () => void}[]} */
  #deleted = [];

  get line() {
    const { game, node, atHead } = this;
    return !atHead && game.hasPlayed(node) ? super.line : [...node.ancestry, ...node.sequel];
  }

  get canRestore() {
    return this.#deleted.length > 0;
  }

  /**
   * @param {Game} game
   * @param {Partial<Spot>} [spot]
   */
  open(game, spot) {
    this.reviewing &&= game.header.id === this.game.header.id;
    this.#deleted = [];
    super.open(game, spot);
  }

  /** @param {Move} move */
  play(move) {
    this.explore(this.node, [move], 0, move);
  }

  /**
   * Adds moves to the game, and goes to the one at `index`. Known moves change nothing.
   * @param {Node} from
   * @param {Move[]} moves
   * @param {Move} [trail]
   */
  explore(from, moves, index = moves.length - 1, trail) {
    let [node, added] = [from, false];
    const nodes = moves.map((move) => {
      added ||= !node.childBy(move);
      return (node = node.after(move));
    });
    this.commit(nodes[index], { trail, byPlayer: added });
  }

  promote() {
    this.game.promote(this.node);
    const deed = this.game.isStudy ? "This is now the main line." : "The line is promoted.";
    this.commit(this.node, { deed });
  }

  /** A record's own line is fixed, so another becomes the main line of a copy, with no result. */
  copyAsStudy() {
    const { steps, caption } = this.game.stored;
    const tags = caption?.tags.filter(([name]) => name !== "Result") ?? [];
    const copy = Game.of({ kind: "study", steps, caption: caption && { ...caption, tags } });
    this.open(copy, this.spot);
    this.promote();
    this.tell("This is a copy, in which every line can be changed.");
  }

  delete() {
    const { node } = this;
    const putBack = this.game.cut(node);
    if (!putBack) return;
    this.#deleted.push({ node, putBack });
    this.commit(node.parent, { deed: `Deleted ${moveName(node)}.` });
  }

  restore() {
    const last = this.#deleted.pop();
    last?.putBack();
    if (last) this.commit(last.node, { deed: `Put back ${moveName(last.node)}.` });
  }

  /** @param {boolean} reviewing */
  showReview(reviewing) {
    this.reviewing = reviewing;
    this.context.changed();
  }

  /**
   * Reviews whatever has not been, and keeps the marks with the game.
   * @param {AbortSignal} signal
   */
  async review(signal) {
    if (unreviewed(this.game).length === 0) return;
    this.progress = 0;
    await review(this.calls, this.game, signal, (progress) => {
      this.progress = progress;
      this.context.changed();
    });
    this.commit();
  }

  follow() {
    const subject = this.active && this.reviewing ? [this.game.head] : null;
    this.#reviews.follow(subject, (signal) => this.review(signal), this.refuse);
  }
}
