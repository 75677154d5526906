// Opening dialogs, ending their work when they close, and asking before a deed that is final.

import { attempt } from "../calls/calls.js";
import { find, setText } from "../dom.js";

for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

/** @param {string} name */
export const dialog = (name) => find(`${name}-dialog`, HTMLDialogElement);

/**
 * A runner of one task at a time for a dialog, which shows a refusal in its `-error` paragraph.
 * The next task or closing the dialog abandons a task, so that a cancelled one changes nothing.
 * @param {string} name
 */
export function tasksOf(name) {
  let work = new AbortController();
  // The `close` event comes too late for an answer that is already on its way.
  new MutationObserver(() => dialog(name).open || work.abort()).observe(dialog(name), {
    attributeFilter: ["open"],
  });
  return (/** @type {(signal: AbortSignal) => Promise<unknown>} */ task) => {
    work.abort();
    work = new AbortController();
    setText(`${name}-error`, "");
    return attempt(
      () => task(work.signal),
      (reason) => setText(`${name}-error`, reason),
    );
  };
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmThat(title, text, yes, no = "Cancel") {
  const question = dialog("confirm");
  setText("confirm-title", title);
  setText("confirm-text", text);
  setText("confirm-yes", yes);
  setText("confirm-no", no);
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => {
    question.onclose = () => resolve(question.returnValue === "yes");
  });
}
