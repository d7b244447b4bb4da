"""The licences of everything that the site bundles, as one text."""

import json
import zipfile

from tools.environment import ROOT, micropip_wheel

NOTICES = ROOT / "tools" / "notices"


def licences() -> str:
    texts = {"Nertz": (ROOT / "LICENSE").read_bytes()}
    with zipfile.ZipFile(micropip_wheel()) as wheel:
        texts |= {name: wheel.read(name) for name in wheel.namelist() if "/LICENSE" in name}
    for name, version in json.loads((ROOT / "package.json").read_bytes())["dependencies"].items():
        # Pyodide's npm package comes without the texts for itself and what is compiled into it.
        if name == "pyodide":
            texts |= {file.stem: file.read_bytes() for file in sorted(NOTICES.iterdir())}
        else:
            (file,) = (ROOT / "node_modules" / name).glob("LICEN[CS]E*")
            texts[f"{name} {version}"] = file.read_bytes()
    rule = "=" * 78
    return "\n".join(f"{rule}\n{name}\n{rule}\n\n{text.decode()}" for name, text in texts.items())
