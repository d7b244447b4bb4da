"""Runs as the page's Python starts, to make the rest of the start quicker."""

import gc
import zipimport

# Start-up makes many objects and next to no garbage. web/engine/worker.js switches this back on.
gc.disable()


def get_filename(self: zipimport.zipimporter, fullname: str) -> str:
    """zipimport reads and unmarshals a whole module to learn this. All of ours are bytecode."""
    name = fullname.rpartition(".")[2] + "/__init__" * self.is_package(fullname)
    return f"{self.archive}/{self.prefix}{name}.pyc"


zipimport.zipimporter.get_filename = get_filename  # type: ignore[method-assign]

# make_library.py has compiled the library's regular expressions.
__import__("_patterns")
