// Practise: the player must keep a position's result against the engine's best defence.
//
// It is played in a game of its own, which is never stored, so the one under study cannot change.

import { NO_TRAIL } from "../board/entry.js";
import { attempt } from "../calls/calls.js";
import { Errand } from "../calls/errand.js";
import { exercisesOf } from "../game/exercises.js";
import { Game } from "../game/game.js";
import { Play } from "./play.js";

/** @import { Goal, Ruling } from "../../api.js" */
/** @import { Exercise } from "../game/exercises.js" */
/** @import { Node } from "../game/tree.js" */
/** @import { Course } from "../types.js" */
/** @import { Context } from "./screen.js" */
/** @import { Study } from "./study.js" */

const ANSWER_MS = 1500;
/** As much of an answer as is told, in plies. */
const ANSWER_PLIES = 7;

export class Practise extends Play {
  /** @type {Play["name"]} */
  name = "practise";
  /** @type {Course} */
  course = { from: null, index: 0 };
  /**
   * Unknown until the game has been reviewed.
   * @type {Exercise[] | null}
   */
  exercises = null;
  /**
   * Unknown until the engine has looked at the position.
   * @type {Goal | null}
   */
  goal = null;
  /** @type {WeakMap<Node, Ruling>} */
  #rulings = new WeakMap();
  #preparation = new Errand();

  /**
   * @param {Context} context
   * @param {Study} study It has the game whose exercises these are.
   */
  constructor(context, study) {
    super(context);
    this.study = study;
  }

  get exercise() {
    return this.exercises?.[this.course.index];
  }

  get line() {
    return super.line.slice(this.game.header.given);
  }

  /** What the engine said of the player's last move, unless it is still thinking about it. */
  get ruling() {
    const [before, head] = [this.line.at(-2), this.game.head];
    return this.#rulings.get(this.game.isComputersTurn(head) || !before ? head : before);
  }

  get wrong() {
    return this.ruling?.verdict === "lost" || this.ruling?.verdict === "gone";
  }

  /** Null until the game has ended. */
  get solved() {
    const { head, header } = this.game;
    const outcome = this.goal && head.facts?.outcome;
    if (!outcome) return null;
    return outcome.winner ? outcome.winner === header.side : this.goal === "draw";
  }

  get computerToMove() {
    return this.goal !== null && super.computerToMove && !this.wrong;
  }

  get obstacle() {
    if (!this.goal) return "There is nothing to move yet.";
    if (this.solved !== null) return "This exercise is over.";
    return this.wrong ? "Take that move back, and try again." : super.obstacle;
  }

  /** A wrong move is shown its refutation. */
  get arrow() {
    return this.wrong && this.atHead ? (this.ruling?.reply?.path ?? []) : this.hint;
  }

  /** @param {Course} course */
  begin(course) {
    this.course = course;
    this.exercises = this.goal = null;
    this.#setUp(this.study.node);
  }

  restart() {
    this.game.takeBackTo(this.game.start);
    this.commit(this.game.head, { deed: "Back at the start." });
  }

  /** From the line that the file or the review gives, as long as play has kept to it. */
  showAnswer() {
    if (this.wrong) this.undo();
    this.goTo(this.game.head);
    this.show(NO_TRAIL);
    this.tell("Looking for the answer…");
    return attempt(async () => {
      const [{ node, moment }, known] = [this, this.#restOfSolution()];
      const request = { ...node.line, milliseconds: ANSWER_MS };
      const moves = known?.[0] ? known : (await this.calls.ask("analyze", request, moment)).line;
      const texts = moves.slice(0, ANSWER_PLIES).map(({ text }) => text);
      this.hint = moves[0].path ?? [];
      this.tell(`The answer: ${texts.join(" ")}${moves.length > ANSWER_PLIES ? " …" : "."}`);
    }, this.refuse);
  }

  /** An exercise has no result, so that its last move can be taken back like any other. */
  conclude() {
    return false;
  }

  keep() {}

  follow() {
    const prepare = (/** @type {AbortSignal} */ signal) => this.#prepare(signal);
    this.#preparation.follow(this.active ? [this.course] : null, prepare, this.refuse);
    super.follow();
  }

  /**
   * @param {Node} head
   * @param {AbortSignal} signal
   */
  async chooseReply(head, signal) {
    const request = { ...head.line, goal: this.goal ?? "draw" };
    const ruling = await this.calls.ask("attempt", request, signal);
    // The defence may have the first move, and then there is none of the player's to judge.
    if (head === this.game.start) return ruling.reply;
    // The file and the review have looked further than the engine can while the player waits.
    const [, first, second] = this.line;
    const repeated = !second && this.exercise?.mistake?.isMove(first.step);
    if (!ruling.certain && repeated) ruling.verdict = "lost";
    else if (!ruling.certain && this.#restOfSolution()) ruling.verdict = "kept";
    this.#rulings.set(head, ruling);
    this.context.changed();
    return this.wrong ? null : ruling.reply;
  }

  /** Null once play has left the solution. */
  #restOfSolution() {
    const [moves, solution] = [this.line.slice(1), this.exercise?.solution ?? []];
    const kept = moves.every((node, i) => solution[i] && node.isMove(solution[i]));
    return kept ? solution.slice(moves.length) : null;
  }

  /** @param {Node} from */
  #setUp(from) {
    this.open(Game.after({ opponent: "computer", side: from.turn, strength: 0 }, from));
  }

  /** @param {AbortSignal} signal */
  async #prepare(signal) {
    const { study, course } = this;
    if (!course.from && !study.game.isProblem) await study.review(signal);
    signal.throwIfAborted();
    const position = course.from && { from: study.game.root.at(course.from), solution: [] };
    this.exercises = position ? [position] : exercisesOf(study.game);
    if (!this.exercise) return this.context.changed();
    const { from, claim = null, goal } = this.exercise;
    this.#setUp(from);
    const task = goal
      ? { goal, side: from.turn }
      : await this.calls.ask("exercise", { ...from.line, claim }, signal);
    this.game.header.side = task.side;
    this.goal = task.goal;
    this.show(NO_TRAIL);
  }
}
