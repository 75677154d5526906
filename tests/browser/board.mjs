// The page as a player meets it.

import { readFile } from "node:fs/promises";

export const START = "W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";

/** Each way of taking a piece from one point of the screen to another. */
export const HANDS = {
  async tap(page, from, to, inHand) {
    if (!inHand) await page.touchscreen.tap(from.x, from.y);
    await page.touchscreen.tap(to.x, to.y);
  },
  async click(page, from, to, inHand) {
    if (!inHand) await page.mouse.click(from.x, from.y);
    await page.mouse.click(to.x, to.y);
  },
  async "mouse drag"(page, from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  },
  async "touch drag"(page, from, to) {
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await touch("touchMove", to);
    await touch("touchEnd");
    await screen.detach();
  },
};

export class Board {
  constructor(page, expect, hand = "tap") {
    Object.assign(this, { page, expect, hand });
    this.headline = page.locator("#headline");
    this.detail = page.locator("#detail");
    this.warning = page.locator("#warning");
    this.moves = page.locator("#moves button");
    this.mainLine = page.locator("#moves > .row button");
    this.variations = page.locator("#moves > .variation");
    this.announcer = page.locator("#announcer[aria-live]");
    this.screen = page.locator(".tabs [aria-current=page]");
    this.comment = page.locator("#comment");
    this.games = page.locator("#library-games li:has(.tool)");
  }

