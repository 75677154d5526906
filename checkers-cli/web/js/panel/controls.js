// The buttons beside the board. They keep their places, whatever the game does.

import { askForHint } from "../board/moving.js";
import { confirmThat } from "../dialogs/dialogs.js";
import { byId, find, onClick, setEnabled, setPressed } from "../dom.js";
import { other } from "../game/game.js";
import { playAgain, playFromHere } from "../game/starts.js";
import { canRedo, canUndo, redo, undo } from "../game/undo.js";
import { nameOf } from "../words.js";

/** @import { Session } from "../game/session.js" */

const strength = find("strength", HTMLSelectElement);

/** @param {Session} session */
async function offerResignation(session) {
  const { game } = session;
  const side = game.againstComputer ? game.header.side : game.head.turn;
  const winner = game.againstComputer ? "The computer" : nameOf(game, other(side));
  const title = game.againstComputer ? "Resign?" : `Resign for ${nameOf(game, side)}?`;
  if (!(await confirmThat(title, `${winner} will win this game.`, "Resign", "Keep playing")))
    return;
  if (game !== session.game || !game.inPlay) return;
  game.header.resigned = side;
  session.commit(game.head, { deed: "Resigned." });
}

/**
 * A button that disappears once it is pressed hands its focus to the board.
 * @param {string} id
 * @param {() => void} action
 */
function onOffer(id, action) {
  onClick(id, () => {
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    const square = document.querySelector("#squares [tabindex='0']");
    action();
    if (byKeyboard && square instanceof HTMLElement) square.focus();
  });
}

/** @param {Session} session */
export function listenToControls(session) {
  strength.addEventListener("change", () => {
    session.game.header.strength = Number(strength.value);
    session.configure({ strength: Number(strength.value) });
    session.commit();
  });
  onClick("resign", () => offerResignation(session));
  onOffer("play-again", () => playAgain(session));
  onOffer("play-on", () => playFromHere(session));
  onOffer("come-back", () => {
    const { game, node } = session;
    session.goTo(game.own ? game.head : node.ancestry.findLast((each) => game.hasPlayed(each)));
  });
  onOffer("reveal", () => session.look({ concealed: false }));
  onClick("undo", () => undo(session));
  onClick("redo", () => redo(session));
  onClick("hint", () => askForHint(session));
  onClick("flip", () => session.look({ flipped: !session.view.flipped }));
  onClick("numbers", () => session.configure({ numbers: !session.settings.numbers }));
}

/** @param {Session} session */
function drawOffers({ game, node, playing, atHead, position, view }) {
  const over = atHead && game.own && !playing;
  const offers = {
    strength: playing && game.againstComputer,
    resign: playing,
    "play-again": over,
    reveal: view.concealed,
    "come-back": game.own ? !atHead : !game.hasPlayed(node) && !view.concealed,
    "play-on": !playing && !over,
  };
  for (const [id, offered] of Object.entries(offers)) byId(id).hidden = !offered;
  setEnabled("play-on", position.outcome === null && position.legal.length > 0);
}

/** @param {Session} session */
export function drawControls(session) {
  if (!session.loading) drawOffers(session);
  strength.value = String(session.game.header.strength);
  setEnabled("undo", canUndo(session));
  setEnabled("redo", canRedo(session));
  setEnabled("hint", session.canMove);
  setPressed("numbers", session.settings.numbers);
}
