// Each seat's ground and plate: who it is, its points, whether it is stuck or nearly out, and a line
// of words for its player.

import { t } from "../locales/words.js";
import { make, setAttribute, setRect, setStyle, setText, signed } from "../ui/dom.js";
import { clamp } from "./geometry.js";

/** @import { Scene, Seat } from "../engine/frame.js" */
/** @import { Layout } from "./layout/index.js" */

/** How long an answer to a refused move shows. */
const READING_MS = { least: 1500, perCharacter: 50 };
/** The size that a plate needs for each of these, in heights of the table's smallest text. */
const ROOM_FOR = { labels: [8.3, 5.2], role: [5, 6.4], total: [4, 0], name: [2.8, 0] };

export class Plates {
  root = make("div");
  /** @type {ReturnType<typeof makeSeat>[]} */
  #seats = [];
  /** Why a seat's last move was refused, while that shows. @type {Map<number, {text: string, timer: number}>} */
  #told = new Map();

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   */
  build(scene, layout) {
    this.#seats = scene.seats.map((_, seat) => makeSeat(seat, scene, layout));
    this.root.replaceChildren(...this.#seats.flatMap(({ ground, plate }) => [ground, plate]));
  }

  /**
   * @param {Scene} scene
   * @param {boolean} showStuck
   */
  draw(scene, showStuck) {
    for (const [index, seat] of scene.seats.entries()) {
      const drawn = this.#seats[index];
      const [isStuck, isSilent] = [seat.stuck && showStuck, scene.silent?.includes(index)];
      const advice = (showStuck && seat.advice) || "";
      const state = `${seat.score} ${seat.total} ${isStuck} ${isSilent} ${seat.closing} ${advice}`;
      if (drawn.state === state) continue;
      Object.assign(drawn, { state, advice });
      setText(drawn.score, signed(seat.score, "+"));
      setText(drawn.total, signed(seat.total ?? 0));
      setAttribute(drawn.stuck, "hidden", !isStuck);
      setAttribute(drawn.silent, "hidden", !isSilent);
      setAttribute(drawn.plate, "data-silent", isSilent);
      for (const part of [drawn.ground, drawn.plate]) {
        setAttribute(part, "data-closing", seat.closing);
      }
      this.#drawLine(index);
    }
  }

  /**
   * @param {number} seat
   * @param {string} text
   */
  tell(seat, text) {
    clearTimeout(this.#told.get(seat)?.timer);
    const ms = READING_MS.least + READING_MS.perCharacter * text.length;
    this.#told.set(seat, { text, timer: setTimeout(() => this.#forget(seat), ms) });
    this.#drawLine(seat);
  }

  hush() {
    for (const seat of this.#told.keys()) this.#forget(seat);
  }

  /** @param {number} seat */
  #forget(seat) {
    clearTimeout(this.#told.get(seat)?.timer);
    this.#told.delete(seat);
    this.#drawLine(seat);
  }

  /** @param {number} seat */
  #drawLine(seat) {
    const { line, advice } = this.#seats[seat] ?? {};
    if (!line) return;
    const text = this.#told.get(seat)?.text ?? advice;
    setText(line, text);
    setAttribute(line, "hidden", !text);
  }
}

/**
 * Returns what stands beside a seat's name.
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

/** @type {(kind: string, label: string, value: HTMLElement) => HTMLElement} */
const figure = (kind, label, value) =>
  make("span", `figure ${kind}`, make("small", "", `${label} `), value, " ");

/**
 * @param {number} seat
 * @param {Scene} scene
 * @param {Layout} layout
 */
function makeSeat(seat, scene, layout) {
  const shown = scene.seats[seat];
  const { form, turned, ...rects } = layout.seats[seat];
  const { width, height } = rects.plate;
  const needless = [
    // An own plate explains the figures, and a computer's name says what it is.
    form === "rival" && scene.own.length > 0 && "labels",
    form === "rival" && !shown.partner && "role",
  ];
  const parts = Object.entries(ROOM_FOR)
    .filter(([, [across, down]]) => width >= across * layout.text && height >= down * layout.text)
    .map(([part]) => part)
    .filter((part) => !needless.includes(part));
  const smallLines = parts.filter((part) => part === "labels" || part === "role").length;
  const fits = Math.min(
    width / 5.6,
    (height - smallLines * layout.text) / 3.2,
    height / (3.2 + 0.7 * smallLines),
  );
  const size = clamp(layout.text, fits, layout.plateSize * (form === "own" ? 1.25 : 1));
  // Where room is short, a computer's colour and mark stand for the rest of its name.
  const isShort = shown.player !== "person" && width < size * (1.2 + 0.45 * shown.name.length);
  const title = isShort ? t("level", { level: shown.player }) : shown.name;

  const [score, total] = [make("b"), make("b")];
  const stuck = make("span", "stuck", t("plate.stuck"));
  const silent = Object.assign(make("span", "silent"), {
    role: "img",
    ariaLabel: t("plate.silent"),
  });
  const line =
    form === "own" ? Object.assign(make("p", "told"), { ariaHidden: "true" }) : undefined;
  const name = Object.assign(make("bdi", "", title), { translate: false });
  const role = make("small", "", roleOf(shown));
  const plate = make(
    "div",
    `plate seat-${seat}`,
    make("span", "who", make("b", "", name), " ", role),
    make(
      "span",
      "points",
      figure("score", t("plate.hand"), score),
      shown.total === null ? "" : figure("total", t("plate.total"), total),
    ),
    stuck,
    silent,
    line ?? "",
  );
  const ground = make("div", `ground seat-${seat}`);
  setRect(ground, rects.ground);
  setRect(plate, rects.plate);
  setStyle(plate, "--size", `${size}px`);
  // A long name is set smaller before it is cut. A letter is about 0.45 em wide.
  const forName = (width - 1.7 * size) / (0.45 * title.length);
  setStyle(name, "font-size", `${clamp(Math.max(layout.text, 0.55 * size), forName, size)}px`);
  setAttribute(plate, "data-parts", parts.join(" "));
  setAttribute(plate, "data-turned", turned);
  for (const part of [ground, plate]) {
    part.hidden = form === "unseen";
    setAttribute(part, "data-form", form);
  }
  return { ground, plate, score, total, stuck, silent, line, state: "", advice: "" };
}
