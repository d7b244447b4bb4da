// Each seat's ground and name plate: who it is, its points, whether it is stuck or nearly out, and
// a line of words for its player.

import { t } from "../locales/words.js";
import { icon, make, setAttribute, setRect, setStyle, setText, signed } from "../ui/dom.js";

/** @import { Scene, Seat } from "../engine/frame.js" */
/** @import { Rect } from "./geometry.js" */
/** @import { Layout } from "./layout/index.js" */

/** How long a line of words shows. */
const READING_MS = { least: 1500, perCharacter: 50 };
/** The size that a plate needs to label its figures. */
const LABELLED_PX = { full: { width: 165, height: 36 }, brief: { width: 140, height: 72 } };
/** On a plate wider than this, a line of words leaves room for the buttons. */
const SHARED_PX = 260;
/** In a seat that is shown in brief, a name with more letters has the line to itself. */
const SHORT_NAME = 7;

export class Plates {
  root = make("div");
  /** @type {ReturnType<typeof makeSeat>[]} */
  #seats = [];
  /** @type {Map<number, {line: HTMLElement, timer?: number}>} */
  #lines = new Map();

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   */
  build(scene, layout) {
    this.#seats = scene.seats.map((_, seat) => makeSeat(seat, scene, layout));
    // A line that is showing goes on showing in its new place.
    this.#lines = new Map(
      scene.own.map((seat) => {
        const told = this.#lines.get(seat) ?? { line: makeLine(seat) };
        const { plate, ground, turned } = layout.seats[seat];
        const isWide = plate.width > SHARED_PX;
        size(told.line, isWide ? plate : { ...plate, x: ground.x, width: ground.width }, turned);
        setAttribute(told.line, "data-shares", isWide && seat === scene.own[0]);
        return [seat, told];
      }),
    );
    this.root.replaceChildren(
      ...this.#seats.flatMap(({ ground, plate }) => [ground, plate]),
      ...[...this.#lines.values()].map(({ line }) => line),
    );
  }

  /**
   * @param {Scene} scene
   * @param {boolean} showStuck
   */
  draw(scene, showStuck) {
    for (const [index, seat] of scene.seats.entries()) {
      const drawn = this.#seats[index];
      const state = `${seat.score} ${seat.total} ${seat.stuck && showStuck} ${seat.closing}`;
      if (drawn.state === state) continue;
      drawn.state = state;
      const { ground, plate, score, total, stuck } = drawn;
      setText(score, (seat.score > 0 ? "+" : "") + signed(seat.score));
      setText(total, signed(seat.total ?? 0));
      setAttribute(stuck, "hidden", !(seat.stuck && showStuck));
      setAttribute(plate, "data-stuck", seat.stuck && showStuck);
      for (const part of [ground, plate]) setAttribute(part, "data-closing", seat.closing);
    }
  }

  /**
   * @param {number} seat
   * @param {string} text
   */
  tell(seat, text) {
    const told = this.#lines.get(seat);
    if (!told) return;
    setText(told.line, text);
    told.line.hidden = false;
    clearTimeout(told.timer);
    told.timer = setTimeout(
      () => setAttribute(told.line, "hidden", true),
      READING_MS.least + READING_MS.perCharacter * text.length,
    );
  }

  hush() {
    for (const { line } of this.#lines.values()) line.hidden = true;
  }
}

/** @param {number} seat */
const makeLine = (seat) =>
  Object.assign(make("p", `told seat-${seat}`), { hidden: true, ariaHidden: "true" });

/**
 * @param {HTMLElement} element
 * @param {Rect} rect
 * @param {boolean} turned
 */
function size(element, rect, turned) {
  setRect(element, rect);
  setStyle(element, "--h", `${rect.height}px`);
  setStyle(element, "--across", `${rect.width}px`);
  setAttribute(element, "data-turned", turned);
}

/**
 * Returns what stands under a seat's name.
 * @param {Seat} seat
 */
function roleOf({ player, partner, you }) {
  const person = you ? t("plate.you") : "";
  const first = player === "person" ? person : t("level", { level: player });
  if (!partner) return player === "person" ? person : t("plate.computer");
  if (player === "person" && partner === "person") return t("plate.people");
  const second = partner === "person" ? t("plate.partner") : t("level", { level: partner });
  return first ? t("plate.pair", { first, second }) : t("plate.with", { second });
}

/**
 * @param {number} seat
 * @param {Scene} scene
 * @param {Layout} layout
 */
function makeSeat(seat, scene, layout) {
  const { name, player, total: hasTotal } = scene.seats[seat];
  const seating = layout.seats[seat];
  // Where room is short, a computer's colour and mark stand for the rest of its name.
  const title =
    seating.form === "brief" && player !== "person" ? t("level", { level: player }) : name;
  const [score, total] = [make("b"), make("b")];
  const stuck = make("span", "stuck", t("plate.stuck"));
  /** @type {(kind: string, label: string, value: HTMLElement) => HTMLElement} */
  const figure = (kind, label, value) =>
    make("span", `figure ${kind}`, make("small", "", `${label} `), value, " ");
  const plate = make(
    "div",
    `plate seat-${seat}`,
    make("span", "emblem", icon(player === "person" ? `mark-${seat}` : `level-${player}`)),
    make(
      "span",
      "who",
      make(
        "b",
        "",
        icon(`mark-${seat}`),
        Object.assign(make("bdi", "", title), { translate: false }),
      ),
      " ",
      make("small", "", roleOf(scene.seats[seat])),
    ),
    make(
      "span",
      "points",
      figure("score", t("plate.hand"), score),
      hasTotal === null ? "" : figure("total", t("plate.total"), total),
      stuck,
    ),
  );
  const ground = make("div", `ground seat-${seat}`);
  setRect(ground, seating.ground);
  size(plate, seating.plate, seating.turned);
  const { width, height } = seating.plate;
  const isBrief = seating.form === "brief";
  const room = isBrief ? LABELLED_PX.brief : LABELLED_PX.full;
  // Where an own plate explains the figures, the brief ones need not.
  const isExplained = isBrief && scene.own.length > 0;
  setAttribute(plate, "data-bare", isExplained || width < room.width || height < room.height);
  setAttribute(plate, "data-narrow", width < (isBrief ? room.width : 6 * height));
  setAttribute(plate, "data-long", title.length > SHORT_NAME);
  setStyle(plate, "--letters", String(title.length));
  for (const part of [ground, plate]) {
    part.hidden = seating.form === "unseen";
    setAttribute(part, "data-form", seating.form);
    setAttribute(part, "data-own", scene.own.includes(seat));
  }
  return { ground, plate, score, total, stuck, state: "" };
}
