#!/usr/bin/env python
from examgen.cli import main

if __name__ == "__main__":
    main()
