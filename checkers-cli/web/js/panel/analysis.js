// The engine's opinion of the position on the board: a bar, a verdict, the book's moves and the
// best lines.

import { bottomSide } from "../board/geometry.js";
import { attempt, pause } from "../calls/calls.js";
import { byId, make, onClick, setOptionalText, setPressed, setText } from "../dom.js";
import { counted } from "../words.js";
import { drawBook } from "./book.js";
import { lineButtons } from "./lines.js";

/** @import { Session } from "../game/session.js" */
/** @import { Node } from "../game/tree.js" */
/** @import { Analysis } from "../types.js" */

/** A quick look, and then longer ones. */
const LOOKS_MS = [100, 600, 3000];
/** Positions that the player only passes through are not searched. */
const SETTLE_MS = 80;
const LINES = 3;

export class Analyst {
  /** @type {Analysis | null} */
  #analysis = null;
  /** @type {{node?: Node, stamp?: string}} */
  #subject = {};
  #work = new AbortController();
  #session;
  #tables;

  /**
   * @param {Session} session
   * @param {{stamp: string}} tables
   */
  constructor(session, tables) {
    this.#session = session;
    this.#tables = tables;
    onClick("toggle-analysis", () => {
      session.configure({ analysis: !this.active });
      session.look({ concealed: false });
    });
  }

  /** It would give a problem's answer away. */
  get active() {
    return this.#session.settings.analysis && !this.#session.view.concealed;
  }

  /** The best move's path, or none. */
  get best() {
    return this.#analysis?.lines[0]?.moves[0].path ?? [];
  }

  draw() {
    this.#follow();
    setPressed("toggle-analysis", this.active);
    byId("analysis").hidden = byId("gauge").hidden = !this.active;
    byId("gauge").classList.toggle("dark-on-top", bottomSide(this.#session) === "light");
  }

  /** Starts afresh when the position or the tables change, but lets the computer think in peace. */
  #follow() {
    const { loading, waiting, shown, calls } = this.#session;
    const node = this.active && !loading && !waiting ? shown : undefined;
    const { stamp } = this.#tables;
    if (node === this.#subject.node && stamp === this.#subject.stamp) return;
    this.#subject = { node, stamp };
    this.#work.abort();
    this.#work = new AbortController();
    this.#show(null);
    drawBook(this.#session, []);
    if (!node) return;
    const { signal } = this.#work;
    const deepen = async () => {
      drawBook(this.#session, (await calls.book(node.line, signal)).lines);
      await pause(SETTLE_MS);
      for (const milliseconds of LOOKS_MS) {
        this.#show(await calls.analyze(node.line, { milliseconds, lines: LINES }, signal));
        this.#session.onChange();
      }
    };
    void attempt(deepen, (reason) => setText("verdict", reason));
  }

  /** @param {Analysis | null} analysis The bar stays where it is until there is a new one. */
  #show(analysis) {
    const session = this.#session;
    this.#analysis = analysis;
    setText("verdict", analysis?.verdict ?? "Analysing…");
    setText(
      "depth",
      analysis?.depth && !analysis.proved ? `${counted(analysis.depth, "move")} deep` : "",
    );
    const rows = (analysis?.lines ?? []).map(({ score, moves }) =>
      make("li", {}, make("b", {}, score), ...lineButtons(session, session.shown, moves)),
    );
    byId("lines").replaceChildren(...rows);
    if (!analysis) return;
    setOptionalText("advice", analysis.advice);
    const share = Math.round(100 * analysis.share);
    const gauge = byId("gauge");
    gauge.style.setProperty("--share", `${share}%`);
    gauge.setAttribute("aria-valuenow", String(share));
    gauge.setAttribute("aria-valuetext", analysis.verdict);
  }
}
