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

const VERSION_2_FINISHED = `{"version":2,"id":"finished","started":1700000000000,
"changed":1700000050000,"source":null,"opponent":"person","side":"dark","strength":5,
"resigned":"light","result":"1-0","played":1,"steps":[{"fen":"B:W18,K29:B14,K1"},
{"path":[14,23],"text":"14x23"},{"path":[29,25],"text":"29-25"}]}`;

const VERSION_2_OPENED = `{"version":2,"id":"opened","started":1700000000000,
"changed":1700000040000,"source":{"about":"Final · 1901","dark":"Ann","light":"Bob",
"tags":[["Event","Final"],["Date","1901.??.??"],["Black","Ann"],["White","Bob"]],"title":"Ann – Bob"},
"opponent":"computer","side":"dark","strength":5,"resigned":null,"result":"0-1","played":2,
"steps":[{},{"path":[9,14],"text":"9-14","comment":"Solid"},{"path":[22,18],"text":"22-18"}]}`;

const VERSION_3 = `{"version":3,"id":"third","started":1800000000000,"changed":1800000060000,
"caption":{"title":"Ann – ?","about":"Club","dark":"Ann","light":"","tags":[["Event","Club"],["Black","Ann"]]},
"opponent":"computer","side":"dark","strength":7,"given":0,"undone":0,"resigned":"dark","result":"0-1",
"kind":"played","played":2,"steps":[{"fen":"B:WK23,K27:BK1,K14"},{"path":[14,18],"text":"14-18",
"review":{"before":0.5,"after":0,"error":{"text":"This throws away the draw.","mark":"??","goal":"draw",
"better":[{"text":"1-5","path":[1,5],"captured":[]}]}}},
{"path":[23,14],"text":"23x14","review":{"before":0,"after":0,"error":null},"reviewed":true}]}`;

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

test("games stored in version 2 open whole", async ({ board }) => {
  const samples = [VERSION_2, VERSION_2_FINISHED, VERSION_2_OPENED];
  const keyOf = (text) => `checkers.games.${JSON.parse(text).id}.0`;
  const bookmark = { key: keyOf(VERSION_2), place: [0, 0], hops: [], flipped: true };
  await reloadWith(board, ...samples.map((text) => ["localStorage", keyOf(text), text]), [
    "sessionStorage",
    "checkers.bookmark",
    { ...bookmark, concealed: false, reviewing: false },
  ]);
  await expect(board.headline).toHaveText("Your move");
  expect(await board.bottomSide()).toBe("light");
  await expect(board.button("Redo")).toBeEnabled();
  expect(await board.pdn()).toContain(
    '[White "Computer (strength 7)"] [Result "*"] [GameType "21"] ' +
      "{A start} 1. 11-15! 23-19 $7 ({Or} 1... 22-18 %aside ) (1... 23-19 2. 8-11) *",
  );
  await board.reopen("Two players");
  await expect(board.detail).toHaveText("Light resigned.");
  expect(await board.pdn()).toMatch(/Result "1-0".* 1\. 14x23 \(1\. 14x23 29-25\)/);
  await board.reopen("Ann – Bob");
  expect(await board.pdn()).toMatch(/"Final".*"1901\..*"Ann".*"Bob".*"0-1".*9-14 \{Solid\} 22-18/);
});

test("a game stored in version 3 opens whole", async ({ board }) => {
  await reloadWith(board, ["localStorage", "checkers.games.third.0", VERSION_3]);
  await board.reopen("Ann – Computer");
  expect(await board.pdn()).toMatch(
    /"Club".*"Ann".*"0-1".*14-18\?\? \{.* 1-5 was better\.\} 23x14/,
  );
  await board.goTo("Practise");
  await expect(board.headline).toHaveText("Dark to move and draw");
  await board.expectCalls("review", 0);
});

test("what cannot be read is kept as it is, and can be saved", async ({ board }) => {
  const damaged = [{ version: 0 }, { level: 7 }, { moves: [[1, 5]] }];
  const texts = ["{", ...damaged.map((changes) => JSON.stringify({ ...VERSION_1, ...changes }))];
  for (const text of texts) {
    await reloadWith(board, ["localStorage", "checkers.game", text]);
    await expect(board.detail).toContainText("could not be read");
    await board.expectPieces(START);
  }
  texts.push(VERSION_2.replace('"version":2', '"version":4'));
  await reloadWith(board, ["localStorage", "checkers.games.frozen.0", texts.at(-1)]);
  await board.press("My games");
  const saved = [];
  for (const button of await board.tool("Save", "cannot be read").all()) {
    saved.push(await board.download(() => board.click(button)));
  }
  expect(saved.sort()).toEqual(texts.sort());
});
