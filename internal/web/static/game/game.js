// The game's page: lays out the table, and redraws it for each view.

import { createStage } from "../art/index.js";
import { latest } from "../lib/api.js";
import { closeDialogs } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { complain } from "../lib/notice.js";
import { setTitle } from "../lib/router.js";
import { withToken } from "../lib/token.js";
import { drawSurroundings, openMap, pointableMap, travel } from "./automap.js";
import { Campaign } from "./campaign.js";
import { drawChoices } from "./choices.js";
import { drawFoes } from "./foes.js";
import { drawPack, itemCard } from "./items.js";
import { openJournal } from "./journal.js";
import { keyboard, openHelp } from "./keys.js";
import { createLog, createStory } from "./log.js";
import { choosingFromPack, itemOf, MOVES } from "./lookup.js";
import { forecastCard, glassFor, mainWager, openOdds, trapCard } from "./odds.js";
import { drawParty, openSheets } from "./party.js";
import { askForText } from "./prompt.js";
import { bearings, drawStatus, drawWhereabouts, questCard } from "./status.js";

/** @import {Action, Forecast, GameEvent, View} from "../types.js" */

const POLL_EVERY = 3000;
const DOUBLE_CLICK = 400;

/** The parts of the page, and what they share. */
export class Table {
  status = h("dl.status");
  picture = h("div.picture");
  whereabouts = h("div.whereabouts");
  bearings = h("p.unseen", { role: "status" });
  corner = button("corner", () => openMap(this.campaign), { "aria-label": "Open the map" });
  pack = h("div.pack.framed");
  locale = h("div.locale.framed");
  glass = h("div.glass-body", { tabindex: 0, role: "region", "aria-label": "Under the glass" });
  choices = h("section.choices.framed", { "aria-labelledby": "question" });
  party = h("section.party-cards", { "aria-label": "The party" });
  log = createLog();
  story = createStory();
  stage = createStage(this.picture);
  /** @type {Forecast | null} */
  #forecast = null;
  #lastClick = -Infinity;
  /** The view that was drawn last. @type {View | undefined} */
  #before;

  /** @param {Campaign} campaign */
  constructor(campaign) {
    this.campaign = campaign;
    this.element = h(
      "main.game",
      this.#bar(),
      this.choices,
      h("div.stage.framed", this.picture, this.whereabouts, this.bearings, this.corner),
      this.pack,
      this.story.element,
      h("div.chronicle.framed", this.log.element),
      this.party,
      h("div.side", this.locale, h("div.glass.framed", h("h2.ruled", "Under the glass"), this.glass)),
    );
    this.log.element.onclick = () => getSelection()?.isCollapsed && this.panels.L();
    this.locale.onclick = ({ target }) => target instanceof Element && target.closest(".forecast") && this.panels.o();
    this.picture.addEventListener("group", (event) => this.#pointAtGroup(/** @type {CustomEvent} */ (event).detail));
  }

  /** What the client's own keys and buttons open. */
  panels = {
    o: () => this.#openOdds(),
    m: () => openMap(this.campaign),
    C: () => openSheets(this.campaign.view.party, this.campaign.view.actor),
    J: () => this.#openJournal(this.campaign.view.won ? "Record" : "Ledger"),
    L: () => this.#openJournal("Log"),
    "?": openHelp,
  };

  #bar() {
    const tool = (/** @type {keyof Table["panels"]} */ key, /** @type {string} */ name) =>
      button("quiet", this.panels[key], { "data-panel": name.toLowerCase() }, h("kbd", key), name);
    const home = { href: "/", title: "All campaigns. This one is saved.", "aria-label": "Long Odds: all campaigns" };
    return h(
      "header.bar",
      h("a.brand", home, h("img", { src: "/static/icon.svg", alt: "" }), h("span", "Long Odds")),
      h("span.name", this.campaign.name),
      this.status,
      h(
        "nav",
        { "aria-label": "Look up" },
        tool("o", "Odds"),
        tool("m", "Map"),
        tool("J", "Journal"),
        tool("?", "Help"),
      ),
    );
  }

  /** The attributes of a button that takes an action. @param {Action} action */
  control(action) {
    const peer = () => {
      const item = itemOf(this.campaign.view, action.item);
      if (action.odds) fill(this.glass, glassFor(action));
      else if (item && !this.campaign.view.item) fill(this.glass, itemCard(item));
    };
    const onclick = (/** @type {PointerEvent} */ event) => {
      // The server answers between the two halves of a double click, so the second would land on the next view.
      const doubled = event.detail > 1 && event.timeStamp - this.#lastClick < DOUBLE_CLICK;
      if (doubled && !(event.pointerType === "touch" && MOVES.includes(action.id))) return;
      this.#lastClick = event.timeStamp;
      if (action.text) this.ask(action);
      else this.campaign.take(action);
    };
    return { type: "button", "data-action": action.id, onclick, onmouseenter: peer, onfocus: peer };
  }

