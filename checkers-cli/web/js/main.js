// Joins the session to the page: input changes the session, and every change redraws the page.

import { listenToKeyboard } from "./board/keyboard.js";
import { PieceLayer } from "./board/motion.js";
import { piecesOf } from "./board/pieces.js";
import { drawPlayers } from "./board/players.js";
import { listenToPointer } from "./board/pointer.js";
import { drawArrow, drawSquares } from "./board/squares.js";
import { Calls } from "./calls/calls.js";
import { askServer } from "./calls/http.js";
import { askWorker, canRunEngine } from "./calls/workers.js";
import { offerEditor } from "./dialogs/editor.js";
import { listenToMenu } from "./dialogs/menu.js";
import { offerMoveEditing } from "./dialogs/move.js";
import { MyGames } from "./dialogs/my-games.js";
import { offerNames } from "./dialogs/names.js";
import { listLevels, offerNewGame } from "./dialogs/new-game.js";
import { offerOpening } from "./dialogs/open.js";
import { followLink, offerSharing } from "./dialogs/share.js";
import { keepingFocus } from "./dom.js";
import { drawAbout, listenToAbout } from "./panel/about.js";
import { Analyst } from "./panel/analysis.js";
import { History } from "./panel/history.js";
import { drawNotes, listenToNotes } from "./panel/notes.js";
import { drawPlay, listenToPlay } from "./panel/play.js";
import { drawPractise, listenToPractise } from "./panel/practise.js";
import { drawReview, listenToReview } from "./panel/review.js";
import { announce, drawUnsupported, drawWarnings } from "./panel/status.js";
import { drawSteps, listenToSteps } from "./panel/stepping.js";
import { drawStudy, listenToStudy } from "./panel/study.js";
import { TableKeeper } from "./panel/tables.js";
import { drawTabs, listenToTabs } from "./panel/tabs.js";
import { ignoreSecondTaps } from "./second-taps.js";
import { Session } from "./session.js";
import { Library } from "./store/library.js";
import { migrate } from "./store/version1.js";

const isStatic = document.documentElement.dataset.engine === "worker";
const calls = new Calls(isStatic ? askWorker : askServer);
const library = new Library();
const layer = new PieceLayer();
const session = new Session(calls, library, { announce, whenStill: () => layer.whenStill() });
const tables = new TableKeeper(session);
const analyst = new Analyst(session, tables);
const history = new History(session);
const myGames = new MyGames(session);

function draw() {
  const { screen, play, study, practise, settings } = session;
  const pieces = piecesOf(screen);
  drawTabs(session);
  drawSquares(screen, pieces, settings.numbers);
  layer.draw(screen, pieces);
  drawPlayers(screen);
  drawWarnings(session);
  drawAbout(session);
  drawSteps(screen);
  if (play.active) drawPlay(play);
  if (practise.active) drawPractise(session);
  if (study.active) for (const part of [drawStudy, drawNotes, drawReview]) part(study);
  for (const part of [analyst, history, myGames]) part.draw();
  drawArrow(study.active ? analyst.best : screen.arrow, screen.bottom);
  for (const each of [play, study, practise]) each.follow();
}

async function start() {
  calls.onChange = session.onChange = () => keepingFocus(draw);
  ignoreSecondTaps();
  listenToPointer(session, layer);
  for (const listen of [
    ...[listenToKeyboard, listenToTabs, listenToMenu, listenToSteps, listenToAbout],
    ...[listenToPlay, listenToStudy, listenToPractise, listenToNotes, listenToReview],
    ...[offerNewGame, offerEditor, offerMoveEditing, offerNames, offerOpening, offerSharing],
  ]) {
    listen(session);
  }

  library.secure();
  void session.restore();
  void migrate(session).then(() => followLink(session));
  for (const type of ["focus", "pageshow"]) addEventListener(type, () => session.screen.catchUp());
  addEventListener("beforeunload", (event) => library.atRisk && event.preventDefault());

  // Without HTTPS there is no service worker, and the page works only while its host does.
  if (isStatic) navigator.serviceWorker?.register("offline.js").catch(() => {});

  const about = (session.about = await calls.about());
  listLevels(about);
  document.body.classList.toggle("no-pdn", !about.pdn);
  session.onChange();
  if (about.tables) void tables.watch();
}

if (isStatic && !canRunEngine()) drawUnsupported();
else await start();
