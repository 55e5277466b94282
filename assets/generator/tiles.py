"""The tileset. A cell is centred on the point where four tiles meet.

Each material has three runs of 16 cells. In the first two, one for each colour of a chessboard,
the bits of a cell's place say which of the four tiles are of the material. In the third, all are.
"""

import random

import numpy as np
from canvas import INK, Canvas, around, arrange, both, corner, either

SIDE, BLEED, COLUMNS = 64, 8, 24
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
    for x, y in spots(dice, [0, 0, 0, 1]):
        for drop in (0, 0.09):
            ripple = [(x + along + drop / 2, y + drop + 0.02 * np.sin(along * 22))
                      for along in np.linspace(-0.14, 0.12, 12)]
            canvas.fill(canvas.stroke(ripple, 0.013), "#b8935a", 0.3)


def patch(canvas, region, odd, fringe, edge, colour):
    canvas.fill(region - 0.05, fringe, 0.45)
    canvas.fill(region, edge)
    canvas.fill(region + 0.045, colour)
    chequer(canvas, region + 0.045, odd, edge, 0.14)


def grass(canvas, mask, odd, dice):
    region = outline(canvas.x, canvas.y, mask, 0.48) + 0.016 * waves(canvas, 4)
    patch(canvas, region, odd, "#8a8a45", "#4f8c45", "#72ad55")
    for x, y in spots(dice, [1, 1, 2]):
        blades = [canvas.stroke([(x + lean / 2, y + 0.05), (x + lean, y - 0.08 + abs(lean) / 2)], 0.021)
                  for lean in (-0.07, 0, 0.07)]
        canvas.fill(both(either(*blades), region + 0.05), dice.choice(["#559448", "#92c567"]))
    for x, y in spots(dice, [0] * 5 + [1]) if mask == FULL else []:
        petals = [canvas.disc(x + dx, y + dy, 0.026) for dx, dy in around(5, 0.04)]
        canvas.fill(either(*petals), dice.choice(["#fbf3dc", "#f6c6cf"]))
        canvas.fill(canvas.disc(x, y, 0.022), "#f2b84b")


def mud(canvas, mask, odd, dice):
    region = outline(canvas.x, canvas.y, mask, 0.48) + 0.018 * waves(canvas, 2)
    patch(canvas, region, odd, "#8a6844", "#5a3f2c", "#78563b")
    for x, y in spots(dice, [0, 1, 1]):
        radius = dice.uniform(0.07, 0.16)
        canvas.fill(both(canvas.disc(x, y + 0.02, radius, 0.55), region + 0.08), "#916e4f")
        canvas.fill(both(canvas.disc(x, y, radius, 0.55), region + 0.08), "#5a3f2c")


def water(canvas, mask, odd, dice, chamfered=False):
    region = outline(canvas.x, canvas.y, mask, 0.44, chamfered) + 0.008 * waves(canvas, 2)
    canvas.fill(region - 0.045, "#a98c5c", 0.8)
    canvas.fill(region, "#e4f6ee")
    canvas.fill(region + 0.05 + 0.008 * waves(canvas, 3), "#63c0c4")
    canvas.fill(region + 0.19 + 0.012 * waves(canvas, 1), "#43a6b8")
    canvas.fill(region + 0.31, "#3493ad", blur=0.08)
    crests(canvas, region + 0.25, dice)


def deeps(canvas, mask, odd, dice):
    """Water that is away from any shore."""
    region = outline(canvas.x, canvas.y, mask, 0.48) + 0.02 * waves(canvas, 1)
    canvas.fill(region - 0.14, "#3089a7", blur=0.06)
    canvas.fill(region + 0.24, "#2b7fa1", blur=0.06)
    crests(canvas, region, dice)


def crests(canvas, region, dice):
    for x, y in spots(dice, [0, 0, 0, 1]):
        crest = [(x + along, y + 0.018 * np.sin(along * 36)) for along in np.linspace(-0.14, 0.14, 12)]
        canvas.fill(both(canvas.stroke(crest, 0.017), region), "#8fd6d8", 0.6)


