// Chooses the page's language.

export const linkedLanguage = () =>
  [...new URLSearchParams(location.search)].find(([name]) => /^\s*lang\s*$/i.test(name))?.[1];

export function storedLanguage() {
  try {
    return ENGINE.keys.settings
      .map((key) => JSON.parse(localStorage.getItem(`nertz:${key}`) || "{}").language)
      .find((language) => language !== undefined);
  } catch {
    return undefined;
  }
}

/**
 * Returns the first of these that the site has, or else of the browser's. "de-AT" gets "de".
 * @param {...unknown} preferred
 */
export function bestLanguage(...preferred) {
  const tags = [...preferred, ...navigator.languages].map((tag) => `${tag}`.toLowerCase());
  const codes = tags.flatMap((tag) => [/[a-z]+[-_][a-z]+/, /[a-z]+/].map((part) => part.exec(tag)));
  const known = codes.map((code) => `${code}`.replace("_", "-"));
  return known.find((code) => Object.keys(LANGUAGES).includes(code)) ?? "en";
}
