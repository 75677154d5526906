// What the page says about the game, to the eye and to a screen reader.

import { endOf } from "../board/entry.js";
import { pieceAt } from "../board/pieces.js";
import { byId, setOptionalText, setText } from "../dom.js";
import { other } from "../game/game.js";
import { capitalized, counted, joined, moveNumber, nameOf, resultInWords } from "../words.js";

/** @import { Game } from "../game/game.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Outcome } from "../types.js" */

const AWAY = "The engine is not answering. Your game is kept.";
const AT_RISK = "This browser is not saving. Make room in My games.";

/**
 * @param {Pick<Game, "againstComputer" | "header">} players
 * @param {Outcome} outcome
 */
function ending(players, { winner, reason }) {
  if (!winner) {
    return reason === "repetition"
      ? ["Draw by repetition", "The same position came up three times."]
      : ["Draw by the forty-move rule", "40 moves each with no capture and no man moved."];
  }
  const [victor, loser] = [nameOf(players, winner), nameOf(players, other(winner))];
  const headline = victor === "You" ? "You win!" : `${victor} wins`;
  if (reason === "resignation") return [headline, `${loser} resigned.`];
  const lack = reason === "no-pieces" ? "no pieces left" : "no move left";
  return [headline, `${loser} ${loser === "You" ? "have" : "has"} ${lack}.`];
}

/** @param {Session} session */
function prompt({ position, trail }) {
  if (trail.path.length > 1) return "Keep jumping: the capture must be finished.";
  return trail.path.length === 1 && position.legal.length > 0 ? "Choose a marked square." : null;
}

/** @param {Session} session */
function inPlay(session) {
  const { game, node, position, waiting } = session;
  const progress = joined(`Move ${moveNumber(node.ply)}`, position.opening);
  if (waiting) return ["Computer is thinking…", progress];
  const mover = nameOf(game, position.turn);
  const headline = mover === "You" ? "Your move" : `${mover} to move`;
  if (position.legal[0]?.captured.length) {
    return [headline, "You must capture. Use a marked piece."];
  }
  const begun = node.ancestry.length > (game.isComputersTurn(game.root) ? 2 : 1);
  return [headline, begun ? progress : "Tap a piece and then a marked square, or drag it there."];
}

/** @param {Session} session */
function whereabouts({ node, game }) {
  if (!node.parent) return "Starting position";
  const move = moveNumber(node.ply - 1);
  if (!game.hasPlayed(node)) return `Variation, move ${move}`;
  return node.step.path ? `Move ${move} of ${moveNumber(game.head.ply - 1)}` : "A new position";
}

/** @param {Session} session */
function inStudy(session) {
  const { game, position, view } = session;
  const { source, result } = game.header;
  if (position.outcome) return ending({ ...game, againstComputer: false }, position.outcome);
  if (view.concealed) return [`${capitalized(position.turn)} to move`, source?.about ?? ""];
  const about = source
    ? joined(source.about, resultInWords(result), position.opening)
    : "Move either side to try a variation. Your game is kept.";
  return [whereabouts(session), about];
}

/**
 * A headline and a line of detail.
 * @param {Session} session
 * @returns {string[]}
 */
function statusOf(session) {
  const { game, atHead } = session;
  if (!atHead || !game.own) return inStudy(session);
  return game.outcome ? ending(game, game.outcome) : inPlay(session);
}

/**
 * The move that led to the position on the board, or the hops of the one being made.
 * @param {Session} session
 */
function announcement({ game, shown, position, trail }) {
  if (trail.path.length > 1) {
    return `Jumped ${trail.path.join(" to ")}, over ${trail.captured.join(" and ")}.`;
  }
  const [{ move }, before] = [position, shown.parent?.facts];
  if (!move || !before) return "";
  const crowned = pieceAt(position, endOf(move))?.king && !pieceAt(before, move.path[0])?.king;
  const mover = game.hasPlayed(shown) ? nameOf(game, before.turn) : capitalized(before.turn);
  return [
    `${mover} moved ${move.path.join(" to ")}`,
    move.captured.length > 0 ? `, capturing ${counted(move.captured.length, "piece")}` : "",
    crowned ? ", and made a king." : ".",
  ].join("");
}

/** @param {Session} session */
export function drawStatus(session) {
  const { notice, game, atHead, position, calls, library, loading } = session;
  const { classList } = byId("status");
  const nearDraw = session.playing ? position.warning : null;
  const warning = calls.away ? AWAY : library.atRisk ? AT_RISK : nearDraw;
  setOptionalText("warning", warning);
  classList.toggle("refused", notice?.refused ?? false);
  // The status has a fixed height, so a warning takes the place of a detail that can wait.
  byId("detail").hidden = Boolean(warning) && !notice;
  if (notice) setText("detail", notice.text);
  // While the rules are being asked, the old words are better than a flicker of wrong ones.
  if (loading) return;
  const [headline, detail] = statusOf(session);
  setText("headline", headline);
  setText("detail", notice?.text ?? prompt(session) ?? detail);
  // Picking up a piece is no reason to hear the last move again.
  if (session.trail.path.length !== 1) setText("announcer", session.deed || announcement(session));
  classList.toggle("over", atHead && game.own && game.outcome !== null);
  classList.toggle("thinking", session.waiting);
}
