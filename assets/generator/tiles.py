"""The tileset. A cell is centred on the point where four tiles meet.

Each material has three rows of 16 cells. In the first two, one for each colour of a chessboard,
the column's bits say which of the four tiles are of the material. In the third, all four are.
"""

import random

import numpy as np
from canvas import INK, Canvas, arrange, both, corner, either

SIDE, BLEED = 64, 8
QUARTERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
FULL = 15
FACE_HEIGHT = 0.34


def outline(x, y, mask, rounding, chamfered=False):
    """The distance to the quarters in `mask`."""

    def quarter(side, chamfered):
        across, down = -side[0] * x, -side[1] * y
        if chamfered:
            return both(across, down, (across + down + 0.5) / 2**0.5)
        return corner(across + rounding, down + rounding) - rounding

    inside = [side for bit, side in enumerate(QUARTERS) if mask >> bit & 1]
    if len(inside) in (0, 4):
        return np.full_like(x, -9 if inside else 9)
    if len(inside) == 3:
        return -quarter(next(side for side in QUARTERS if side not in inside), False)
    towards = np.mean(inside, axis=0)
    if len(inside) == 2 and towards.any():
        return -towards[0] * x - towards[1] * y
    return either(*(quarter(side, chamfered) for side in inside))


def waves(canvas, count):
    """A ripple that repeats from cell to cell."""
    return np.sin(canvas.x * count * 2 * np.pi) + np.sin(canvas.y * count * 2 * np.pi + 1)


def chequer(canvas, region, odd, colour, opacity):
    squares = np.where((canvas.x * canvas.y > 0) == odd, -1.0, 1.0)
    canvas.fill(both(region, squares), colour, opacity)


def spots(dice, counts):
    return [(dice.uniform(-0.3, 0.3), dice.uniform(-0.3, 0.3)) for _ in range(dice.choice(counts))]


def sand(canvas, mask, odd, dice):
    region = outline(canvas.x, canvas.y, FULL, 0)
    canvas.fill(region, "#e2c992")
    chequer(canvas, region, odd, "#b8935a", 0.1)
    for x, y in spots(dice, [1, 2, 3]):
        canvas.fill(canvas.disc(x * 1.3, y * 1.3, 0.018), "#b8935a", 0.5)
    for x, y in spots(dice, [0] * 7 + [1]):
        canvas.fill(canvas.disc(x, y + 0.02, 0.065, 0.7), "#b8935a", 0.7)
        canvas.fill(canvas.disc(x, y - 0.005, 0.055, 0.7), "#f1e1b8")


def grass(canvas, mask, odd, dice):
    region = outline(canvas.x, canvas.y, mask, 0.36) + 0.016 * waves(canvas, 4)
    canvas.fill(region - 0.05, "#8a8a45", 0.35)
    canvas.fill(region, "#4f8c45")
    canvas.fill(region + 0.04, "#72ad55")
    chequer(canvas, region + 0.04, odd, "#4f8c45", 0.13)
    for x, y in spots(dice, [1, 1, 2]):
        blades = [canvas.stroke([(x + lean / 2, y + 0.05), (x + lean, y - 0.08 + abs(lean) / 2)], 0.016)
                  for lean in (-0.07, 0, 0.07)]
        canvas.fill(both(either(*blades), region + 0.05), dice.choice(["#559448", "#92c567"]))
    for x, y in spots(dice, [0] * 5 + [1]) if mask == FULL else []:
        petals = [canvas.disc(x + 0.04 * np.cos(turn), y + 0.04 * np.sin(turn), 0.026)
                  for turn in np.arange(5) * 2 * np.pi / 5]
        canvas.fill(either(*petals), dice.choice(["#fbf3dc", "#f6c6cf"]))
        canvas.fill(canvas.disc(x, y, 0.022), "#f2b84b")


def mud(canvas, mask, odd, dice):
    region = outline(canvas.x, canvas.y, mask, 0.42) + 0.018 * waves(canvas, 2)
    canvas.fill(region - 0.05, "#8a6844", 0.55)
    canvas.fill(region, "#5a3f2c")
    canvas.fill(region + 0.05, "#6f4f37")
    chequer(canvas, region + 0.05, odd, "#5a3f2c", 0.16)
    for x, y in spots(dice, [0, 1, 1]):
        radius = dice.uniform(0.07, 0.16)
        canvas.fill(both(canvas.disc(x, y + 0.02, radius, 0.55), region + 0.08), "#866448")
        canvas.fill(both(canvas.disc(x, y, radius, 0.55), region + 0.08), "#553a29")


