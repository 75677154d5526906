// A list of games that can be searched as people name them: "Tinsley - Fuller", "game 12".

import { byId, find, make, makeButton } from "../dom.js";
import { counted } from "../words.js";

/** Rows are made this many at a time, so that a long list opens at once. */
const PAGE = 100;
const BETWEEN_PLAYERS = ["v", "vs", "versus", "against"];

/**
 * The words and numbers of a text, without case, accents or punctuation. A time is one word.
 * @param {string} text
 * @returns {string[]}
 */
const wordsOf = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\p{L}+|\p{N}+(?::\d\d)?/gu) ?? [];

/**
 * A number must match whole, or "game 1" would find game 10. It must stand by what it counts, or
 * "2 moves" would find every game of the 2nd.
 * @param {string} query
 * @returns {(words: string) => boolean}
 */
function matcher(query) {
  const words = wordsOf(query).filter((word) => !BETWEEN_PLAYERS.includes(word));
  const terms = words.join(" ").match(/game \d+|\d+ moves?\b|\S+/g) ?? [];
  const parts = terms.map((term) => term.replace(/^\d/, " $&").replace(/\d$/, "$& "));
  return (text) => parts.every((part) => text.includes(part));
}

/**
 * Shows the items that match the field `name-filter` in the list `name-games`.
 * @template T
 * @param {string} name
 * @param {T[]} items
 * @param {(item: T) => string} textOf
 * @param {(item: T) => HTMLElement} rowOf
 * @param {number} rows How many to show at first, if that is more than usual.
 */
export function showSearchable(name, items, textOf, rowOf, rows = 0) {
  const [filter, list] = [find(`${name}-filter`, HTMLInputElement), byId(`${name}-games`)];
  /** @type {string[] | undefined} */
  let texts;

  /** @param {T[]} matches */
  function append(matches, count = PAGE) {
    const [made, rest] = [matches.slice(0, count).map(rowOf), matches.slice(count)];
    list.append(...made);
    if (rest.length === 0) return made;
    const showMore = () => {
      more.remove();
      append(rest)[0].querySelector("button")?.focus();
    };
    const label = `Show more: ${counted(rest.length, "game")} left`;
    const more = list.appendChild(make("li", {}, makeButton({}, showMore, label)));
    return made;
  }

  function search() {
    const matches = matcher(filter.value);
    const all = () => (texts ??= items.map((item) => ` ${wordsOf(textOf(item)).join(" ")} `));
    list.replaceChildren();
    const found = filter.value ? items.filter((_, i) => matches(all()[i])) : items;
    append(found, Math.max(rows, PAGE));
    const none =
      items.length > 0 ? "No game matches." : "Every game that you play or open is kept here.";
    if (found.length === 0) list.append(make("li", {}, make("p", {}, none)));
  }

  filter.oninput = search;
  search();
}
