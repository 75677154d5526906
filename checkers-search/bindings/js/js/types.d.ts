// What the package takes and gives, beside the search's own results in summaries.d.ts.

import type { AnalysedMove, Analysis, Solved } from "./summaries.js";

/** A side. Black starts on squares 1 to 12, and moves first. */
export type Color = "black" | "white";

export interface Piece {
  color: Color;
  pieceType: "man" | "king";
}

/** A move. Squares are numbered from 1 to 32. */
export interface Move {
  /** As PDN: `11-15` or `1x26`, or the whole path where another has the same ends. */
  text: string;
  from: number;
  to: number;
  /** `from`, and every square on which the piece lands. */
  path: number[];
  /** The squares of the pieces that it takes, in the order taken. */
  captured: number[];
}

/** A move as PDN, or the first that an object has of `text`, `path`, and `from` with `to`. */
export type MoveLike =
  string | { text: string } | { path: readonly number[] } | { from: number; to: number };

/** How a game has ended. */
export interface Outcome {
  /** `null` for a draw. */
  winner: Color | null;
  termination: "no_pieces" | "no_moves" | "threefold_repetition" | "forty_moves";
  /** As PDN: `1-0` is a win for Black. */
  result: "1-0" | "0-1" | "1/2-1/2";
  /** As a sentence. */
  text: string;
}

/** A whole game as plain data. */
export interface Game {
  /** The FEN from which it started. */
  start: string;
  /** The moves, as PDN. */
  moves: string[];
}

/** A game of a PDN file. Its `moves` are the main line. */
export interface PdnGame extends Game {
  /** All but those that `start` and `result` stand for. */
  tags: Record<string, string>;
  result: "1-0" | "0-1" | "1/2-1/2" | "0-0" | "*";
  /** What the reader had to guess. */
  warnings: string[];
  /** The game as PDN 3.0, with its comments and variations. */
  pdn: string;
}

export interface SvgOptions {
  /** The side whose home row is at the bottom. The default is White. */
  orientation?: Color;
  /** Whether the squares show their numbers. By default they do. */
  coordinates?: boolean;
  /** Moves to draw as arrows. */
  arrows?: readonly MoveLike[];
}

/** The contents of a file. */
export type Bytes = ArrayBuffer | ArrayBufferView;

/** What a search is given to work with. */
export interface Resources {
  /** The most memory for remembering positions, in MiB, up to 1024. The default is 64, or 512 to solve. */
  hash?: number;
  /** The files of endgame tables. */
  tables?: readonly Bytes[];
  /** The file of a network, to use in place of the package's. */
  network?: Bytes;
}

export interface EngineOptions extends Resources {
  /** How well it plays: 1 to 12, or a name. The default is the strongest, `expert`. */
  strength?: number | "easy" | "medium" | "hard" | "expert";
  /** Whether `expert` plays from the opening book. By default it does. */
  book?: boolean;
  /** Whether `expert` picks among sound opening moves. The other levels always vary. */
  variety?: boolean;
  /** A whole number that makes varied play repeatable. */
  seed?: number;
}

/** When a search ends: at the first limit that it reaches. */
export interface SearchOptions<Progress> {
  /** In seconds. `Infinity` is no limit. */
  time?: number;
  /** In plies. */
  depth?: number;
  /** The positions to visit. */
  nodes?: number;
  /** Stops the search. Its promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
  /** Is told what has been found so far. */
  onProgress?: (progress: Progress) => void;
}

/** One of the best moves, and the search that found it. Every figure is for the side to move. */
export type Line = AnalysedMove & Pick<Analysis, "book" | "depth" | "nodes" | "time">;

/** How far the solver has come. */
export type SolveProgress = Pick<Solved, "result" | "nodes" | "time">;
