"""The wheel that a teacher hands out, made on a machine with no Node."""

import os
import subprocess
import sys
import zipfile

from benchmarks.classroom import bot
from tools.environment import ROOT


def test_a_wheel_made_without_node_runs_the_arena_and_says_why_it_has_no_site(tmp_path):
    def python(*arguments, cwd=tmp_path):
        command, env = [sys.executable, *arguments], os.environ | {"PATH": str(tmp_path)}
        return subprocess.run(
            command, cwd=cwd, env=env, capture_output=True, text=True, check=False
        )

    assert (
        python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT).returncode == 0
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    (tmp_path / "mine.py").write_text(bot())
    nertz = ("-S", "-m", "nertz")  # -S: with no other package
    assert "mine.py against easy" in python(*nertz, "arena", "mine.py", "easy", "--deals=2").stdout
    assert "built without Node" in python(*nertz, "serve", "--port=0").stderr
