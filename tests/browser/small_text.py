"""Finds text that is drawn too small, whether by its font size or by a scale."""

FIND = """([least, selector]) => {
  const found = new Set(), root = document.querySelector(selector);
  const scaleOf = (element) => {
    if (!element) return 1;
    const { scale, transform } = getComputedStyle(element), { a, b } = new DOMMatrix(transform);
    const own = Math.hypot(a, b) * (scale === "none" ? 1 : parseFloat(scale));
    return own * scaleOf(element.parentElement);
  };
  for (const element of root.querySelectorAll("*")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest(".unseen")) continue;
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    const words = { "": texts.map(({ data }) => data).join("").trim() };
    for (const part of ["::before", "::after"]) {
      words[part] = /^"([^"]+)"/.exec(getComputedStyle(element, part).content)?.[1];
    }
    for (const [part, text] of Object.entries(words)) {
      const size = text && parseFloat(getComputedStyle(element, part).fontSize) * scaleOf(element);
      if (size && size < least - 0.05) found.add(`${text}: ${Number(size.toFixed(1))} px`);
    }
  }
  return [...found];
}"""


def small_text(page, least=12, within="body"):
    return page.evaluate(FIND, [least, within])
