// Translates the page's fixed text. A *marker* names the message: it is a comment such as
// <!--:site.title--> before a text, or a data- attribute beside the attribute to translate.

export const WORDED_ATTRIBUTES = ["aria-label", "placeholder", "content"];

/**
 * Reads a message as the markup writes it: an id, and any arguments, as in "level level=easy".
 * @param {string} text
 */
export function parseMarker(text) {
  const [id, ...pairs] = text.split(" ");
  return { id, args: Object.fromEntries(pairs.map((pair) => pair.split("="))) };
}

/** @param {string} text */
export function wordMarker(text) {
  const { id, args } = parseMarker(text);
  return catalogue[id](args);
}

export function wordPage() {
  document.title = wordMarker("site.title");
  const comments = document.createTreeWalker(document.body, NodeFilter.SHOW_COMMENT);
  while (comments.nextNode()) {
    const comment = /** @type {Comment} */ (comments.currentNode);
    if (comment.data[0] !== ":") continue;
    if (comment.nextSibling instanceof Text) comment.nextSibling.remove();
    comment.after(wordMarker(comment.data.slice(1)));
  }
  for (const name of WORDED_ATTRIBUTES) {
    for (const element of document.querySelectorAll(`[data-${name}]`)) {
      element.setAttribute(name, wordMarker(`${element.getAttribute(`data-${name}`)}`));
    }
  }
}
