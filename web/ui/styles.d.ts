// A style sheet that a script imports as text, so that the two load together.
declare module "*.css" {
  const text: string;
  export default text;
}
