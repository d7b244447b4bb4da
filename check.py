"""Runs the checks, installing what they need inside the checkout.

python check.py                  lint, types, unit, package and browser
python check.py lint unit        some of those stages
python check.py engines          the smoke test in Firefox and WebKit
python check.py networks         rooms behind real routers; needs Linux and root
python check.py tests -k stuck   anything that is not a stage goes to pytest
"""

import sys
import time
from pathlib import Path

from tools.environment import PYTHON, ROOT, ToolError, install_node_tools, install_python_tools, run

Command = list[str | Path]

PYTEST: Command = [PYTHON, "-m", "pytest"]
BIOME: Command = ["node", "node_modules/@biomejs/biome/bin/biome"]
TSC: Command = ["node", "node_modules/typescript/bin/tsc", "--project"]
STAGES: dict[str, list[Command]] = {
    "lint": [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON.with_name("lint-imports"), "--no-cache", "--no-logo"],
        [*BIOME, "check", "--error-on-warnings"],
    ],
    "types": [
        [PYTHON, "-m", "mypy"],
        [PYTHON, "-m", "tools.shapes"],
        [*TSC, "tsconfig.json"],
        [*TSC, "tsconfig.workers.json"],
        [*TSC, "tsconfig.tools.json"],
    ],
    "unit": [
        [*PYTEST, "-n", "2", "--ignore=tests/browser", "--ignore=tests/package"],
        ["node", "--test", *sorted((ROOT / "tests/js").glob("*.test.js"))],
    ],
    "package": [[*PYTEST, "-n", "2", "--dist=loadfile", "tests/package"]],
    "browser": [
        [PYTHON, "-m", "tools.browser"],
        [*PYTEST, "-n", "2", "--dist=worksteal", "tests/browser"],
    ],
    "networks": [[*PYTEST, "tests/networks/test_networks.py"]],
    "engines": [[*PYTEST, *sorted(map(str, (ROOT / "tests/engines").glob("test_*.py")))]],
}
DEFAULT = ["lint", "types", "unit", "package", "browser"]


def plan(arguments: list[str]) -> dict[str, list[Command]]:
    """The commands to run, by stage. Stages come first, and the rest is added to pytest's."""
    rest = list(arguments or DEFAULT)
    stages = {}
    while rest and rest[0] in STAGES:
        name = rest.pop(0)
        stages[name] = STAGES[name]
    return {
        name: [[*command, *rest] if "pytest" in command else command for command in commands]
        for name, commands in (stages or {"pytest": [PYTEST]}).items()
    }


def passes(command: Command) -> bool:
    try:
        run(*command)
    except ToolError as error:
        print(error, file=sys.stderr)
        return False
    return True


def main(arguments: list[str]) -> int:
    if {"-h", "--help"} & set(arguments):
        print(__doc__)
        return 0
    try:
        install_node_tools()
        install_python_tools()
    except ToolError as error:
        sys.exit(f"check.py: {error}")
    failed = []
    for name, commands in plan(arguments).items():
        print(f"== {name}", flush=True)
        started = time.monotonic()
        if False in [passes(command) for command in commands]:
            failed.append(name)
        print(f"== {name} took {time.monotonic() - started:.0f} s", flush=True)
    print(f"FAILED: {', '.join(failed)}" if failed else "All checks passed.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
