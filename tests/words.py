"""Words the engine's messages as the page does, with the page's own code under Node."""

import atexit
import json
import subprocess
from functools import cache

from tools.environment import ROOT

PARTS = ("title", "detail", "keep", "go")
WORDER = """
import { createInterface } from "node:readline";
import { Language } from "./tools/bundle/catalogue.mjs";
import { say } from "./web/locales/words.js";

Object.assign(globalThis, { document: { documentElement: {} }, dispatchEvent() {} });
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en-US"] } });
eval(Buffer.from(new Language(`${process.cwd()}/web`, "en").script()).toString());
for await (const line of createInterface(process.stdin)) {
  let text;
  try { text = say(JSON.parse(line)); } catch { text = "undefined"; }
  console.log(JSON.stringify(text));
}
"""


@cache
def _node():
    command = ["node", "--input-type=module", "--eval", WORDER]
    pipe = subprocess.PIPE
    node = subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, encoding="utf-8")
    atexit.register(node.communicate)
    return node


def words(message):
    """An unknown id, or an argument that is missing, fails the test."""
    if isinstance(message, list):
        return [words(each) for each in message]
    print(json.dumps(message), file=_node().stdin, flush=True)
    text = json.loads(_node().stdout.readline())
    assert "undefined" not in text, message
    assert "NaN" not in text, message
    return text


def parts_of(question):
    """The four messages of a question to confirm, as web/screens/confirm/confirm.js finds them."""
    name, args = question["id"], question.get("args", {})
    return {part: args.get(part) or {"id": f"ask.{name}.{part}", "args": args} for part in PARTS}
