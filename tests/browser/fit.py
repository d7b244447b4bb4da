"""Finds what is cut off or covered on the frontmost screen, at the smallest sizes."""

SIZES = [(320, 568), (568, 320)]
TEXT_PX = [16, 32]

# Each line of text and each control is scrolled into view, as far as a person could scroll it.
FIND = """(selector) => {
  const root = document.querySelector(selector), found = new Set();
  const name = (element) => element.id || element.ariaLabel || element.textContent.slice(0, 30);
  const shows = (element) => element.checkVisibility() && !element.closest(".unseen, option, svg");
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const clips = (element) => {
    const all = around(element);
    const fixed = all.findIndex((one) => getComputedStyle(one).position === "fixed");
    return all.slice(0, fixed + 1).filter((one) => getComputedStyle(one).overflow !== "visible");
  };
  const edges = (element) => {
    const box = element.getBoundingClientRect();
    const isOpen = getComputedStyle(element).overflowY === "visible";
    return isOpen ? new DOMRect(box.x, 0, box.width, innerHeight) : box;
  };
  const middle = (box, side, size) => box[side] + box[size] / 2;
  const inside = (box, outer) => box.left > outer.left - 1 && box.right < outer.right + 1
    && box.top > outer.top - 1 && box.bottom < outer.bottom + 1;

  // A text's box is as tall as its font allows, and its letters keep to the line's height.
  const ink = (element, { x, y, width, height }) => {
    const spare = Math.max(0, height - parseFloat(getComputedStyle(element).lineHeight) || 0);
    return new DOMRect(x, y + spare / 2, width, height - spare);
  };

  function check(element, measure) {
    const hit = () => document.elementFromPoint(
      middle(measure(), "left", "width"), middle(measure(), "top", "height"));
    const isClear = () => hit()?.contains(element) || element.contains(hit());
    const limits = () => [new DOMRect(0, 0, innerWidth, innerHeight), ...clips(element).map(edges)];
    const isWhole = () => limits().every((limit) => inside(measure(), limit));
    if (isWhole() && isClear()) return;
    for (const holder of clips(element)) {
      const box = holder.getBoundingClientRect();
      if (getComputedStyle(holder).overflowY === "auto") {
        holder.scrollTop += middle(measure(), "top", "height") - middle(box, "top", "height");
      }
      // Only a table of figures may scroll sideways.
      if (holder.querySelector(":scope > table:only-child")) {
        holder.scrollLeft += middle(measure(), "left", "width") - middle(box, "left", "width");
      }
    }
    if (!isWhole()) found.add(`cut off: ${name(element)}`);
    else if (!isClear()) found.add(`covered: ${name(element)}`);
  }

  for (const control of root.querySelectorAll("button, select, input, summary")) {
    if (shows(control)) check(control, () => control.getBoundingClientRect());
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement, range = new Range();
    if (!texts.currentNode.data.trim() || !shows(element)) continue;
    if (around(element).some((one) => getComputedStyle(one).clipPath !== "none")) continue;
    if (getComputedStyle(element).visibility === "hidden" || element.closest(".card")) continue;
    range.selectNode(texts.currentNode);
    // A plate with no room for a label gives it no size, or wraps it out of sight, on purpose.
    if (element.closest(".plate") && clips(element).some((one) => !one.clientWidth
      || one.getBoundingClientRect().bottom <= element.getBoundingClientRect().top)) continue;
    const holder = element.closest("button, .panel, #message")?.getBoundingClientRect();
    for (const [line, { left, right }] of [...range.getClientRects()].entries()) {
      if (holder && (left < holder.left - 1 || right > holder.right + 1)) {
        if (!element.closest("div > table:only-child")) found.add(`spills: ${name(element)}`);
      } else if (right > left) check(element, () => ink(element, range.getClientRects()[line]));
    }
  }
  for (const element of [root, ...root.querySelectorAll("*")]) element.scrollTo(0, 0);
  return [...found];
}"""


def settle(page):
    page.wait_for_selector("body:not([data-guarded])")
    page.evaluate(
        """async () => {
          await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          for (const animation of document.getAnimations()) animation.finish();
        }"""
    )


def small_screens(page):
    """Puts the page through each small size, with the browser's text at 100% and at 200%."""
    devtools = page.context.new_cdp_session(page)
    for text in reversed(TEXT_PX):
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        for width, height in reversed(SIZES):
            page.set_viewport_size({"width": width, "height": height})
            settle(page)
            assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{text}px"
            yield f"{width}x{height}, {text} px"


def misfits(page, selector, in_view=None):
    """`in_view` names a button that must show with no scrolling."""
    found = []
    for screen in small_screens(page):
        found += [f"{selector} at {screen}: {fault}" for fault in page.evaluate(FIND, selector)]
        if in_view:
            box, size = page.locator(in_view).bounding_box(), page.viewport_size
            if box["y"] < 0 or box["y"] + box["height"] > size["height"]:
                found.append(f"{selector} at {screen}: {in_view} is out of view")
    return found
