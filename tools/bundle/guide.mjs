// The guide in web/guide/, worded for one language: as the help's topics, and as the rules page.
import { escaped, withIncludes, worded } from "./markup.mjs";
import { page } from "./pages.mjs";

/** @import { Language } from "./catalogue.mjs" */

/** @param {Language} language */
export const rulesPath = ({ code }) => (code === "en" ? "rules/" : `rules/${code}/`);

/**
 * @param {Language} language
 * @param {string} indexPage what follows a folder in a link
 */
export function helpTopics(language, indexPage) {
  const html = withIncludes(language.web, "screens/help/topics.html");
  return worded(html.replace("%rules%", rulesPath(language) + indexPage), language);
}

/**
 * @param {Language[]} all
 * @param {string} indexPage
 */
export async function rulesPages(all, indexPage) {
  const [{ web }] = all;
  // A topic's title is one level higher here than in the help.
  const source = withIncludes(web, "guide/page.html").replace(/(<\/?h)4>/g, "$13>");
  const html = await page(web, source, {});
  return all.map((language) => {
    const root = rulesPath(language).replace(/[^/]+/g, "..");
    const links = all.map(
      (other) =>
        `<a href="${root}${rulesPath(other)}${indexPage}" lang="${other.code}" hreflang="${other.code}"` +
        `${other === language ? ' aria-current="page"' : ""}>${escaped(other.name)}</a>`,
    );
    const placed = html
      .replaceAll('"assets/', `"${root}assets/`)
      .replace("%language%", language.code)
      .replaceAll(
        "%game%",
        root + indexPage + (language.code === "en" ? "" : `?lang=${language.code}`),
      )
      .replace("%translations%", links.join("\n"));
    return { language, html: worded(placed, language) };
  });
}
