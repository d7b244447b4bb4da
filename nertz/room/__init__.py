"""Play between devices, refereed by the host's. It has no I/O: messages go in and come out."""
