// The ways to share a table out between one's own seats, the rivals and the middle.

import { cut } from "../geometry.js";

/** @import { Rect, Side } from "../geometry.js" */
/**
 * @typedef {object} Plan each part cuts a strip off the sides named, and the middle has the rest
 * @property {Side[]} own one for each own seat
 * @property {Side[]} rivals
 * @property {boolean} [rivalsFirst] whether their strip runs the table's whole length
 * @property {boolean} [byOwn] whether their strips are cut from the own seats', one from each
 * @typedef {{own: number, rivals: number}} Shares of the table's width or height
 */

/** @type {Record<Side, Side>} */
const OPPOSITE = { bottom: "top", top: "bottom", left: "right", right: "left" };

/**
 * @param {{own: number, rivals: number, wide: boolean, nearSide: Side, leftHanded: boolean}} table
 * @returns {Plan[]}
 */
export function plansFor({ own: seats, rivals, wide, nearSide, leftHanded }) {
  const farSide = OPPOSITE[nearSide];
  const own = [nearSide, farSide].slice(0, seats);
  if (!rivals) return [{ own, rivals: [] }];
  /** @type {Plan[]} */
  const plans = [];
  // A table screen has the middle in its centre, if the seats can be shared out evenly.
  if (seats === 0) plans.push({ own, rivals: wide ? ["left", "right"] : ["top", "bottom"] });
  if (seats > 0 || !wide || rivals % 2) plans.push({ own, rivals: ["top"] });
  if (wide && seats > 0 && rivals > 1) plans.push({ own, rivals: ["top"], rivalsFirst: true });
  if (wide && seats === 1) plans.push({ own, rivals: [farSide] });
  // Two people who face each other are short of height, but have room away from their stocks.
  if (!wide && seats === 2 && rivals > 2) {
    plans.push({ own, rivals: leftHanded ? ["right", "left"] : ["left", "right"], byOwn: true });
  }
  return plans;
}

/** @param {Side} [side] */
const isSideways = (side) => side === "left" || side === "right";

/** @type {(plan: Plan, shares: Shares) => boolean} */
export function leavesMiddle(plan, { own, rivals }) {
  const alongside = isSideways(plan.own[0]) === isSideways(plan.rivals[0]);
  return Math.min(own, rivals) >= 0 && (alongside ? own + rivals : Math.max(own, rivals)) < 0.96;
}

/**
 * @param {Rect} table
 * @param {Plan} plan
 * @param {Shares} shares
 * @param {number} gap
 */
export function zonesOf(table, plan, shares, gap) {
  let middle = table;
  /** @param {"own" | "rivals"} part */
  const stripsFor = (part) =>
    plan[part].map((side) => {
      const length = isSideways(side) ? table.width : table.height;
      const [strip, rest] = cut(middle, side, (length * shares[part]) / plan[part].length, gap);
      middle = rest;
      return strip;
    });
  const early = plan.rivalsFirst ? stripsFor("rivals") : undefined;
  const own = stripsFor("own");
  if (plan.byOwn) {
    const pairs = own.map((zone, at) =>
      cut(zone, plan.rivals[at], zone.width * shares.rivals, gap),
    );
    return { own: pairs.map(([, rest]) => rest), rivals: pairs.map(([strip]) => strip), middle };
  }
  const rivals = early ?? stripsFor("rivals");
  return { own, rivals, middle };
}
