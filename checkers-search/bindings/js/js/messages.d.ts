// What a worker is sent, and sends back. src/engine.rs reads a Setup and a Question.

export interface Setup {
  strength: number;
  variety: boolean;
  seed?: number;
  hash?: number;
  network?: Uint8Array;
  tables: Uint8Array[];
}

export interface Question {
  task: "play" | "analyse" | "review" | "solve";
  /** As JSON. */
  game: string;
  time?: number;
  depth?: number;
  nodes?: number;
  lines?: number;
  isWatched: boolean;
}

export interface Request {
  module: WebAssembly.Module;
  /** Asks for a new engine. Without it, the last one goes on. */
  setup?: Setup;
  book?: ArrayBuffer;
  question: Question;
}

/** Progress and answers are JSON. */
export type Reply = { progress: string } | { answer: string } | { error: string };
