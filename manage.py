#!/usr/bin/env python
from yaniv_api.cli import main

if __name__ == "__main__":
    main()
