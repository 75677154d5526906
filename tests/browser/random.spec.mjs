// Seeded random actions: none loses a game, and none changes a finished or an opened one.

import { expect, test } from "./fixtures.mjs";

const SEED = Number(process.env.SEED ?? 1);
const ACTIONS = Number(process.env.ACTIONS ?? 120);

/** Park and Miller's generator. */
function picker(state) {
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

/** Presses whichever of these buttons is on offer, one after another. */
const press =
  (...names) =>
  async (board) => {
    for (const name of names) {
      const button = board.button(name);
      if ((await button.isVisible()) && (await button.isEnabled())) await board.press(name);
    }
  };

const move = (board, pick) => board.playAny(pick);
const reload = (board) => board.reload();
const goTo = (screen) => (board) => board.goTo(screen);

async function reopen(board, pick) {
  await board.press("My games");
  const row = pick(await board.games.all());
  await board.click(row?.getByRole("button").first() ?? board.button("Close"));
}

const IN_THREE_TABS = [
  ...Array(9).fill(move),
  ...["Undo", "Undo", "Redo", "Previous move", "Flip"].map((name) => press(name)),
  ...["Play", "Study"].map(goTo),
  (board) => board.newGame(),
  (board) => board.openPdn("1. 11-15 23-19 (22-18) 2. 8-11"),
  ...[reload, reload, reopen, "close"],
  (board) => board.page.evaluate(() => dispatchEvent(new Event("focus"))),
];

const anyOf = (selector) => async (board, pick) => {
  const button = pick(await board.page.locator(`${selector}:visible`).all());
  // The engine may redraw it meanwhile.
  await button?.dispatchEvent("click", {}, { timeout: 1000 }).catch(() => {});
};

const ON_RECORDS = [
  ...Array(6).fill(move),
  ...Array(3).fill(anyOf("#moves button")),
  ...["Play", "Study", "Study", "Study", "Practise"].map(goTo),
  ...[reopen, reopen, reload, anyOf("#errors button")],
  press("Undo", "Take back", "Previous move"),
  press("Redo", "Hint", "Start again", "Latest position"),
  press("Review", "Show the answer"),
  press("Practise from here", "Try again", "Next"),
  press("Edit this move", "Promote this variation", "Make this the main line", "Done"),
  press("Edit this move", "Delete from here", "Done"),
  press("Edit this move", "Copy as a study", "Done"),
  press("Undo the deletion", "Play again"),
  press("Play from here", "Start", "Undo", "Resign", "Keep playing"),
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
    const [i, act] = [pick([0, 1, 2]), pick(IN_THREE_TABS)];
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

/** What was played in a stored game, and how it ended. */
const recordOf = ({ id, kind, steps, played, result, resigned }) => ({
  ...{ id, kind, result, resigned },
  moves: steps.slice(0, played + 1).map(({ path, fen, parent }) => ({ path, fen, parent })),
});

test(`no record changes, with seed ${SEED}`, async ({ board }) => {
  test.setTimeout(ACTIONS * 5000);
  const pick = picker(SEED);
  await board.twoPlayers("B:WK23:BK14,K1");
  await board.play("14-18", "23x14", "1-6", "14-9", "6x13");
  await board.twoPlayers("B:WK23,K27:BK1,K14");
  await board.play("14-18", "23x14");
  await board.press("Resign");
  await board.confirm("Resign");
  await board.openPdn('[FEN "W:W31,27,19:B17,12,5"] 1... 19-16! (27-24) 2. 12x19 27-23 0-1');
  await board.openPdn('[Black "Ann"] 1. 11-15 23-19 (22-18 2. 15x22) 2. 8-11 1-0');
  const records = (await board.stored()).filter(({ result }) => result !== "*").map(recordOf);
  expect(records).toHaveLength(4);
  const ofRecords = (games) => games.filter(({ id }) => records.some((each) => each.id === id));
  const sizeOf = (games) => ofRecords(games).flatMap(({ steps }) => steps).length;
  const size = sizeOf(await board.stored());

  const screens = new Set();
  // Most of these actions are several presses.
  for (let done = 0; done < ACTIONS / 2; done++) {
    await pick(ON_RECORDS)(board, pick);
    await board.settled();
    screens.add(await board.screen.textContent());
    expect(ofRecords(await board.stored()).map(recordOf)).toEqual(records);
  }
  expect(screens.size).toBe(3);
  expect(sizeOf(await board.stored())).toBeGreaterThan(size);
});
