// The Practise screen's words and buttons.

import { pageAfter, turnPage } from "../dialogs/open.js";
import { onClick, setEnabled, setText, showOnly } from "../dom.js";
import { other } from "../game/game.js";
import { capitalized, moveName } from "../words.js";
import { drawStatus, ending, mustCapture, whereabouts } from "./status.js";

/** @import { Practise } from "../screens/practise.js" */
/** @import { Session } from "../session.js" */
/** @import { Status } from "./status.js" */

/**
 * @param {Practise} practise
 * @returns {Status}
 */
function beforeStart({ exercises, exercise, study }) {
  if (exercise) return { headline: "Looking at the position…", tone: "thinking" };
  if (!exercises) {
    const detail = `${Math.floor(100 * study.progress)}% of the game`;
    return { headline: "Looking for mistakes…", detail, tone: "thinking" };
  }
  if (study.game.head === study.game.root) {
    const detail = "Play a game, and practise your mistakes here. Or open a file of problems.";
    return { headline: "Nothing to practise yet", detail };
  }
  const whose = study.game.againstComputer ? "your moves" : "the moves";
  return { headline: "No mistake to practise", detail: `None of ${whose} changed the result.` };
}

/**
 * @param {Practise} practise
 * @returns {Status}
 */
function task(practise) {
  const { game, goal, exercise } = practise;
  const headline = `${capitalized(game.header.side)} to move and ${goal}`;
  const mistake = exercise?.mistake;
  if (mistake) return { headline, detail: `The game went ${moveName(mistake)}. Find better.` };
  return { headline, detail: mustCapture(practise) ?? `Any move that keeps the ${goal} is right.` };
}

/**
 * What the engine made of the player's last move.
 * @param {Practise} practise
 * @returns {Status | undefined}
 */
function verdict({ ruling, goal, game }) {
  const proviso = ruling?.certain ? "" : ", as far as the engine can see";
  const answer = `${capitalized(other(game.header.side))} answers ${ruling?.reply?.text}.`;
  switch (ruling?.verdict) {
    case "kept":
      return { headline: "Right", detail: `That keeps the ${goal}${proviso}.`, tone: "good" };
    case "unclear":
      return { headline: "Go on", detail: `The engine sees nothing better, and no ${goal} yet.` };
    case "lost":
      return { headline: `That throws away the ${goal}`, detail: answer, tone: "bad" };
    case "gone":
      return { headline: `The ${goal} has gone`, detail: "No move keeps it now.", tone: "bad" };
  }
}

/**
 * @param {Practise} practise
 * @returns {Status}
 */
function statusOf(practise) {
  const { goal, game, position, solved } = practise;
  if (!goal) return beforeStart(practise);
  if (!practise.atHead) return { headline: whereabouts(practise) };
  if (position.outcome) {
    const { detail } = ending(position.outcome, game.header);
    if (solved) return { headline: "Solved!", detail, tone: "good" };
    return { headline: `The ${goal} has gone`, detail, tone: "bad" };
  }
  const thinking = practise.computerToMove && !practise.ruling;
  if (thinking) return { headline: "Computer is thinking…", tone: "thinking" };
  return verdict(practise) ?? task(practise);
}

/**
 * @param {Practise} practise
 * @param {number} offset
 */
const hasExercise = ({ exercises, course }, offset) => Boolean(exercises?.[course.index + offset]);

/** @param {Session} session */
export function listenToPractise(session) {
  const { practise } = session;
  /** @param {number} offset */
  const turn = (offset) =>
    practise.begin({ ...practise.course, index: practise.course.index + offset });
  for (const id of ["take-back", "try-again"]) onClick(id, () => practise.undo());
  onClick("restart", () => practise.restart());
  onClick("show-answer", () => practise.showAnswer());
  onClick("previous-exercise", () => turn(-1));
  onClick("next-exercise", () => turn(1));
  onClick("go-on", () => (hasExercise(practise, 1) ? turn(1) : turnPage(session, 1)));
}

/** @param {Session} session */
export function drawPractise(session) {
  const { practise } = session;
  const { exercises, exercise, course, goal, solved, wrong, ruling } = practise;
  const [failed, found] = [wrong || solved === false, solved || ruling?.verdict === "kept"];
  drawStatus(practise, () => statusOf(practise));
  showOnly({
    "try-again": failed,
    "go-on": found && !failed && (hasExercise(practise, 1) || pageAfter(session, 1)),
    "open-problems": exercises && !exercise,
    exercises: exercise && (exercise.mistake || exercises?.[1]),
  });
  const noun = exercise?.mistake ? "Mistake" : "Position";
  setText("exercise-number", `${noun} ${course.index + 1} of ${exercises?.length}`);
  setEnabled("previous-exercise", hasExercise(practise, -1));
  setEnabled("next-exercise", hasExercise(practise, 1));
  for (const id of ["take-back", "restart"]) setEnabled(id, practise.canUndo);
  setEnabled("show-answer", goal !== null && solved === null && !practise.computerToMove);
}
