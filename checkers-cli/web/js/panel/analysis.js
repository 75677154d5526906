// The engine's opinion of the position that is studied: a bar, a verdict, what the book and the
// tables know, and the best lines.

import { pause } from "../calls/calls.js";
import { Errand } from "../calls/errand.js";
import { byId, onClick, setOptionalText, setPressed, setText, showOnly } from "../dom.js";
import { lineRow, moveChip } from "./lines.js";

/** @import { Line, Opinion, Scored } from "../../api.js" */
/** @import { Session } from "../session.js" */

/** Each look is longer than the last, up to a limit, and builds on it. In milliseconds. */
const LOOKS = { first: 100, growth: 3, longest: 600_000 };
/** Positions that the player only passes through are not searched. */
const SETTLE_MS = 80;
const LINES = 3;

export class Analyst {
  /** @type {Opinion | null} */
  #analysis = null;
  #errand = new Errand();
  #session;
  #tables;

  /**
   * @param {Session} session
   * @param {{stamp: string, canGrow: boolean}} tables
   */
  constructor(session, tables) {
    this.#session = session;
    this.#tables = tables;
    onClick("toggle-analysis", () => session.configure({ analysis: !session.settings.analysis }));
    document.addEventListener("visibilitychange", () => session.onChange());
  }

  /** The best move's path, or none. */
  get best() {
    return this.#analysis?.line[0]?.path ?? [];
  }

  draw() {
    const { study, settings } = this.#session;
    const on = study.active && settings.analysis;
    const wanted = on && !study.loading && !document.hidden;
    this.#errand.follow(
      wanted ? [study.node, this.#tables.stamp] : null,
      (signal) => this.#deepen(study.node.line, signal),
      (reason) => setText("verdict", reason),
    );
    setPressed("toggle-analysis", on);
    const offer = this.#analysis?.advice && this.#tables.canGrow;
    showOnly({ analysis: on, gauge: on, "offer-tables": offer });
    byId("gauge").classList.toggle("dark-on-top", study.bottom === "light");
  }

  /**
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  async #deepen(line, signal) {
    const { calls } = this.#session;
    signal.addEventListener("abort", () => this.#clear());
    const { book, tables } = await calls.about();
    if (tables) this.#list("endgame", (await calls.ask("tables/moves", line, signal)).lines);
    if (book) this.#list("book", (await calls.ask("book", line, signal)).lines);
    await pause(SETTLE_MS);
    for (let time = LOOKS.first; ; time = Math.min(time * LOOKS.growth, LOOKS.longest)) {
      const began = performance.now();
      const request = { ...line, milliseconds: time, lines: LINES };
      const analysis = await calls.ask("analyze", request, signal);
      if (analysis.proved || analysis.depth >= (this.#analysis?.depth ?? 0)) this.#show(analysis);
      // A search that leaves its time unused has nothing more to find.
      if (performance.now() - began < time / 2) return;
    }
  }

  /**
   * @param {string} id
   * @param {Scored[]} lines
   */
  #list(id, lines) {
    const chips = lines.map((line) => moveChip(this.#session.study, line));
    byId(`${id}-moves`).replaceChildren(...chips);
    byId(id).hidden = lines.length === 0;
  }

  /** The bar stays where it is until there is a new analysis. */
  #clear() {
    this.#analysis = null;
    setText("verdict", "Analysing…");
    setText("depth", "");
    setOptionalText("advice", null);
    byId("lines").replaceChildren();
    for (const id of ["book", "endgame"]) this.#list(id, []);
  }

  /** @param {Opinion} analysis */
  #show(analysis) {
    const { verdict, depth, proved, lines, advice, share } = (this.#analysis = analysis);
    setText("verdict", verdict);
    setText("depth", depth && !proved ? `depth ${depth}` : "");
    setOptionalText("advice", advice);
    const list = byId("lines");
    const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
    list.replaceChildren(...lines.map((line) => lineRow(this.#session.study, line)));
    list.children[focused]?.querySelector("button")?.focus({ preventScroll: true });
    const [gauge, percent] = [byId("gauge"), Math.round(100 * share)];
    gauge.style.setProperty("--share", `${percent}%`);
    gauge.setAttribute("aria-valuenow", String(percent));
    gauge.setAttribute("aria-valuetext", verdict);
    this.#session.onChange();
  }
}
