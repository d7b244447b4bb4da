// Fetches the engine's files, counting bytes as they come.

/**
 * What this page has downloaded, by address, until the offline store takes it over.
 * @type {Map<string, Uint8Array<ArrayBuffer>>}
 */
export const downloaded = new Map();

/** @param {string} name */
export const assetUrl = (name) => new URL(name, import.meta.url).href;

/**
 * @param {RuntimeFile} file
 * @param {RequestInit} options
 * @param {(chunk: Uint8Array) => void} onChunk
 * @returns {Promise<Uint8Array<ArrayBuffer>>} rejects with a sentence for the player
 */
export async function download({ name, size }, options, onChunk) {
  const response = await fetch(assetUrl(name), options).catch(() => {
    throw new Error(`The server could not be reached for ${name}.`);
  });
  if (!response.ok || !response.body) {
    throw new Error(`The server could not supply ${name} (HTTP ${response.status}).`);
  }
  const reader = response.body.getReader();
  const bytes = new Uint8Array(size);
  let received = 0;
  for (;;) {
    // A broken connection is one more way to end short.
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    if (received + value.length > size) throw new Error(`The download of ${name} is damaged.`);
    bytes.set(value, received);
    received += value.length;
    onChunk(value);
  }
  if (received < size) {
    throw new Error(`The download of ${name} was cut short, at ${received} of ${size} bytes.`);
  }
  return bytes;
}

/**
 * Downloads WebAssembly and compiles it as it arrives, whatever content type the server gives it.
 * @type {(...job: Parameters<typeof download>) => Promise<[Uint8Array<ArrayBuffer>, WebAssembly.Module]>}
 */
export async function downloadWasm(file, options, onChunk) {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const response = new Response(readable, { headers: { "Content-Type": "application/wasm" } });
  const compiling = WebAssembly.compileStreaming(response);
  // The compiler's verdict waits until the download has had its say, which is the clearer one.
  const later = () => {};
  compiling.catch(later);
  const bytes = await download(file, options, (chunk) => {
    writer.write(chunk).catch(later);
    onChunk(chunk);
  });
  writer.close().catch(later);
  const module = await compiling.catch((error) => {
    throw new Error(`The browser could not compile ${file.name}: ${error.message}`);
  });
  return [bytes, module];
}
