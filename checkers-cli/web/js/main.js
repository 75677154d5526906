// Joins the session to the page: input changes the session, and every change redraws the page.

import { bottomSide } from "./board/geometry.js";
import { listenToKeyboard } from "./board/keyboard.js";
import { PieceLayer } from "./board/motion.js";
import { piecesOf } from "./board/pieces.js";
import { drawPlayers } from "./board/players.js";
import { listenToPointer } from "./board/pointer.js";
import { drawArrow, drawSquares } from "./board/squares.js";
import { Calls, attempt } from "./calls/calls.js";
import { askServer } from "./calls/http.js";
import { askWorker } from "./calls/workers.js";
import { offerEditor } from "./dialogs/editor.js";
import { listenToMenu } from "./dialogs/menu.js";
import { offerMoveEditing } from "./dialogs/move.js";
import { offerMyGames } from "./dialogs/my-games.js";
import { listStrengths, offerNewGame } from "./dialogs/new-game.js";
import { offerOpening } from "./dialogs/open.js";
import { saveAsPdn } from "./dialogs/save.js";
import { byId, onClick } from "./dom.js";
import { Opponent } from "./game/opponent.js";
import { Session } from "./game/session.js";
import { catchUp, restore } from "./game/starts.js";
import { Analyst } from "./panel/analysis.js";
import { drawControls, listenToControls } from "./panel/controls.js";
import { History } from "./panel/history.js";
import { drawNotes, listenToNotes } from "./panel/notes.js";
import { Reviewer } from "./panel/review.js";
import { drawStatus } from "./panel/status.js";
import { drawSteps, listenToSteps } from "./panel/stepping.js";
import { TableKeeper } from "./panel/tables.js";
import { Library } from "./store/library.js";
import { migrate } from "./store/version1.js";

const isStatic = document.documentElement.dataset.engine === "worker";
const calls = new Calls(isStatic ? askWorker : askServer);
const library = new Library();
const session = new Session(calls, library);
const layer = new PieceLayer();
const opponent = new Opponent(session, () => layer.whenStill());
const tables = new TableKeeper(session);
const analyst = new Analyst(session, tables);
const reviewer = new Reviewer(session);
const history = new History(session, reviewer);

function draw() {
  const pieces = piecesOf(session);
  drawSquares(session, pieces);
  layer.draw(session, pieces);
  drawPlayers(session);
  drawStatus(session);
  drawControls(session);
  drawSteps(session);
  drawNotes(session);
  analyst.draw();
  reviewer.draw();
  history.draw();
  drawArrow(session.hint.length > 0 ? session.hint : analyst.best, bottomSide(session));
  opponent.follow();
}

calls.onChange = session.onChange = draw;
listenToPointer(session, layer);
listenToKeyboard(session);
listenToControls(session);
listenToSteps(session);
listenToNotes(session);
listenToMenu(session);
offerNewGame(session);
offerMyGames(session);
offerEditor(session);
offerMoveEditing(session);
offerOpening(session);
onClick("save-pdn", () => attempt(() => saveAsPdn(calls, [session.game.stored]), session.refuse));

library.secure(session.game);
restore(session);
for (const type of ["focus", "pageshow"]) addEventListener(type, () => catchUp(session));
addEventListener("beforeunload", (event) => library.atRisk && event.preventDefault());
void migrate(session);

// Without HTTPS there is no service worker, and the page works only while its host does.
if (isStatic) navigator.serviceWorker?.register("offline.js").catch(() => {});

const about = await calls.about();
listStrengths(about);
byId("pdn-items").hidden = byId("save-all").hidden = !about.pdn;
draw();
if (about.tables) void tables.watch();
