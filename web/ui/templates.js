// What screens are made of. lit-html draws a template, and later changes only what differs.

import { html, nothing, render } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { say } from "../locales/words.js";
import { setStyle, showingBusy } from "./dom.js";

export { html, nothing, render };

/** @param {string} name of a drawing in ui/art.html */
export const drawing = (name) => html`<svg aria-hidden="true"><use href="#${name}"/></svg>`;

/** A drawing as large as the words beside it. @param {string} name */
export const icon = (name) => html`<span class="icon">${drawing(name)}</span>`;

/**
 * With no text there is no paragraph.
 * @param {string | import("../engine/frame.js").Message | null | false} [text]
 * @param {string} [look] its classes
 */
export function paragraph(text, look) {
  const words = text && (typeof text === "string" ? text : say(text));
  return words ? html`<p class=${look ?? nothing}>${words}</p>` : "";
}

/**
 * @param {string} look its classes
 * @param {unknown} content
 * @param {() => unknown} action
 * @param {{id?: string, name?: string, disabled?: boolean, command?: string}} [details]
 */
export const button = (look, content, action, { id, name, disabled, command } = {}) =>
  html`<button type="button" class=${look} id=${id ?? nothing} aria-label=${name ?? nothing}
    data-command=${command ?? nothing} ?disabled=${disabled} @click=${showingBusy(action)}
  >${content}</button>`;

/** Sets CSS variables, named without their dashes. The site's policy forbids a `style` attribute. */
export const style = directive(
  class extends Directive {
    /** @param {Record<string, string | number>} _variables */
    render(_variables) {}

    /** @type {(part: any, given: Record<string, string | number>[]) => void} */
    update({ element }, [variables]) {
      for (const name in variables) setStyle(element, `--${name}`, `${variables[name]}`);
    }
  },
);

/**
 * Each figure carries its column's title, which it shows where there is no room for columns.
 * @param {unknown[]} titles
 * @param {{cells: unknown[], look?: string, variables?: Record<string, number>}[]} rows
 * @param {string} [look]
 */
export const table = (titles, rows, look) => html`
  <table class="labelled ${look}">
    <thead><tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ({ cells: [name, ...figures], look, variables = {} }) => html`
      <tr class=${look} ${style(variables)}>
        <th scope="row">${name}</th>
        ${figures.map((figure, n) => html`<td data-label=${titles[n + 1]}>${figure}</td>`)}
      </tr>`,
    )}</tbody>
  </table>`;
