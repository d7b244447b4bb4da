// What search engines and chat apps are told about a page.
import { escaped } from "./markup.mjs";
import { PREVIEW } from "./preview.mjs";

/**
 * @typedef {object} Listing
 * @property {import("./catalogue.mjs").Language} language
 * @property {string} path within the site
 * @property {string} title
 * @property {string} description
 * @property {Record<string, unknown>} data schema.org's, beyond what every page has
 * @property {Record<string, string>} [translations] their paths, by language
 */

/**
 * Returns tags for a page's head. Those that need a whole address are left out if there is none.
 * @param {string} site the site's address with its last slash, or ""
 * @param {string} picture the preview's path
 * @param {Listing} listing
 */
export function listingTags(site, picture, { language, path, title, description, ...more }) {
  const placed = site && { url: site + path, image: site + picture };
  const graph = {
    type: "website",
    site_name: "Nertz",
    title,
    description,
    ...(placed && {
      ...placed,
      "image:width": PREVIEW.width,
      "image:height": PREVIEW.height,
      "image:alt": language.word("site.picture"),
    }),
  };
  const data = { "@context": "https://schema.org", description, ...placed, ...more.data };
  const tags = Object.entries(graph).map(
    ([name, value]) => `<meta property="og:${name}" content="${escaped(`${value}`)}">`,
  );
  const links = [
    '<meta name="twitter:card" content="summary_large_image">',
    `<link rel="canonical" href="${escaped(site + path)}">`,
    ...Object.entries(more.translations ?? {}).map(
      ([code, other]) =>
        `<link rel="alternate" hreflang="${code}" href="${escaped(site + other)}">`,
    ),
  ];
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return [...tags, ...(site ? links : []), `<script type="application/ld+json">${json}</script>`];
}

/**
 * @param {import("./catalogue.mjs").Language} language
 * @param {string[]} codes of all the site's languages
 * @returns {Listing}
 */
export const gameListing = (language, codes) => ({
  language,
  path: "",
  title: language.word("site.title"),
  description: language.word("site.description"),
  data: {
    "@type": ["VideoGame", "WebApplication"],
    name: "Nertz",
    alternateName: ["Nerts", "Racing Demon", "Pounce"],
    applicationCategory: "GameApplication",
    operatingSystem: "Any",
    playMode: ["SinglePlayer", "MultiPlayer"],
    inLanguage: codes,
    offers: { "@type": "Offer", price: 0, priceCurrency: "USD" },
  },
});

/**
 * @param {import("./catalogue.mjs").Language} language
 * @param {Record<string, string>} translations
 * @returns {Listing}
 */
export const rulesListing = (language, translations) => ({
  language,
  path: translations[language.code],
  title: language.word("guide.page.title"),
  description: language.word("guide.page.description"),
  data: {
    "@type": "Article",
    headline: language.word("guide.page.heading"),
    inLanguage: language.code,
  },
  translations,
});
