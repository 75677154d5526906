// Random actions in three tabs. Whatever line a tab has shown must be in My games at the end.

import { expect, test } from "./fixtures.mjs";

const SEED = Number(process.env.SEED ?? 1);
const ACTIONS = Number(process.env.ACTIONS ?? 120);

/** Park and Miller's generator. */
function picker(state) {
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

const pressIfOffered = (name) => async (board) => {
  const button = board.button(name);
  if ((await button.isVisible()) && (await button.isEnabled())) await board.press(name);
};

async function move(board, pick) {
  let from = pick(await board.marked(".movable"));
  if (!from) return;
  if (!(await board.locate(from))[1]) await board.square(from).click();
  for (let to; (to = pick(await board.marked(".target"))); from = to) {
    await board.play(`${from}-${to}`);
  }
}

async function reopen(board, pick) {
  await board.press("My games");
  const row = pick(await board.games.all());
  await (row?.getByRole("button").first() ?? board.button("Close")).click();
}

const KINDS = [
  ...Array(9).fill(move),
  ...["Undo", "Undo", "Redo", "Previous move", "Flip", "Play from here"].map(pressIfOffered),
  (board) => board.newGame(),
  (board) => board.openPdn("1. 11-15 23-19 (22-18) 2. 8-11"),
  (board) => board.reload(),
  (board) => board.reload(),
  (board) => board.page.evaluate(() => dispatchEvent(new Event("focus"))),
  reopen,
  "close",
];

/** Every line of every stored game, and every beginning of one. */
const storedLines = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("checkers.games."))
      .flatMap((key) => {
        const lines = [];
        for (const { parent, text } of JSON.parse(localStorage.getItem(key)).steps) {
          lines.push(text ? `${lines[parent ?? lines.length - 1]} ${text}`.trim() : "");
        }
        return lines;
      }),
  );

test(`no game is lost, with seed ${SEED}`, async ({ board, openTab }) => {
  test.setTimeout(ACTIONS * 5000);
  const pick = picker(SEED);
  // The computer's replies would come when they like, and the run would not repeat.
  await board.twoPlayers();
  const tabs = [board, await openTab(), await openTab()];
  const seen = new Set();
  for (let done = 0; done < ACTIONS; done++) {
    const [i, act] = [pick([0, 1, 2]), pick(KINDS)];
    if (act === "close") {
      await tabs[i].page.close();
      tabs[i] = await openTab();
    } else {
      await act(tabs[i], pick);
    }
    await tabs[i].settled();
    seen.add((await tabs[i].mainLine.allTextContents()).join(" "));
  }
  expect(seen.size).toBeGreaterThan(ACTIONS / 10);

  for (const { page } of tabs) await page.close();
  const { page } = await openTab();
  const kept = new Set(["", ...(await storedLines(page))]);
  expect([...seen].filter((line) => !kept.has(line))).toEqual([]);
});
