// The Keyboard Map API, which TypeScript's own types leave out.

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