  async open(url) {
    await this.page.goto(url);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  settled() {
    return this.page.locator("[role=grid][aria-busy=false]").waitFor();
  }

  square(number) {
    return this.page.locator(`.square[data-square="${number}"]`);
  }

  piece(number) {
    return this.page.locator(`.piece[data-square="${number}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  option(name) {
    return this.page.getByRole("radio", { name });
  }

  /** A key comes first, or two presses in one place could be taken for a double click. */
  async click(locator) {
    await this.page.keyboard.press("Shift");
    await locator.click();
  }

  async press(name) {
    await this.click(this.button(name));
    await this.settled();
  }

  async goTo(screen) {
    await this.click(this.page.getByRole("navigation").getByRole("button", { name: screen }));
    await this.settled();
  }

  /** Whatever is left out stays as it was in the last game. */
  async newGame(choices) {
    await this.fromMenu("New game…");
    await this.start(choices);
  }

  async playFromHere(choices) {
    await this.press("Play from here");
    await this.start(choices);
  }

  async start({ opponent, side, level, strength, opening } = {}) {
    const form = this.page.locator("#new-form");
    for (const name of [opponent, side, level]) {
      if (name) await this.click(form.getByRole("radio", { name }));
    }
    if (strength) await form.getByLabel("Strength").selectOption(String(strength));
    if (opening) await form.getByLabel("Opening").selectOption({ label: opening });
    await this.press("Start");
  }

  /** Agrees to the question that is on the screen. */
  async confirm(name) {
    await this.click(this.page.locator("#confirm-dialog").getByRole("button", { name }));
    await this.page.locator("#confirm-dialog").waitFor({ state: "hidden" });
  }

  async expectGames(texts) {
    await this.press("My games");
    await this.expect(this.games).toHaveText(texts);
    await this.press("Close");
  }

  async reopen(text) {
    await this.press("My games");
    await this.click(this.games.filter({ hasText: text }).getByRole("button").first());
    await this.settled();
  }

  /** One of the buttons of a row in My games. */
  tool(verb, text = "") {
    return this.games.filter({ hasText: text }).getByRole("button", { name: RegExp(`^${verb} `) });
  }

  /** The games that are stored, by their keys' order. */
  stored() {
    return this.page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith("checkers.games."))
        .sort()
        .map((key) => JSON.parse(localStorage.getItem(key))),
    );
  }

  /** The game as PDN, on one line. */
  async pdn() {
    await this.fromMenu("Share or save…");
    const field = this.page.locator("#share-pdn");
    await this.expect(field).not.toHaveValue("");
    const text = await field.inputValue();
    await this.press("Done");
    return text.replace(/\s+/g, " ").trim();
  }

  /** The text of the file that an action saves. */
  async download(action) {
    const download = this.page.waitForEvent("download");
    await action();
    return readFile(await (await download).path(), "utf8");
  }

  async fromMenu(name) {
    await this.click(this.page.getByLabel("Menu"));
    await this.press(name);
  }

  async submitFen(fen) {
    await this.fromMenu("Set up a position…");
    await this.page.getByRole("textbox", { name: "FEN" }).fill(fen);
    await this.click(this.page.getByRole("dialog").getByRole("button", { name: "Study" }));
  }

  async pastePdn(text) {
    await this.fromMenu("Open or paste…");
    await this.page.getByLabel("Or paste PDN or a FEN").fill(text);
    await this.click(this.page.locator("#pdn-read"));
  }

  async openPdn(text) {
    await this.pastePdn(text);
    await this.page.getByRole("dialog").waitFor({ state: "hidden" });
    await this.settled();
  }

  async study(fen) {
    await this.submitFen(fen);
    await this.page.getByRole("dialog").waitFor({ state: "hidden" });
    await this.settled();
  }

  /** A game from a position, in which you have the side to move. */
  async setUp(fen, choices) {
    await this.page.evaluate((fen) => (location.hash = `fen=${fen}`), fen);
    await this.page.waitForFunction(() => !location.hash);
    await this.playFromHere(choices);
  }

  twoPlayers(fen) {
    const choices = { opponent: "Two players" };
    return fen ? this.setUp(fen, choices) : this.newGame(choices);
  }

  /** The middle of a square on the screen, and whether its piece is already picked up. */
  locate(number) {
    return this.page.evaluate((number) => {
      const square = document.querySelector(`.square[data-square="${number}"]`);
      square.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = square.getBoundingClientRect();
      return [{ x: x + width / 2, y: y + height / 2 }, square.ariaSelected === "true"];
    }, number);
  }

  /** Makes moves such as "11-15" or "1x10x17", one hop after another. */
  async play(...moves) {
    await this.page.keyboard.press("Shift");
    for (const squares of moves.map((move) => move.split(/[-x]/))) {
      for (let hop = 1; hop < squares.length; hop++) {
        const [from, inHand] = await this.locate(squares[hop - 1]);
        const [to] = await this.locate(squares[hop]);
        await HANDS[this.hand](this.page, from, to, inHand);
        await this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
      }
    }
  }

  /** Makes any legal move, if there is one. `pick` chooses among squares. */
  async playAny(pick = (squares) => squares[0]) {
    let from = pick(await this.marked(".movable"));
    if (!from) return;
    if (!(await this.locate(from))[1]) await this.click(this.square(from));
    for (let to; (to = pick(await this.marked(".target"))); from = to) {
      await this.play(`${from}-${to}`);
    }
  }

  marked(mark) {
    const numbers = (elements) => elements.map((each) => Number(each.dataset.square));
    const found = this.page.locator(`${mark}[data-square]`).evaluateAll(numbers);
    return found.then((squares) => squares.sort((a, b) => a - b));
  }

  expectMarked(mark, squares) {
    return this.expect.poll(() => this.marked(mark)).toEqual(squares);
  }

  /** The pieces that are drawn, written like a FEN without the side to move. */
  async pieces() {
    const kings = await this.marked(".king");
    const list = async (side) =>
      (await this.marked(`.piece.${side}`)).map((n) => (kings.includes(n) ? `K${n}` : n));
    return `W${await list("light")}:B${await list("dark")}`;
  }

  expectPieces(pieces) {
    return this.expect.poll(() => this.pieces()).toBe(pieces);
  }

  async bottomSide() {
    const [[one], [last]] = [await this.locate(1), await this.locate(32)];
    return one.y > last.y ? "dark" : "light";
  }

  /** Holds back the calls on a route, across reloads, until the returned function is called. */
  async delay(route) {
    await this.page.evaluate((route) => sessionStorage.setItem("held", route), route);
    return () =>
      this.page.evaluate(() => {
        sessionStorage.removeItem("held");
        dispatchEvent(new Event("release"));
      });
  }

  /** The bodies of the calls that the page has made on a route. */
  async calls(route) {
    const calls = await this.page.evaluate(() => window.calls);
    return calls.filter((call) => call.route === route).map(({ body }) => body);
  }

  expectCalls(route, count) {
    return this.expect.poll(() => this.calls(route)).toHaveLength(count);
  }
}
