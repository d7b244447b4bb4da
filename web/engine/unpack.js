// The engine's big files travel deflated, and are unpacked as they arrive. That is done once: the
// offline store keeps the result.
import { assetUrl, download, LoadError } from "./download.js";
import { fillStore, findInStore, UNPACKED } from "./store.js";

/** A game that was asked for while loading is dealt at once, and storing would hold that up. */
const FIRST_DEAL_MS = 400;
const root = assetUrl("..");
/** What has been unpacked and is not yet in the store, by its key there. @type {Map<string, ArrayBuffer>} */
const fresh = new Map();
const ignore = () => undefined;

/**
 * @param {RuntimeFile} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes
 */
async function downloadPacked(file, cache, onBytes) {
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  // The unpacker's verdict waits until the download has had its say, which is the clearer one.
  const unpacking = new Response(readable).arrayBuffer().catch(ignore);
  await download(file, cache, (chunk) => {
    writer.write(chunk).catch(ignore);
    onBytes(chunk.length);
  });
  writer.close().catch(ignore);
  const contents = await unpacking;
  if (!contents) throw new LoadError("load.damaged", { file: file.name });
  return contents;
}

/**
 * Returns a packed file's contents.
 * @param {RuntimeFile} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes counts the packed size
 */
export async function unpack(file, cache, onBytes) {
  const key = assetUrl(file.name) + UNPACKED;
  const stored = cache !== "reload" && (await findInStore(root, key).catch(ignore));
  if (stored) {
    onBytes(file.size);
    return stored;
  }
  const contents = await downloadPacked(file, cache, onBytes);
  fresh.set(key, contents);
  return new Response(contents);
}

/**
 * Returns whether a file came from the store, where only those of a good start are put.
 * @param {RuntimeFile} file
 */
export const hasProvedGood = (file) => !fresh.has(assetUrl(file.name) + UNPACKED);

/** Call once the files have proved good. The service worker and the snapshot wait their turn. */
export async function keepUnpacked() {
  if (!fresh.size) return;
  await fillStore(root, async (store) => {
    await new Promise((resolve) => setTimeout(resolve, FIRST_DEAL_MS));
    await Promise.all([...fresh].map(([key, contents]) => store.put(key, new Response(contents))));
  }).catch((error) => console.info("The engine's files were not kept:", error));
  fresh.clear();
}
