// Work that follows what is on the screen, so that no late answer lands on something newer.

import { attempt } from "./calls.js";

export class Errand {
  /** @type {unknown[]} */
  #subject = [];
  #work = new AbortController();

  /**
   * Starts the task afresh whenever its subject has changed.
   * @param {unknown[] | null} subject All that it depends on, or null while it is not wanted.
   * @param {(signal: AbortSignal) => Promise<unknown>} task
   * @param {(reason: string) => void} onRefusal
   */
  follow(subject, task, onRefusal) {
    const [before, now] = [this.#subject, subject ?? []];
    if (now.length === before.length && now.every((part, i) => part === before[i])) return;
    this.#subject = now;
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    if (subject) void attempt(() => task(signal), onRefusal);
  }
}
