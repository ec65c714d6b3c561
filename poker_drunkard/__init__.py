"""The `poker-drunkard` command.

The page imports the game's packages as `engine` and `bots`, and so does a player's own bot. The
wheel keeps them in its folder `py`, so that it adds only one name to site-packages. Importing this
package puts that folder on the path.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).with_name("py")))
