import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.request import urlopen

import pytest

from tools.environment import ROOT


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def built_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the source distribution's files, so it has no tool or cache to start from."""
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=ROOT)
    shutil.unpack_archive(next(folder.glob("*.tar.gz")), folder / "source")
    (repository,) = (folder / "source").iterdir()
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Snapshot"]):
        run("git", *author, *command, cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_nertz_serves_the_same_bytes_as_any_other_build(source, dist, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=tmp_path)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": tmp_path / "env"}))
    run(sys.executable, "-m", "pip", "--python", "env", "install", source(tmp_path), cwd=tmp_path)

    refusal = subprocess.run(
        [scripts / "nertz", "serve", "--rooms", "local"],
        capture_output=True,
        text=True,
        check=False,
    )
    assert (refusal.returncode, refusal.stdout) == (1, "")
    assert 'pip install ".[rooms]"' in refusal.stderr

    command = [scripts / "nertz", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            for file in filter(Path.is_file, dist.rglob("*")):
                with urlopen(address + file.relative_to(dist).as_posix()) as response:
                    assert "Content-Security-Policy" in response.headers
                    same = response.read() == file.read_bytes()
                    assert same, f"{file.name} differs"
        finally:
            server.terminate()
