// The endgame tables of `checkers play`: building them, and noticing when they change.

import { attempt, pause } from "../calls/calls.js";
import { dialog } from "../dialogs/dialogs.js";
import { byId, find, onClick, setText } from "../dom.js";

/** @import { Session } from "../session.js" */
/** @import { TablesState } from "../../api.js" */

const POLL_MS = 1000;
const COMPLETE = "The tables of up to six pieces are complete, and the engine uses them.";

export class TableKeeper {
  /** It changes whenever the tables do. */
  stamp = "";
  /** Whether a build is under way, or could be. */
  canGrow = false;
  #building = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Asks only while something on the screen depends on the answer. */
  async watch() {
    const { calls } = this.#session;
    const report = (/** @type {string} */ reason) => setText("tables-error", reason);
    const look = () => attempt(async () => this.#show(await calls.ask("tables", null)), report);
    byId("open-tables").hidden = false;
    for (const id of ["open-tables", "offer-tables"]) {
      onClick(id, () => {
        dialog("tables").showModal();
        return look();
      });
    }
    onClick("build-tables", () =>
      attempt(async () => this.#show(await calls.askOnce("tables/build", {})), report),
    );
    await look();
    for (;;) {
      await pause(POLL_MS);
      const { study, settings } = this.#session;
      const wanted = (study.active && settings.analysis) || this.#building || dialog("tables").open;
      if (wanted && !document.hidden) await look();
    }
  }

  /** @param {TablesState} tables */
  #show({ stamp, offer, progress, error }) {
    const building = progress !== null;
    const percent = Math.floor(100 * (progress ?? 0));
    const done = `Building: ${percent}% done. You can play meanwhile.`;
    setText("tables-state", building ? done : (offer ?? COMPLETE));
    setText("tables-error", error ?? "");
    byId("build-tables").hidden = building || !offer;
    setText("offer-tables", building ? `Building the tables: ${percent}%` : "Build the tables…");
    Object.assign(find("tables-progress", HTMLProgressElement), {
      value: progress ?? 0,
      hidden: !building,
    });
    if (this.#building && !building)
      this.#session.screen.tell(error ?? "The endgame tables are built.");
    this.#building = building;
    this.canGrow = building || offer !== null;
    // A build adds a file every moment, and analysis would never get past its first look.
    if (!building) this.stamp = stamp;
    this.#session.onChange();
  }
}
