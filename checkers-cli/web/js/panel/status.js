// What the page says about the game, to the eye and to a screen reader. Each screen has its words.

import { byId, setOptionalText, setText } from "../dom.js";
import { other } from "../game/game.js";
import { capitalized, moveNumber, roleOf } from "../words.js";

/** @import { Outcome, Side } from "../../api.js" */
/** @import { AnyScreen, Session } from "../session.js" */
/** @import { Header } from "../types.js" */

/**
 * @typedef {object} Status
 * @property {string} headline
 * @property {string} [detail]
 * @property {"thinking" | "good" | "bad" | "over"} [tone]
 */

const AWAY = "The engine is not answering. Your game is kept.";
const AT_RISK = "This browser is not saving. Make room in My games.";

/**
 * Said once, even if it is the same as the last thing.
 * @param {string} text
 */
export const announce = (text) => byId("announcer").replaceChildren(text);

/**
 * @param {Outcome | {winner: Side, reason: "resignation"}} outcome
 * @param {Header} [header] It names the sides.
 * @returns {Status}
 */
export function ending({ winner, reason }, header) {
  /** @type {(headline: string, detail: string) => Status} */
  const over = (headline, detail) => ({ headline, detail, tone: "over" });
  if (!winner) {
    return reason === "repetition"
      ? over("Draw by repetition", "The same position came up three times.")
      : over("Draw by the forty-move rule", "40 moves each with no capture and no man moved.");
  }
  const [victor, loser] = [winner, other(winner)].map((side) =>
    header ? roleOf(header, side) : capitalized(side),
  );
  const headline = victor === "You" ? "You win!" : `${victor} wins`;
  if (reason === "resignation") return over(headline, `${loser} resigned.`);
  const lack = reason === "no-pieces" ? "no pieces left" : "no move left";
  return over(headline, `${loser} ${loser === "You" ? "have" : "has"} ${lack}.`);
}

/**
 * How the game ended, if it did so in the position shown.
 * @param {AnyScreen} screen
 */
export function endingShown({ game: { header }, atHead, position }) {
  const { resigned } = header;
  if (atHead && resigned) return ending({ winner: other(resigned), reason: "resignation" }, header);
  return position.outcome && ending(position.outcome, atHead ? header : undefined);
}

/** @param {AnyScreen} screen */
export function whereabouts({ node, game }) {
  if (!node.parent) return "Starting position";
  const move = moveNumber(node.ply - 1);
  if (!game.hasPlayed(node)) return `Variation, move ${move}`;
  return node.step.path ? `Move ${move} of ${moveNumber(game.head.ply - 1)}` : "A new position";
}

/** @param {AnyScreen} screen */
export const mustCapture = ({ position }) =>
  position.legal[0]?.captured.length ? "You must capture. Use a marked piece." : undefined;

/**
 * @param {AnyScreen} screen
 * @param {() => Status} statusOf
 */
export function drawStatus({ notice, loading, trail, shown }, statusOf) {
  // While the rules are being asked about a move, the old words are better than a flicker.
  const status = !shown.facts ? { headline: "Setting up…" } : loading ? null : statusOf();
  const jumping = trail.path.length > 1 ? "Keep jumping: the capture must be finished." : null;
  byId("status").classList.toggle("refused", notice?.refused ?? false);
  if (notice) setText("detail", notice.text);
  if (!status) return;
  setText("headline", status.headline);
  setText("detail", notice?.text ?? jumping ?? status.detail ?? "");
  byId("status").dataset.tone = status.tone ?? "";
}

/** @param {Session} session */
export function drawWarnings({ screen, calls, library }) {
  const { game, atHead, position } = screen;
  const nearDraw = atHead && game.header.result !== "*" ? null : position.warning;
  const warnings = [calls.away && AWAY, library.atRisk && AT_RISK, nearDraw];
  setOptionalText("warning", warnings.filter(Boolean).join("\n"));
}

export function drawUnsupported() {
  setText("headline", "This browser cannot run the engine");
  setOptionalText(
    "warning",
    "It needs WebAssembly with SIMD, as in Chrome 91, Firefox 89, Safari 16.4 and later. " +
      "If yours is newer, WebAssembly may be switched off. Your games are kept.",
  );
  document.body.classList.add("unsupported");
}
