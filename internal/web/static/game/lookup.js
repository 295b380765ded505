// Finds the things that a view's ids point at.

/** @import {Action, View} from "../types.js" */

/** The actions that walk the party. They get a pad of their own instead of rows. */
export const MOVES = ["left", "forward", "right", "around"];

/** @param {View} view @param {number | undefined} id */
export function memberOf(view, id) {
  return [...(view.party ?? []), ...(view.roster ?? [])].find((member) => member.id === id);
}

/** @param {View} view @param {number | undefined} id */
export function itemOf(view, id) {
  const held = (view.party ?? []).flatMap((member) => member.items ?? []);
  return [...(view.goods ?? []), ...held, view.item].find((item) => item && item.id === id);
}

/** @param {Action} action */
export function verbOf(action) {
  return action.id.split(":")[0];
}

/** The actions that are listed as rows, in order. @param {View} view */
export function listed(view) {
  return view.actions.filter(({ id }) => id !== "back" && !MOVES.includes(id));
}

/** Whether the pack's items are what is being chosen from. @param {View} view */
export function choosingFromPack(view) {
  return view.scene === "pack" && !view.item && !view.goods?.length && view.actions.some((a) => verbOf(a) === "item");
}

/** Each listed action's shortcut: its own key, or else a digit while digits last. @param {View} view */
export function shortcuts(view) {
  /** @type {Map<Action, string>} */
  const keys = new Map();
  let digit = 0;
  for (const action of listed(view)) {
    if (action.key) keys.set(action, action.key);
    else if (digit < 9 && !(choosingFromPack(view) && action.item)) keys.set(action, String(++digit));
  }
  return keys;
}
