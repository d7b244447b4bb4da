// A style sheet or markup that a script imports as text, so that the two load together.
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}