def water(canvas, mask, odd, dice, chamfered=False):
    region = outline(canvas.x, canvas.y, mask, 0.34, chamfered) + 0.008 * waves(canvas, 2)
    canvas.fill(region - 0.045, "#a98c5c", 0.8)
    canvas.fill(region, "#e4f6ee")
    canvas.fill(region + 0.05 + 0.008 * waves(canvas, 3), "#63c0c4")
    canvas.fill(region + 0.19 + 0.012 * waves(canvas, 1), "#43a6b8")
    canvas.fill(region + 0.31, "#3493ad", blur=0.08)
    for x, y in spots(dice, [0, 0, 1]):
        crest = [(x + along, y + 0.018 * np.sin(along * 36)) for along in np.linspace(-0.14, 0.14, 12)]
        canvas.fill(both(canvas.stroke(crest, 0.015), region + 0.25), "#8fd6d8", 0.65)


def wall(canvas, mask, odd, dice, chamfered=False):
    x, y = canvas.x, canvas.y

    def shape(x, y):
        return outline(x, y, mask, 0.07, chamfered)

    foot = shape(x, y)
    # The top stands above the foot, but cannot leave the cell: near its edge it is squeezed.
    squeezed = -0.5 + (y + 0.5) * 0.5 / (0.5 - FACE_HEIGHT)
    top = both(foot, shape(x, np.where(y < -FACE_HEIGHT, squeezed, y + FACE_HEIGHT)))
    canvas.fill(either(foot - 0.02, shape(x - 0.1, y - 0.16)), INK, 0.3, blur=0.1)
    canvas.fill(foot, "#252c3f")
    canvas.fill(foot + 0.025, "#47536e")
    course = np.floor((y + FACE_HEIGHT) / (FACE_HEIGHT / 2))
    beds = abs((y + FACE_HEIGHT / 4) % (FACE_HEIGHT / 2) - FACE_HEIGHT / 4)
    joints = abs((x + course / 4 + 0.125) % 0.5 - 0.25)
    canvas.fill(both(foot + 0.025, either(beds, joints) - 0.011), "#323b52")
    canvas.fill(top, "#252c3f")
    canvas.fill(top + 0.022, "#a3b1c9")
    canvas.fill(top + 0.07, "#74839f")
    chequer(canvas, top + 0.07, odd, "#47536e", 0.1)
    for x, y in spots(dice, [0, 0, 0, 1]):
        crack = [(x - 0.1, y - 0.05), (x - 0.02, y - 0.02), (x + 0.01, y + 0.05), (x + 0.11, y + 0.07)]
        canvas.fill(both(canvas.stroke(crack, 0.01), top + 0.1), "#5d6b88")
    for x, y in spots(dice, [0, 1, 2]):
        canvas.fill(both(canvas.box(x, y, 0.05, 0.025, 0.02), top + 0.1), "#8392ad")


def hatching(canvas, mask, odd, dice):
    """Covers one whole tile whose cost has no material of its own."""
    canvas.fill(outline(canvas.x, canvas.y, FULL, 0), "#1d1226", 0.7)
    canvas.fill(abs((canvas.x + canvas.y) % 0.25 - 0.125) - 0.04, "#1d1226")


def cell(material, mask, odd, seed, clear, **options):
    canvas = Canvas(SIDE + 2 * BLEED, SIDE + 2 * BLEED, SIDE, clear)
    material(canvas, mask, odd, random.Random(seed), **options)
    return canvas.image()


def rows(material, clear, **options):
    edges = [[cell(material, mask, odd, mask + 16 * odd, clear, **options) for mask in range(16)]
             for odd in (0, 1)]
    return edges + [[cell(material, FULL, seed % 2, 40 + seed, clear, **options) for seed in range(16)]]


def sheet():
    return arrange(
        rows(sand, INK) + rows(grass, "#8a8a45") + rows(mud, "#8a6844")
        + rows(water, "#a98c5c") + rows(water, "#a98c5c", chamfered=True)
        + rows(wall, INK) + rows(wall, INK, chamfered=True)
        + [[cell(hatching, FULL, 0, 0, INK)]],
        margin=BLEED,
    )
