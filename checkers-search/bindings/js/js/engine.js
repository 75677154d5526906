import { Board } from "./board.js";
import { BYTES, FLAG, FUNCTION, bytesOf, check, checkOptions, whole } from "./checks.js";
import { ask } from "./pool.js";
import { solver_hash_mib, solver_seconds, strength } from "./rules.js";

/** @import { Kind } from "./checks.js" */
/** @import { Question, Setup } from "./messages.js" */
/** @import { Analysis, Judgement, ReviewSummary, Solved } from "./summaries.js" */
/** @import { EngineOptions, Line, Move, Resources, SearchOptions, SolveProgress } from "./types.js" */

/** For a task that is given no limit. */
const USUAL = {
  play: { time: 1 },
  analyse: { time: 1 },
  review: { nodes: 300_000 },
  solve: { time: solver_seconds() },
};

/** @type {Kind} */
const BOARD = ["a Board", (value) => value instanceof Board];

/** @type {Record<string, Kind>} */
const RESOURCES = {
  hash: whole(1, 1024),
  tables: ["an array of files' bytes", (value) => Array.isArray(value) && value.every(BYTES[1])],
  network: BYTES,
};

/** @type {Record<string, Kind>} */
const SEARCH = {
  time: ["a number of seconds, from 0", (value) => typeof value === "number" && value >= 0],
  depth: whole(1),
  nodes: whole(1),
  signal: ["an AbortSignal", (value) => typeof value?.throwIfAborted === "function"],
  onProgress: FUNCTION,
};

/** Chooses and judges moves, in a worker. It is downloaded when it is first asked to think. */
export class Engine {
  #setup;
  #hasBook;

  /** @param {EngineOptions} [options] */
  constructor(options = {}) {
    checkOptions(options, {
      strength: ["a number or a name", (value) => ["number", "string"].includes(typeof value)],
      book: FLAG,
      variety: FLAG,
      seed: whole(0, Number.MAX_SAFE_INTEGER),
      ...RESOURCES,
    });
    this.#setup = setupOf(options);
    this.#hasBook = options.book !== false && this.#setup.strength === strength("expert");
  }

  /**
   * The move to make, which it does not push. With no limit it thinks for a second.
   * @param {Board} board
   * @param {SearchOptions<Line[]>} [options]
   * @returns {Promise<Move>}
   */
  async play(board, options = {}) {
    check("the board", board, BOARD);
    checkOptions(options, SEARCH);
    // The caller's board may change while the engine thinks.
    const asked = board.copy();
    if (asked.legalMoves().length === 0) {
      throw new Error(`the game is over. ${asked.outcome()?.text}`);
    }
    const { move } = await think("play", this.#setup, asked, byLines(options), this.#hasBook);
    return asked.push(move);
  }

  /**
   * The best moves, best first, at full strength. With no limit it thinks for a second.
   * @param {Board} board
   * @param {SearchOptions<Line[]> & { lines?: number }} [options] `lines` is how many.
   * @returns {Promise<Line[]>}
   */
  async analyse(board, options = {}) {
    check("the board", board, BOARD);
    checkOptions(options, { ...SEARCH, lines: whole(1) });
    return linesOf(await think("analyse", this.#setup, board, byLines(options)));
  }

  /**
   * What each move of the game was worth, and which were mistakes.
   * @param {Board} board
   * @param {SearchOptions<ReviewSummary>} [options] The limits are for each position. With none,
   *   each has 300,000 nodes.
   * @returns {Promise<Judgement[]>}
   */
  async review(board, options = {}) {
    check("the board", board, BOARD);
    checkOptions(options, SEARCH);
    return (await think("review", this.#setup, board, options)).judgements;
  }
}

/**
 * Proves the position's result, and finds the solution. With no limit it has ten seconds.
 * @param {Board} board
 * @param {SearchOptions<SolveProgress> & Resources} [options]
 * @returns {Promise<Solved>}
 */
export async function solve(board, options = {}) {
  check("the board", board, BOARD);
  checkOptions(options, { ...SEARCH, ...RESOURCES });
  return think(
    "solve",
    { ...setupOf(options), hash: options.hash ?? solver_hash_mib() },
    board,
    options,
  );
}

/** @type {(analysis: Analysis) => Line[]} */
const linesOf = ({ lines, book, depth, nodes, time }) =>
  lines.map((line) => ({ ...line, book, depth, nodes, time }));

/** @type {(options: SearchOptions<Line[]>) => SearchOptions<Analysis>} */
const byLines = ({ onProgress, ...options }) => ({
  ...options,
  onProgress: onProgress && ((analysis) => onProgress(linesOf(analysis))),
});

/** @type {(options: EngineOptions) => Setup} */
function setupOf({
  strength: level = "expert",
  variety = false,
  seed,
  hash,
  tables = [],
  network,
}) {
  const files = { tables: tables.map(bytesOf), network: network && bytesOf(network) };
  return { strength: strength(String(level)), variety, seed, hash, ...files };
}

/**
 * @param {Question["task"]} task
 * @param {Setup} setup
 * @param {Board} board
 * @param {SearchOptions<any> & { lines?: number }} options
 */
function think(task, setup, board, options, hasBook = false) {
  const { time, depth, nodes, lines, signal, onProgress } = options;
  const isCounted = (depth ?? nodes) !== undefined;
  const limits = isCounted || time !== undefined ? { time, depth, nodes } : USUAL[task];
  const game = JSON.stringify(board);
  const question = { task, game, ...limits, lines, isWatched: onProgress !== undefined };
  return ask(setup, question, { usesBook: hasBook && !isCounted, signal, onProgress });
}
