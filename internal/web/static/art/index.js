// All the pictures of the game. pattern.js explains how they are written; stage.js how the large one is shown.
// Each SVG is square, decorative, and has no size of its own.

import { ITEMS, LOGO, MARKS, SKULL } from "./icons.js";
import { cut } from "./pattern.js";
import { portraitPieces } from "./portraits.js";
import { svg } from "./svg.js";

/** @param {HTMLElement} element */
export function createStage(element) {
  const picture = logo();
  element.append(picture);
  return {
    /** @type {(view: import("./types.js").View, events?: import("./types.js").GameEvent[]) => void} */
    show() {},
    destroy: () => picture.remove(),
  };
}

/** @type {(member: {name: string, race: string, class: string, status?: string}) => SVGElement} */
export const portrait = (member) => svg(portraitPieces(member));

/** @type {(family: string, species?: string) => SVGElement} */
export const monster = () => svg(cut(SKULL));

/** @type {(itemClass: string) => SVGElement} */
export const itemIcon = (itemClass) => svg(cut(ITEMS[itemClass] ?? ITEMS.miscellaneous));

/** @type {(markKind: string) => SVGElement} */
export const markIcon = (markKind) => svg(cut(MARKS[markKind] ?? MARKS.items));

/** @type {() => SVGElement} */
export const logo = () => svg(cut(LOGO));
