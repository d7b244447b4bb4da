"""The network with which Expert judges a plan, and its inputs."""