  /** Gets the text for an action. @param {Action} action */
  ask(action) {
    if (action.input === "cell") openMap(this.campaign, action);
    else askForText(this.campaign, action);
  }

  /** @param {number} group */
  #pointAtGroup(group) {
    const action = this.campaign.view.actions.find((a) => a.group === group);
    if (action) this.campaign.take(action);
  }

  /** @param {string} page */
  #openJournal(page) {
    this.campaign.journal().then((journal) => openJournal(journal, this.log.copy, page), complain);
  }

  #openOdds() {
    const { view } = this.campaign;
    const marked = this.campaign.action(document.activeElement?.getAttribute("data-action") ?? "");
    const first = view.actions.toSorted((a, b) => Number(b === marked) - Number(a === marked));
    openOdds(first, view.fight && forecastCard(this.#forecast), trapCard(view));
  }

  /** @param {View} view @param {GameEvent[]} events @param {boolean} resumed */
  draw(view, events, resumed) {
    const fresh = resumed && view.seq > 0 ? [] : events;
    const focused = document.activeElement;
    const packOpen = choosingFromPack(view) || (view.scene === "pack" && view.item !== undefined);
    closeDialogs();
    Object.assign(this.element.dataset, { scene: view.scene, menu: view.menu ?? "", seq: view.seq });
    const detailed = view.actions.some((action) => action.odds || action.item);
    const moods = { below: view.maze, fighting: view.fight, packing: packOpen, holding: view.item, detailed };
    for (const [mood, on] of Object.entries(moods)) this.element.classList.toggle(mood, Boolean(on));
    fill(this.status, drawStatus(view));
    fill(this.whereabouts, drawWhereabouts(view));
    if (this.bearings.textContent !== bearings(view)) fill(this.bearings, bearings(view));
    fill(this.corner, view.maze && drawSurroundings(view.maze));
    fill(this.party, drawParty(this, this.#before?.party ?? []));
    fill(this.pack, packOpen && drawPack(this));
    fill(this.glass, glassFor(mainWager(view)));
    this.#drawLocale(view);
    this.#drawChoices(view);
    this.log.add(events, resumed);
    this.story.tell(fresh);
    this.stage.show(view, fresh);
    this.#refocus(focused);
    this.#before = view;
    if (view.fight) this.#askForForecast();
    else this.#forecast = null;
  }

  /** Keeps a list's place while its question stays the same, as when buying several things. @param {View} view */
  #drawChoices(view) {
    const same = view.menu && view.menu === this.#before?.menu && view.actor === this.#before.actor;
    const scrolled = same ? (this.choices.querySelector(".answers-list")?.scrollTop ?? 0) : 0;
    fill(this.choices, drawChoices(this));
    this.choices.querySelector(".answers-list")?.scrollTo(0, scrolled);
  }

  /** @param {View} view */
  #drawLocale(view) {
    if (view.fight) {
      fill(this.locale, forecastCard(this.#forecast), drawFoes(view.fight));
    } else if (view.maze) {
      const caption = h("p.aside", view.campaign.goal);
      const map = pointableMap(
        view.maze,
        (text) => fill(caption, text),
        (cell) => travel(this.campaign, cell),
      );
      map.addEventListener("pointerleave", () => fill(caption, view.campaign.goal));
      fill(this.locale, map, caption);
    } else {
      fill(this.locale, questCard(view));
    }
  }

  #askForForecast = latest(
    () => this.campaign.forecast(),
    (forecast) => {
      if (forecast?.seq !== this.campaign.view.seq) return;
      this.#forecast = forecast;
      this.locale.querySelector(".forecast")?.replaceWith(forecastCard(forecast));
    },
    complain,
  );

  /** Puts the focus back on the same action if it is still there, and else on the first safe one. @param {Element | null} was */
  #refocus(was) {
    const id = was?.getAttribute("data-action");
    const same = id && id !== "back" && `[data-action="${CSS.escape(id)}"]:not(.danger)`;
    const wanted = ["[data-autofocus]", same, ".choice:not(.danger)", ".stack", ".back"].map(
      (selector) => selector && this.element.querySelector(selector),
    );
    /** @type {HTMLElement | undefined} */ (wanted.find(Boolean))?.focus({ preventScroll: true });
  }
}

/** @type {import("../lib/router.js").Page} */
export default withToken(async ({ name, signal }) => {
  const campaign = await Campaign.open(name);
  const table = new Table(campaign);
  campaign.onchange = (view, events, resumed) => table.draw(view, events, resumed);
  table.draw(campaign.view, await campaign.log(), true);
  setTitle(name);

  const poll = () => document.hidden || campaign.poll();
  const timer = setInterval(poll, POLL_EVERY);
  document.addEventListener("visibilitychange", poll, { signal });
  addEventListener("keydown", keyboard(table, table.panels, table.story.dismiss), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    table.stage.destroy();
  });
  return table.element;
});
