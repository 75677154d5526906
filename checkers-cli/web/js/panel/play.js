// The Play screen's words and buttons.

import { confirmThat } from "../dialogs/dialogs.js";
import { find, onClick, setEnabled, showOnly } from "../dom.js";
import { other } from "../game/game.js";
import { capitalized, moveName, moveNumber, roleOf } from "../words.js";
import { drawStatus, endingShown, mustCapture, whereabouts } from "./status.js";

/** @import { Play } from "../screens/play.js" */
/** @import { Session } from "../session.js" */
/** @import { Status } from "./status.js" */

const HOW_TO_MOVE = "Tap a piece and then a square, or drag it.";

const strength = find("strength", HTMLSelectElement);

/**
 * @param {Play} play
 * @returns {Status}
 */
function statusOf(play) {
  const { game, node, position } = play;
  if (!play.atHead) {
    return { headline: whereabouts(play), detail: `The last move was ${moveName(game.head)}.` };
  }
  const [ended, move] = [endingShown(play), `Move ${moveNumber(node.ply)}`];
  if (ended) return ended;
  if (play.computerToMove) {
    return { headline: "Computer is thinking…", detail: move, tone: "thinking" };
  }
  const mover = roleOf(game.header, position.turn);
  return {
    headline: mover === "You" ? "Your move" : `${mover} to move`,
    detail: mustCapture(play) ?? (game.key ? move : HOW_TO_MOVE),
  };
}

/** @param {Play} play */
async function offerResignation(play) {
  const { againstComputer, head } = play.game;
  const winner = againstComputer ? "The computer" : capitalized(other(head.turn));
  const title = againstComputer ? "Resign?" : `Resign for ${capitalized(head.turn)}?`;
  const { id } = play.game.header;
  const sure = await confirmThat(title, `${winner} will win this game.`, "Resign", "Keep playing");
  if (sure && play.game.header.id === id) play.resign();
}

/** @param {Session} session */
export function listenToPlay(session) {
  const { play, study } = session;
  strength.addEventListener("change", () => {
    const chosen = Number(strength.value);
    play.game.header.strength = chosen;
    session.configure({ strength: chosen });
    play.commit(play.node, { byPlayer: false });
  });
  onClick("undo", () => play.undo());
  onClick("redo", () => play.redo());
  onClick("hint", () => play.askForHint());
  onClick("resign", () => offerResignation(play));
  onClick("play-again", () => play.again());
  onClick("to-head", () => play.goTo(play.game.head));
  onClick("review-game", () => {
    session.studyGame(play.game, play.spot);
    study.showReview(true);
  });
}

/** @param {Play} play */
export function drawPlay(play) {
  const { game, atHead } = play;
  drawStatus(play, () => statusOf(play));
  showOnly({
    strength: game.inPlay && game.againstComputer && atHead,
    "to-head": game.inPlay && !atHead,
    "play-again": !game.inPlay,
    "review-game": !game.inPlay,
  });
  strength.value = String(game.header.strength);
  setEnabled("undo", play.canUndo);
  setEnabled("redo", play.canRedo);
  setEnabled("hint", play.canMove);
  setEnabled("resign", game.inPlay);
}
