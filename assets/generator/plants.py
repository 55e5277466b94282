"""What grows where nobody walks, in the order of the game's `Plant`. A cell is two tiles wide."""

import random

import numpy as np
from canvas import INK, Canvas, around, arrange, both, either, polygon

SIDE, PIXELS_PER_TILE = 128, 64
OUTLINE, BARK = "#16302b", "#6b4630"
# Leaves: dark, plain and light.
OAK, LIME = ("#27603f", "#3a8248", "#5aa453"), ("#3a7040", "#579a48", "#85bd5c")
MAPLE, FIR = ("#a85a2c", "#d98a38", "#f2b84b"), ("#1f5148", "#2c7058", "#43906a")


def trunk(canvas):
    canvas.fill(canvas.disc(0.06, 0.5, 0.6, 0.55), INK, 0.3, blur=0.12)
    wood = canvas.box(0, 0.48, 0.09, 0.17, 0.04)
    canvas.fill(wood - 0.028, INK)
    canvas.fill(wood, BARK)


def tree(canvas, seed, colours):
    dice, (dark, plain, light) = random.Random(seed), colours
    trunk(canvas)
    puffs = [(x, y * 0.85 - 0.1, dice.uniform(0.26, 0.33)) for x, y in around(7, 0.36, seed)]
    puffs.append((0, -0.1, 0.4))
    crown = either(*(canvas.disc(*puff) for puff in puffs))
    lit = either(*(canvas.disc(x * 0.9 - 0.03, y - 0.11, size * 0.92) for x, y, size in puffs))
    canvas.fill(crown - 0.03, OUTLINE)
    canvas.fill(crown, dark)
    canvas.fill(both(crown, lit), plain)
    for x, y in around(3, 0.2, seed):
        canvas.fill(canvas.disc(x - 0.12, y * 0.7 - 0.32, dice.uniform(0.1, 0.16), 0.8), light)


def pine(canvas, colours):
    dark, plain, light = colours
    trunk(canvas)
    for top, width in ((-0.3, 0.6), (-0.58, 0.47), (-0.86, 0.32)):
        base = top + width * 1.9
        cone = polygon(canvas, [(0, top), (width * 1.6, base), (-width * 1.6, base)])
        tier = both(cone, canvas.disc(0, top, width * 1.38) + 0.02 * np.cos(canvas.x * 26))
        canvas.fill(tier - 0.03, OUTLINE)
        canvas.fill(tier, plain)
        canvas.fill(both(tier, (canvas.y - top) * 0.25 - canvas.x), dark)
        canvas.fill(both(tier + 0.04, canvas.x + (canvas.y - top) * 0.4), light)


def lily(canvas):
    for x, y, size in ((0, 0, 0.22), (0.3, 0.2, 0.12)):
        pad = both(canvas.disc(x, y, size, 0.75), (canvas.x - x) * 0.3 - abs(canvas.y - y))
        canvas.fill(pad - 0.018, "#3c7d4a")
        canvas.fill(pad, "#72bd5f")
    petals = [canvas.disc(x - 0.05, y - 0.05, 0.04) for x, y in around(5, 0.055)]
    canvas.fill(either(*petals), "#f6c6cf")
    canvas.fill(canvas.disc(-0.05, -0.05, 0.028), "#f2b84b")


def reeds(canvas):
    canvas.fill(abs(canvas.disc(0, 0.24, 0.27, 0.4)) - 0.02, "#e4f6ee", 0.6)
    for lean, height in ((-0.3, 0.38), (0.32, 0.34), (-0.14, 0.6), (0.18, 0.52), (0.02, 0.44)):
        stalk = [(lean * (0.45 + 0.55 * up * up), 0.25 - height * up) for up in np.linspace(0, 1, 8)]
        canvas.fill(canvas.stroke(stalk, 0.036), OAK[0])
        canvas.fill(canvas.stroke(stalk, 0.018), LIME[2])
        if height > 0.5:
            canvas.fill(canvas.stroke(stalk[-3:], 0.045), BARK)


def pebbles(canvas):
    for x, y, size in ((-0.18, -0.1, 0.17), (0.2, 0.12, 0.12), (-0.08, 0.24, 0.07)):
        canvas.fill(abs(canvas.disc(x, y + 0.03, size + 0.06, 0.7)) - 0.014, "#ffffff", 0.7)
        canvas.fill(canvas.disc(x, y + 0.02, size, 0.7), "#7f93a3")
        canvas.fill(canvas.disc(x, y - 0.02, size * 0.88, 0.65), "#c3cde0")


def cell(clear, draw, *arguments):
    canvas = Canvas(SIDE, SIDE, PIXELS_PER_TILE, clear)
    draw(canvas, *arguments)
    return canvas.image()


def sheet():
    trees = [cell(OUTLINE, tree, seed, leaves) for seed, leaves in enumerate((OAK, LIME, MAPLE))]
    afloat = [cell("#43a6b8", draw) for draw in (lily, reeds, pebbles)]
    return arrange([trees + [cell(OUTLINE, pine, FIR)] + afloat])
