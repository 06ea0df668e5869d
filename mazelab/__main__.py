import sys

from mazelab.cli import main

sys.exit(main())
