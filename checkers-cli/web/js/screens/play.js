// Play: one line of moves, against the computer or another person.

import { NO_TRAIL } from "../board/entry.js";
import { attempt, pause } from "../calls/calls.js";
import { Errand } from "../calls/errand.js";
import { Game } from "../game/game.js";
import { moveInWords } from "../words.js";
import { Screen } from "./screen.js";

/** @import { Move } from "../../api.js" */
/** @import { Node } from "../game/tree.js" */

/** How long a move stays still on the board before the computer's reply. */
const REPLY_PAUSE_MS = 400;
const HINT_MS = 600;

/** @param {Node[]} nodes */
const listed = (nodes) => nodes.map(({ step }) => step.path?.join(" to ")).join(", ");

export class Play extends Screen {
  /** @type {Screen["name"]} */
  name = "play";
  #replies = new Errand();

  get computerToMove() {
    const { game } = this;
    return game.inPlay && game.isComputersTurn(game.head) && !game.head.facts?.outcome;
  }

  /** @returns {string | null} */
  get obstacle() {
    if (!this.game.inPlay) return "The game is over. To try other moves, go to Study.";
    if (!this.atHead) return "This is an earlier position. Go back to the game to move.";
    return this.computerToMove ? "Wait for the computer's move." : null;
  }

  get #midJump() {
    return this.canMove && this.trail.path.length > 1;
  }

  /** The position before the player's last move. */
  get #undoTarget() {
    const { game } = this;
    const earlier = game.inPlay ? game.head.ancestry.slice(game.header.given, -1) : [];
    return earlier.findLast((node) => !game.isComputersTurn(node));
  }

  get canUndo() {
    return this.#midJump || this.#undoTarget !== undefined;
  }

  get canRedo() {
    return this.game.inPlay && this.game.header.undone > 0;
  }

  blankGame() {
    return Game.begin(this.context.settings);
  }

  /** @param {Move} move */
  play(move) {
    this.game.play(move);
    this.commit(this.game.head, { trail: move });
  }

  undo() {
    const [{ game }, target] = [this, this.#undoTarget];
    if (this.#midJump) {
      this.context.announce("Took back the jump.");
      return this.show(NO_TRAIL);
    }
    if (!target) return;
    const taken = game.head.ancestry.slice(target.ancestry.length);
    game.takeBackTo(target);
    this.commit(target, { deed: `Took back ${listed(taken)}.` });
  }

  redo() {
    const { game } = this;
    const undone = game.head.sequel.slice(0, game.header.undone);
    const moves = undone.slice(0, undone[0] && game.isComputersTurn(undone[0]) ? 2 : 1);
    for (const { step } of moves) game.play(step);
    this.commit(game.head, { deed: `Played again ${listed(moves)}.` });
  }

  resign() {
    const { game } = this;
    game.resign(game.againstComputer ? game.header.side : game.head.turn);
    this.commit(game.head, { deed: "Resigned." });
  }

  /** The same players, from the same opening or position. */
  again() {
    this.open(Game.after(this.game.header, this.game.start));
  }

  askForHint() {
    this.show(NO_TRAIL);
    this.tell("Looking for a good move…");
    return attempt(async () => {
      const request = { ...this.node.line, milliseconds: HINT_MS };
      const { line, proved, verdict } = await this.calls.ask("analyze", request, this.moment);
      this.hint = line[0].path;
      this.tell(`Hint: ${this.hint.join(" to ")}.${proved ? ` ${verdict}.` : ""}`);
    }, this.refuse);
  }

  /** The computer thinks only while its game is on the screen. */
  follow() {
    const { head, header } = this.game;
    const due = this.active && head.facts && this.computerToMove;
    const reply = (/** @type {AbortSignal} */ signal) => this.#reply(head, signal);
    this.#replies.follow(due ? [head, header.strength] : null, reply, this.refuse);
  }

  /**
   * @param {Node} head
   * @param {AbortSignal} signal
   * @returns {Promise<Move | null>}
   */
  chooseReply({ line }, signal) {
    return this.calls.ask("reply", { ...line, strength: this.game.header.strength }, signal);
  }

  /**
   * @param {Node} head
   * @param {AbortSignal} signal
   */
  async #reply(head, signal) {
    const seen = this.context.whenStill().then(() => pause(REPLY_PAUSE_MS));
    const [move] = await Promise.all([this.chooseReply(head, signal), seen]);
    // Another tab with the same game may have been quicker.
    this.catchUp();
    signal.throwIfAborted();
    if (!move) return;
    const { game, atHead } = this;
    game.play(move);
    this.commit(atHead ? game.head : this.node, { trail: move, byPlayer: false });
    if (!atHead) await this.whenLoaded(() => this.context.announce(moveInWords(game, game.head)));
  }
}
