import sys

from nertz.cli import main

if __name__ == "__main__":
    sys.exit(main())
