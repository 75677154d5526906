// The engine's opinion of the position on the board: a bar, a verdict and the best line.

import { byId, make, onClick, setOptionalText, setText } from "./dom.js";
import { bottomSide } from "./geometry.js";
import { attempt } from "./server.js";
import { counted, moveNumber } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Analysis } from "./types.js" */

/** A quick look, and then longer ones. */
const LOOKS_MS = [100, 600, 3000];
/** The lead, in men, that fills about three quarters of the bar. */
const CLEAR_LEAD = 1;

export class Analyst {
  /** @type {Analysis | null} */
  #analysis = null;
  #subject = "";
  #work = new AbortController();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    onClick("toggle-analysis", () => session.configure({ analysis: !session.saved.analysis }));
  }

  /** The best move's path, or none. */
  get best() {
    return this.#analysis?.line[0]?.path ?? [];
  }

  draw() {
    const { saved } = this.#session;
    this.#follow();
    byId("toggle-analysis").setAttribute("aria-pressed", String(saved.analysis));
    byId("analysis").hidden = byId("gauge").hidden = !saved.analysis;
    byId("gauge").classList.toggle("dark-on-top", bottomSide(this.#session) === "light");
  }

  /** Starts afresh whenever the position changes, but leaves the computer to think in peace. */
  #follow() {
    const { saved, loading, thinking, atLatest, line, server } = this.#session;
    const wanted = saved.analysis && !loading && !(thinking && atLatest);
    const subject = wanted ? JSON.stringify(line) : "";
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#work.abort();
    this.#work = new AbortController();
    this.#show(null);
    if (!wanted) return;
    const { signal } = this.#work;
    const deepen = async () => {
      for (const milliseconds of LOOKS_MS) {
        this.#show(await server.analyze(line, milliseconds, signal));
        this.#session.onChange();
      }
    };
    void attempt(deepen, (reason) => setText("verdict", reason));
  }

  /** @param {Analysis | null} analysis The bar stays where it is until there is a new one. */
  #show(analysis) {
    this.#analysis = analysis;
    setText("verdict", analysis?.verdict ?? "Analysing…");
    setText(
      "depth",
      analysis?.depth && !analysis.proved ? `${counted(analysis.depth, "move")} deep` : "",
    );
    byId("best-line").replaceChildren(...this.#numbered(analysis?.line ?? []));
    if (!analysis) return;
    setOptionalText("advice", analysis.advice);
    const share = Math.round(100 / (1 + Math.exp(-analysis.lead / CLEAR_LEAD)));
    const gauge = byId("gauge");
    gauge.style.setProperty("--share", `${share}%`);
    gauge.setAttribute("aria-valuenow", String(share));
    gauge.setAttribute("aria-valuetext", analysis.verdict);
  }

  /** @param {Analysis["line"]} line */
  #numbered(line) {
    const { cursor, position } = this.#session;
    return line.flatMap(({ text }, i) => {
      const number = moveNumber(this.#session, cursor + i);
      const byDark = (position.turn === "dark") === (i % 2 === 0);
      const label = byDark ? `${number}. ` : i === 0 ? `${number}… ` : "";
      return [make("span", {}, label, make("b", {}, text)), " "];
    });
  }
}
