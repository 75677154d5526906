// The position editor: a small board and a FEN, each of which follows the other.

import { SIZE, squareOf } from "../board/geometry.js";
import { pieceAt } from "../board/pieces.js";
import { Refusal } from "../calls/calls.js";
import { byId, choice, find, make, makeButton, onClick, setText, sprite } from "../dom.js";
import { Game } from "../game/game.js";
import { squareName } from "../words.js";
import { dialog, tasksOf } from "./dialogs.js";

/** @import { Session } from "../session.js" */
/** @import { Setup, Side } from "../../api.js" */

const EMPTY = ".".repeat(32);
const USUAL = "B:W21-32:B1-12";

const form = find("editor-form", HTMLFormElement);
const fen = find("editor-fen", HTMLInputElement);
const run = tasksOf("editor");

/** As in a `Setup`. */
let board = EMPTY;
/** @type {Map<number, HTMLElement>} */
const buttons = new Map();

function drawPieces() {
  for (const [square, button] of buttons) {
    const piece = pieceAt({ board }, square);
    button.setAttribute("aria-label", squareName(square, piece));
    button.classList.toggle("king", piece?.king ?? false);
    button.replaceChildren(piece ? sprite("", piece.side, "crown") : "");
  }
}

/** @param {Pick<Setup, "board" | "turn">} position */
function show(position) {
  board = position.board;
  choice(form, "turn").value = position.turn;
  drawPieces();
}

/** The board as a FEN. Whether it is a position is for the rules to say. */
function written() {
  /** @type {(side: Side) => string[]} */
  const squares = (side) =>
    Array.from(board, (_, i) => i + 1).flatMap((square) => {
      const piece = pieceAt({ board }, square);
      return piece?.side === side ? [`${piece.king ? "K" : ""}${square}`] : [];
    });
  const turn = choice(form, "turn").value === "dark" ? "B" : "W";
  return `${turn}:W${squares("light")}:B${squares("dark")}`;
}

/**
 * Shows what the rules make of the FEN, such as a crown for a man on its last row.
 * @param {Session} session
 * @param {boolean} rewrite Whether to tidy the FEN, which would be in the way of typing.
 */
function follow({ calls }, rewrite) {
  return run(async (signal) => {
    const position = await calls.ask("setup", { fen: fen.value }, signal);
    show(position);
    if (rewrite) fen.value = position.fen;
  });
}

/**
 * @param {Session} session
 * @param {string} pieces
 */
function arrange(session, pieces) {
  board = pieces;
  drawPieces();
  fen.value = written();
  return follow(session, true);
}

/**
 * Puts the chosen piece on a square, or takes it off if it is there already.
 * @param {Session} session
 * @param {number} square
 */
function put(session, square) {
  const chosen = choice(form, "piece").value;
  const letter = board[square - 1] === chosen ? "." : chosen;
  return arrange(session, board.slice(0, square - 1) + letter + board.slice(square));
}

/** @param {Session} session */
function open(session) {
  const { bottom, position } = session.screen;
  const cells = Array.from({ length: SIZE * SIZE }, (_, i) => {
    const square = squareOf({ x: i % SIZE, y: Math.floor(i / SIZE) }, bottom);
    if (!square) return make("span", {});
    const button = makeButton({ "data-number": String(square) }, () => put(session, square));
    buttons.set(square, button);
    return button;
  });
  byId("editor-board").replaceChildren(...cells);
  show({ ...position, board: position.board || EMPTY });
  fen.value = position.fen;
  setText("editor-error", "");
  dialog("editor").showModal();
}

/** @param {Session} session */
export function offerEditor(session) {
  for (const id of ["set-up", "menu-set-up"]) onClick(id, () => open(session));
  onClick("editor-clear", () => arrange(session, EMPTY));
  onClick("editor-reset", () => {
    fen.value = USUAL;
    return follow(session, true);
  });
  fen.addEventListener("focus", () => fen.select());
  fen.addEventListener("input", () => follow(session, false));
  byId("editor-turn").addEventListener("change", () => arrange(session, board));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void run(async (signal) => {
      const position = await session.calls.ask("setup", { fen: fen.value }, signal);
      if (position.fault) throw new Refusal(position.fault);
      dialog("editor").close();
      const study = Game.study(position.fen);
      session.library.keep(study);
      session.studyGame(study);
    });
  });
}
