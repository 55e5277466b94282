"""Draws the game's art. With Pillow and NumPy installed: python3 -B assets/generator"""

from pathlib import Path

import arena
import cursors
import figures
import logo
import marks
import plants
import tiles

for module in (tiles, plants, figures, marks, logo, arena, cursors):
    module.sheet().save(Path(__file__).parent.parent / f"{module.__name__}.png", optimize=True)
