// The globals about languages that the build defines.

/** Each language's own name, and the addresses of its files, by its code. */
declare const LANGUAGES: Record<
  string,
  { name: string; words: string; manifest: string; help: { address: string; integrity: string } }
>;

/** The language of each asset that only some visitors need, by its address. */
declare const SPOKEN_IN: Record<string, string>;

/** The present language's messages, each compiled into a function. Its script sets this. */
declare var catalogue: Record<string, (args: object) => string>;
