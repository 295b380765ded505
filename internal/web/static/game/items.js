// Items: one in full, and the whole party's pack, where pointing or dragging stands for several commands.

import { itemIcon, markIcon, portrait } from "../art/index.js";
import { h, icon } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { verbOf } from "./lookup.js";

/** @import {Action, Item, Member} from "../types.js" */
/** @import {Campaign} from "./campaign.js" */
/** @import {Table} from "./game.js" */
/** @typedef {(action: Action) => boolean} Step */

const DRAGGED = "application/x-longodds-item";

/** @param {Item} item */
export function itemPicture(item) {
  return icon(item.bag ? markIcon("items") : itemIcon(item.class, item.slot));
}

/** @param {Item} item */
export function itemCard(item) {
  return h(
    "article.item",
    itemPicture(item),
    h(
      "div",
      h("h2", capital(item.name)),
      item.description?.map((line) => h("p.aside", line)),
    ),
  );
}

/** Chooses an item, from the pack or from another item's menu, and then goes on. @param {Campaign} campaign @param {number} id @param {Step[]} steps */
function choose(campaign, id, ...steps) {
  const { view } = campaign;
  /** @type {Step} */
  const pick = (action) => action.id === `item:${id}`;
  if (view.item?.id === id) campaign.chain(...steps);
  else if (view.actions.some(pick)) campaign.chain(pick, ...steps);
  else campaign.chain((action) => action.id === "back", pick, ...steps);
}

/** The listeners of a place where an item can be dropped. @param {Campaign} campaign @param {Step} step */
function dropTarget(campaign, step) {
  const light = (/** @type {DragEvent} */ event, /** @type {boolean} */ on) => {
    event.preventDefault();
    event.stopPropagation();
    /** @type {Element} */ (event.currentTarget).classList.toggle("receiving", on);
  };
  return {
    ondragover: (/** @type {DragEvent} */ event) => light(event, true),
    ondragleave: (/** @type {DragEvent} */ event) => light(event, false),
    ondrop: (/** @type {DragEvent} */ event) => {
      light(event, false);
      const id = Number(event.dataTransfer?.getData(DRAGGED));
      if (id) choose(campaign, id, step);
    },
  };
}

/** @param {Table} table @param {Item} item */
function stack(table, item) {
  const { campaign } = table;
  const action = campaign.action(`item:${item.id}`);
  /** @type {Step} */
  const stow = (a) => a.id === `stow:${item.id}`;

  return h(
    "button.stack",
    { type: "button", draggable: "true", "aria-pressed": String(campaign.view.item?.id === item.id) },
    { class: item.cursed && "bad" },
    action ? table.control(action) : { onclick: () => choose(campaign, item.id) },
    { ondragstart: (/** @type {DragEvent} */ event) => event.dataTransfer?.setData(DRAGGED, String(item.id)) },
    item.bag ? dropTarget(campaign, stow) : {},
    itemPicture(item),
    h("span", item.name),
  );
}

/** @param {Table} table @param {Member} member */
function kit(table, member) {
  const to = (/** @type {string} */ verb) =>
    dropTarget(table.campaign, (action) => verbOf(action) === verb && action.member === member.id);
  const stacks = (/** @type {boolean} */ worn) =>
    (member.items ?? []).filter((item) => Boolean(item.worn) === worn).map((item) => stack(table, item));
  return h(
    "section.kit",
    { "aria-label": `${member.name}’s pack`, "data-kit": member.id },
    to("give"),
    h(
      "header",
      icon(portrait(member)),
      h("h2", member.name),
      h("small", `HP ${member.hp}/${member.max_hp} · AC ${member.ac} · ${member.attack}`),
    ),
    h("div.worn", to("equip"), h("h3", "Worn"), stacks(true)),
    h("div.carried", h("h3", `Carried · room for ${member.room}`), stacks(false)),
  );
}

/** @param {Table} table */
export function drawPack(table) {
  const help = "Choose an item to compare, use or give it; or drag it to what someone wears or carries, or into a bag.";
  return [
    h("p.aside", help),
    h(
      "div.kits",
      table.campaign.view.party.map((member) => kit(table, member)),
    ),
  ];
}
