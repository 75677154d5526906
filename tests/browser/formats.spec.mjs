// What each release stored opens in every later one. The samples here are frozen.

import { START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

const VERSION_1 = {
  version: 1,
  start: "B:W18,K29:B14,K1",
  moves: [[14, 23]],
  resigned: null,
  review: null,
  opponent: "person",
  side: "dark",
  level: "hard",
  flipped: true,
  numbers: true,
  analysis: false,
};

const VERSION_1_OPENED = {
  ...VERSION_1,
  start: `B:${START}`,
  moves: [[11, 15]],
  review: {
    dark: "Ann",
    light: "Bob",
    about: "",
    comments: ["", "Best\n(Or 9-14)"],
    marks: ["!"],
    pdn: '[Black "Ann"]\n[White "Bob"]\n\n1. 11-15! {Best} (1. 9-14) *\n',
  },
};

const VERSION_2 = `{"version":2,"id":"frozen","started":1700000000000,"changed":1700000060000,
"source":null,"opponent":"computer","side":"dark","strength":7,"resigned":null,"result":"*",
"played":2,"steps":[{"comment":"A start"},{"path":[11,15],"text":"11-15","mark":"!"},
{"path":[23,19],"text":"23-19","nags":[7]},{"path":[8,11],"text":"8-11"},
{"path":[22,18],"text":"22-18","intro":"Or","remarks":["aside"],"parent":1}]}`;

/** Each item is a storage's name, a key and a value. */
async function reloadWith(board, ...items) {
  await board.page.evaluate((items) => {
    for (const [storage, key, value] of items) {
      window[storage].setItem(key, typeof value === "string" ? value : JSON.stringify(value));
    }
  }, items);
  await board.reload();
}

test("a game stored in version 1 opens, once", { tag: "@main" }, async ({ board, page }) => {
  const copies = ["localStorage", "sessionStorage"].map((s) => [s, "checkers.game", VERSION_1]);
  await reloadWith(board, ...copies);
  await board.expectPieces("WK29:BK1,23");
  expect(await board.bottomSide()).toBe("light");
  await expect(page.locator("#board")).toContainClass("numbered");
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem("checkers.game"))).toBe(null);
  await board.play("29-25");
  await board.reload();
  await expect(board.moves).toHaveText(["14x23", "29-25"]);
  await board.expectGames([/Two players/]);
});

test("a tab's game, the shared one and one set aside all come", async ({ board }) => {
  await reloadWith(
    board,
    ["sessionStorage", "checkers.game", VERSION_1_OPENED],
    ["localStorage", "checkers.game", VERSION_1],
    ["localStorage", "checkers.unreadable", { version: 1, moves: [[9, 14]], resigned: "dark" }],
  );
  await expect(board.moves).toHaveText(["11-15!", "1. 9-14"]);
  await board.expectGames([/Ann – Bob/, /Two players/, /You – Computer.*Light won/]);
});

test("a game of version 1 waits in its place for a slow answer", async ({ board, page }) => {
  await board.page.evaluate(
    (text) => localStorage.setItem("checkers.game", text),
    JSON.stringify(VERSION_1),
  );
  const release = await board.delay("positions");
  for (let times = 0; times < 2; times++) await page.reload();
  await release();
  await board.expectPieces("WK29:BK1,23");
});

test("a game stored in version 2 opens", async ({ board, page }) => {
  await reloadWith(board, ["localStorage", "checkers.games.frozen.0", VERSION_2]);
  await board.reopen("Strength 7");
  await expect(board.headline).toHaveText("Your move");
  await expect(page.locator("#moves .taken-back")).toHaveText(["8-11"]);
  expect((await board.download()).replaceAll("\n", " ")).toContain(
    "{A start} 1. 11-15! 23-19 $7 ({Or} 1... 22-18 %aside ) (1... 23-19 2. 8-11) *",
  );
});

test("what cannot be read is kept as it is, and can be saved", async ({ board }) => {
  const damaged = [{ version: 0 }, { level: 7 }, { moves: [[1, 5]] }];
  const texts = ["{", ...damaged.map((changes) => JSON.stringify({ ...VERSION_1, ...changes }))];
  for (const text of texts) {
    await reloadWith(board, ["localStorage", "checkers.game", text]);
    await expect(board.detail).toContainText("could not be read");
    await board.expectPieces(START);
  }
  texts.push(VERSION_2.replace('"version":2', '"version":3'));
  await reloadWith(board, ["localStorage", "checkers.games.frozen.0", texts.at(-1)]);
  await board.press("My games");
  const saved = [];
  for (const button of await board.button("Save A game that cannot be read").all()) {
    saved.push(await board.download(() => button.click()));
  }
  expect(saved.sort()).toEqual(texts.sort());
});