def wall(canvas, mask, odd, dice, chamfered=False):
    x, y = canvas.x, canvas.y

    def shape(x, y):
        return outline(x, y, mask, 0.07, chamfered)

    foot = shape(x, y)
    # The top stands above the foot, but cannot leave the cell: near its edge it is squeezed.
    squeezed = -0.5 + (y + 0.5) * 0.5 / (0.5 - FACE_HEIGHT)
    top = both(foot, shape(x, np.where(y < -FACE_HEIGHT, squeezed, y + FACE_HEIGHT)))
    canvas.fill(either(foot - 0.02, shape(x - 0.14, y - 0.2)), INK, 0.3, blur=0.1)
    canvas.fill(foot, "#252c3f")
    canvas.fill(foot + 0.025, "#47536e")
    course = np.floor((y + FACE_HEIGHT) / (FACE_HEIGHT / 2))
    beds = abs((y + FACE_HEIGHT / 4) % (FACE_HEIGHT / 2) - FACE_HEIGHT / 4)
    joints = abs((x + course / 4 + 0.125) % 0.5 - 0.25)
    canvas.fill(both(foot + 0.025, either(beds, joints) - 0.011), "#323b52")
    canvas.fill(top, "#252c3f")
    canvas.fill(top + 0.022, "#b4c0d6")
    canvas.fill(top + 0.07, "#7685a2")
    chequer(canvas, top + 0.07, odd, "#47536e", 0.1)
    # Flagstones, two to a tile, in staggered rows.
    row = np.floor(y * 2)
    seams = either(abs((y + 0.25) % 0.5 - 0.25), abs((x + row / 2 + 0.25) % 1 - 0.5))
    canvas.fill(both(top + 0.07, seams - 0.013), "#5d6b88", 0.75)
    for x, y in spots(dice, [0, 0, 0, 1]):
        crack = [(x - 0.1, y - 0.05), (x - 0.02, y - 0.02), (x + 0.01, y + 0.05), (x + 0.11, y + 0.07)]
        canvas.fill(both(canvas.stroke(crack, 0.01), top + 0.1), "#5d6b88")
    for x, y in spots(dice, [0, 0, 0, 1]):
        moss = either(canvas.disc(x, y, 0.07, 0.6), canvas.disc(x + 0.08, y + 0.04, 0.05, 0.6))
        canvas.fill(both(moss, top + 0.1), "#72ad55", 0.5)


def woods(canvas, mask, odd, dice):
    """The inside of a thick wall, where trees grow."""
    region = outline(canvas.x, canvas.y, mask, 0.48) + 0.02 * waves(canvas, 3)
    canvas.fill(region - 0.26, "#323b52", 0.35, blur=0.1)
    canvas.fill(region - 0.2, "#27603f")
    canvas.fill(region - 0.05, "#1c4533", blur=0.2)


def hatching(canvas, mask, odd, dice):
    """Covers one whole tile whose cost has no material of its own."""
    canvas.fill(outline(canvas.x, canvas.y, FULL, 0), "#1d1226", 0.7)
    canvas.fill(abs((canvas.x + canvas.y) % 0.25 - 0.125) - 0.04, "#1d1226")


def cell(material, mask, odd, seed, clear, **options):
    canvas = Canvas(SIDE + 2 * BLEED, SIDE + 2 * BLEED, SIDE, clear)
    material(canvas, mask, odd, random.Random(seed), **options)
    return canvas.image()


def runs(material, clear, **options):
    edges = [cell(material, place % 16, place // 16, place, clear, **options) for place in range(32)]
    return edges + [cell(material, FULL, seed % 2, 40 + seed, clear, **options) for seed in range(16)]


def sheet():
    cells = [
        *runs(sand, INK), *runs(grass, "#8a8a45"), *runs(mud, "#8a6844"),
        *runs(water, "#a98c5c"), *runs(deeps, "#3089a7"), *runs(wall, INK), *runs(woods, "#323b52"),
        *runs(water, "#a98c5c", chamfered=True), *runs(wall, INK, chamfered=True),
        cell(hatching, FULL, 0, 0, INK),
    ]
    return arrange([cells[at : at + COLUMNS] for at in range(0, len(cells), COLUMNS)], margin=BLEED)
