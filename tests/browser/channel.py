"""A page that holds the room's channel and nothing else, so that it loads at once."""

import shutil

from tools.environment import ROOT, run

CODE = "K7QM2X9FDA"
RELEASE = "0ca9a7a"
"""The last one whose links were never carried."""
BUNDLE = """
const [entry, outfile] = process.argv.slice(1);
const how = { bundle: true, format: "esm", nodePaths: ["node_modules"] };
require("esbuild").buildSync({ entryPoints: [entry], outfile, ...how });
"""


def build_page(folder, source=ROOT):
    entry = source / "tests/browser/channel_page.js"
    run("node", "--input-type=commonjs", "-e", BUNDLE, entry, folder / "page.js")
    (folder / "index.html").write_text(
        '<!doctype html><script type="module" src="page.js"></script>'
    )
    return folder


def build_released_page(folder):
    run("git", "archive", "-o", folder / "old.tar", RELEASE, "web", "tests/browser/channel_page.js")
    shutil.unpack_archive(folder / "old.tar", folder / "source")
    return build_page(folder, folder / "source")


def address(site, role, code=CODE):
    return f"{site}#role={role}&code={code}"


class Device:
    def __init__(self, page):
        self.page = page

    def seen(self, name):
        return self.page.evaluate(f"seen.{name}")

    def until(self, condition):
        """Waits for a JavaScript expression, and gives its value."""
        return self.page.wait_for_function(f"() => {condition}", polling=25).json_value()

    def reaches(self, step):
        return self.until(f"window.seen?.steps.at(-1)?.id === '{step}' && seen.steps.at(-1)")

    def goes(self, path):
        self.until(f"window.seen?.paths.at(-1) === '{path}'")

    def has_peers(self, count):
        self.until(f"window.seen?.peers.length === {count}")

    def becomes(self, role):
        self.page.evaluate("start", {"role": role, "code": CODE})

    def says(self, *texts):
        send = (
            "(texts) => texts.forEach((text) => seen.peers.forEach((id) => channel.send(id, text)))"
        )
        self.page.evaluate(send, texts)

    def hears(self, text):
        """Waits for a text, and gives the link that it came by."""
        return self.until(f"seen.texts.find(([, text]) => text === {text!r})")[0]


def talk(host, *guests, about="cards"):
    """Checks that the host has just these guests, and that texts pass both ways."""
    for guest in guests:
        guest.reaches("connected")
    host.has_peers(len(guests))
    host.says(about)
    for number, guest in enumerate(guests):
        guest.hears(about)
        guest.says(f"{about} {number}")
    links = [host.hears(f"{about} {number}") for number in range(len(guests))]
    assert sorted(links) == sorted(host.seen("peers"))
