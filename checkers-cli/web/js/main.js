// Joins the session to the page: input changes the session, and every change redraws the page.

import { Analyst } from "./analysis.js";
import { byId } from "./dom.js";
import { bottomSide } from "./geometry.js";
import { History } from "./history.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToMenu } from "./menu.js";
import { PieceLayer } from "./motion.js";
import { drawPanel, listenToPanel } from "./panel.js";
import { offerPdn } from "./pdn.js";
import { piecesOf } from "./pieces.js";
import { drawPlayers } from "./players.js";
import { listenToPointer } from "./pointer.js";
import { Server } from "./server.js";
import { Session } from "./session.js";
import { drawArrow, drawSquares } from "./squares.js";

const server = new Server();
const layer = new PieceLayer();
const session = new Session(server, () => layer.whenStill());
const history = new History(session);
const analyst = new Analyst(session);

function draw() {
  const pieces = piecesOf(session.game, session.cursor, session.trail);
  byId("offline").hidden = !server.away;
  drawSquares(session, pieces);
  layer.draw(session, pieces);
  drawPlayers(session);
  drawPanel(session);
  analyst.draw();
  history.draw();
  drawArrow(session.hint.length > 0 ? session.hint : analyst.best, bottomSide(session));
}

server.onChange = session.onChange = draw;
listenToPointer(session, layer);
listenToKeyboard(session);
listenToPanel(session);
listenToMenu(session);
session.open();
if ((await server.about()).pdn) offerPdn(session);
