"""The match's props, in the order of the game's `Prop`: a row of large cells, then two of small."""

import random

import figures
import numpy as np
from canvas import INK, Canvas, around, arrange, both, either, polygon, rgb
from PIL import Image

LARGE, SMALL, PIXELS_PER_TILE = 256, 128, 64
# Each side's colour: dark, plain and light.
BLUE, RED = ("#2458b8", "#3f8cf5", "#b5dcff"), ("#b02a30", "#f05046", "#ffc9b0")
STONE, PALE_STONE, DARK_STONE, MORTAR = "#8e9bb5", "#c3cde0", "#5d6b88", "#47536e"
GOLD, CREAM = "#f2b84b", "#fbf3dc"
GROUND = 0.85  # How far below a large cell's middle a building stands, in tiles.


def solid(canvas, shape, colour, edge=0.035):
    canvas.fill(shape - edge, INK)
    canvas.fill(shape, colour)


def drum(canvas, bottom, height, radius, side=STONE, top=PALE_STONE, squash=0.62):
    """An upright cylinder of masonry."""
    lid = canvas.disc(0, bottom - height, radius, squash)
    wall = either(canvas.disc(0, bottom, radius, squash), lid, canvas.box(0, bottom - height / 2, radius, height / 2))
    solid(canvas, wall, side)
    canvas.fill(both(wall, radius * 0.35 - canvas.x), INK, 0.2)
    rise = bottom - canvas.y + squash * np.sqrt(np.maximum(radius**2 - canvas.x**2, 0))
    turn = np.arcsin(np.clip(canvas.x / radius, -1, 1)) * radius
    beds, joints = abs((rise + 0.14) % 0.28 - 0.14), abs((turn + np.floor(rise / 0.28) * 0.22) % 0.44 - 0.22)
    canvas.fill(both(wall, either(beds, joints) - 0.011), MORTAR, 0.55)
    solid(canvas, lid + 0.01, top, 0.025)


def crystal(canvas, x, y, width, height, colours, edge=0.035):
    dark, plain, light = colours
    waist = y + height * 0.15
    shape = polygon(canvas, [(x, y - height), (x + width, waist), (x, y + height * 0.8), (x - width, waist)])
    solid(canvas, shape, plain, edge)
    ridge = abs(canvas.x - x) * -0.3 + waist + width * 0.3 - canvas.y
    canvas.fill(both(shape, x - canvas.x, ridge), dark)
    canvas.fill(both(shape + 0.02, canvas.x - x, -ridge), light, 0.8)


def tower(canvas, colours):
    canvas.fill(canvas.disc(0.12, GROUND + 0.18, 1.2, 0.7), INK, 0.3, blur=0.15)
    drum(canvas, GROUND + 0.12, 0.24, 1.08, DARK_STONE, STONE, 0.72)
    drum(canvas, GROUND - 0.05, 1.15, 0.62)
    banner = polygon(canvas, [(-0.24, 0), (0.24, 0), (0.24, 0.72), (0, 0.95), (-0.24, 0.72)])
    solid(canvas, banner, colours[1], 0.025)
    canvas.fill(polygon(canvas, [(0, 0.42), (0.11, 0.57), (0, 0.72), (-0.11, 0.57)]), GOLD)
    drum(canvas, GROUND - 1.1, 0.28, 0.8)
    canvas.fill(canvas.disc(0, GROUND - 1.38, 0.56, 0.62), colours[0])
    merlons = sorted(around(8, 0.68, np.pi / 8), key=lambda place: place[1])
    for index, (x, y) in enumerate(merlons):
        if index == 4:
            canvas.fill(canvas.disc(0, -1.15, 0.55), colours[2], 0.45, blur=0.5)
            crystal(canvas, 0, -1.15, 0.32, 0.6, colours)
        y = GROUND - 1.46 + y * 0.62
        solid(canvas, canvas.box(x, y, 0.11, 0.13, 0.03), STONE, 0.022)
        canvas.fill(canvas.box(x, y - 0.07, 0.11, 0.06, 0.03), PALE_STONE)


def core(canvas, colours):
    canvas.fill(canvas.disc(0.1, GROUND - 0.05, 1.78, 0.66), INK, 0.3, blur=0.15)
    drum(canvas, GROUND - 0.05, 0.26, 1.65, DARK_STONE, STONE, 0.68)
    drum(canvas, GROUND - 0.3, 0.26, 1.2, squash=0.68)
    solid(canvas, canvas.disc(0, GROUND - 0.56, 0.92, 0.68), GOLD, 0.02)
    canvas.fill(canvas.disc(0, GROUND - 0.56, 0.82, 0.68), colours[0])
    canvas.fill(canvas.disc(0, -0.6, 1.05), colours[2], 0.5, blur=0.7)
    crystal(canvas, 0, -0.62, 0.66, 1.22, colours)
    for x, y in ((-1.25, 0.3), (1.25, 0.3), (-0.72, 0.95), (0.72, 0.95)):
        crystal(canvas, x, y, 0.17, 0.4, colours, 0.028)


def rubble(canvas):
    dice = random.Random(3)
    canvas.fill(canvas.disc(0, GROUND, 1.15, 0.75), INK, 0.3, blur=0.4)
    canvas.fill(abs(canvas.disc(0, GROUND, 0.9, 0.72)) - 0.1, DARK_STONE, 0.7)
    for y in sorted(dice.uniform(-0.6, 0.6) for _ in range(16)):
        x, size = dice.uniform(-1, 1) * (1 - abs(y)), dice.uniform(0.08, 0.18)
        solid(canvas, canvas.box(x, GROUND + y, size * 1.2, size * 0.8, 0.04), DARK_STONE, 0.02)
        canvas.fill(canvas.box(x, GROUND + y - size * 0.3, size * 1.2, size * 0.5, 0.04), STONE)


def paving(canvas, colours):
    distance, turn = np.hypot(canvas.x, canvas.y), np.arctan2(canvas.y, canvas.x)
    canvas.fill(distance - 1.93, "#8f7f66")
    canvas.fill(distance - 1.9, "#d9d2c4")
    ring = np.floor(distance / 0.32)
    spokes = abs((turn / (2 * np.pi) * (ring * 6 + 2) + ring / 2) % 1 - 0.5) * 0.33
    canvas.fill(both(distance - 1.9, either(abs((distance + 0.16) % 0.32 - 0.16), spokes) - 0.006), "#a39a8a", 0.8)
    canvas.fill(abs(distance - 1.6) - 0.045, colours[1], 0.85)
    canvas.fill(distance - 0.64, colours[2], 0.8)
    canvas.fill(abs(distance - 0.64) - 0.03, colours[1])


def altar(canvas):
    """A floor with the giant's face on it."""
    canvas.fill(canvas.disc(0, 0, 1.93), MORTAR)
    canvas.fill(canvas.disc(0, 0, 1.88), STONE)
    for x, y in around(12, 1, np.pi / 12):
        canvas.fill(canvas.stroke([(x * 1.25, y * 1.25), (x * 1.88, y * 1.88)], 0.012), MORTAR)
    for x, y in around(12, 1.57):
        canvas.fill(polygon(canvas, [(x, y - 0.11), (x + 0.08, y), (x, y + 0.11), (x - 0.08, y)]), GOLD)
    canvas.fill(canvas.disc(0, 0, 1.27), MORTAR)
    canvas.fill(canvas.disc(0, 0, 1.23), DARK_STONE)
    canvas.fill(canvas.box(0, 0, 0.62, 0.7, 0.3), STONE)
    canvas.fill(either(canvas.box(0, -0.28, 0.5, 0.05), canvas.box(0, 0.36, 0.28, 0.04)), MORTAR)
    for x in (-0.26, 0.26):
        canvas.fill(canvas.box(x, -0.1, 0.13, 0.08, 0.04), GOLD)


def shrine(canvas):
    canvas.fill(canvas.disc(0, 0, 0.78, 0.85), MORTAR)
    canvas.fill(canvas.disc(0, -0.04, 0.72, 0.85), STONE)
    canvas.fill(canvas.disc(0, -0.04, 0.5, 0.85), DARK_STONE)
    for x, y in around(6, 0.61):
        canvas.fill(canvas.disc(x, y * 0.85 - 0.04, 0.055), GOLD)


def heart(canvas):
    canvas.fill(canvas.disc(0, 0, 0.55), "#b9ffcf", 0.7, blur=0.5)
    solid(canvas, canvas.disc(0, 0, 0.36), "#2fbf67")
    canvas.fill(canvas.disc(-0.03, -0.04, 0.3), "#5df08a")
    canvas.fill(either(canvas.box(0, 0, 0.2, 0.065, 0.03), canvas.box(0, 0, 0.065, 0.2, 0.03)), "#ffffff")


def shards(canvas, colours):
    canvas.fill(canvas.disc(0, 0.36, 0.56, 0.6), INK, 0.35, blur=0.1)
    for x, y, width, height in ((0, -0.14, 0.3, 0.72), (-0.32, 0.16, 0.2, 0.45), (0.32, 0.18, 0.2, 0.42)):
        crystal(canvas, x, y, width, height, colours, 0.028)


def icon(canvas, dark, light):
    tile = canvas.box(0, 0, 0.96, 0.96, 0.2)
    canvas.fill(tile, dark)
    canvas.fill(both(tile, canvas.disc(0, 0, 0.6)), light, 0.7, blur=0.0)
    canvas.fill(canvas.disc(0, 0, 0.62), light, 0.5, blur=0.6)


def bolt_icon(canvas):
    icon(canvas, "#5a2a18", "#c8641e")
    canvas.fill(polygon(canvas, [(-0.76, 0.76), (0.02, -0.5), (0.5, -0.02)]), GOLD)
    canvas.fill(canvas.disc(0.27, -0.27, 0.36), GOLD)
    canvas.fill(either(canvas.disc(0.27, -0.27, 0.24), polygon(canvas, [(-0.36, 0.36), (0.1, -0.42), (0.42, -0.1)])), CREAM)


def wall_icon(canvas):
    icon(canvas, "#182a52", "#2f5fa8")
    for x, height in ((-0.5, 0.52), (0.5, 0.52), (0, 0.76)):
        crystal(canvas, x, 0.06, 0.29, height, BLUE)


def dash_icon(canvas):
    icon(canvas, "#12413a", "#1f9c7c")
    for x, opacity in ((-0.45, 0.4), (-0.03, 0.7), (0.39, 1)):
        canvas.fill(canvas.stroke([(x - 0.16, -0.45), (x + 0.2, 0), (x - 0.16, 0.45)], 0.11), CREAM, opacity)


def mire_icon(canvas):
    icon(canvas, "#161c44", "#33409a")
    solid(canvas, canvas.disc(0, 0.3, 0.74, 0.52) + 0.03 * np.sin(canvas.x * 11), "#7fb4ff")
    canvas.fill(canvas.disc(0, 0.31, 0.52, 0.46), "#263a80")
    for x, y, size in ((-0.24, 0.1, 0.2), (0.28, -0.2, 0.16), (-0.06, -0.54, 0.11)):
        solid(canvas, canvas.disc(x, y, size), BLUE[2], 0.025)
        canvas.fill(canvas.disc(x - size / 3, y - size / 3, size / 3), "#ffffff")


def hook_icon(canvas):
    icon(canvas, "#4a1c1c", "#a8443a")
    for step in range(3):
        link = abs(canvas.stroke([(-0.72 + step * 0.24, 0.72 - step * 0.24), (-0.6 + step * 0.24, 0.6 - step * 0.24)], 0.1))
        solid(canvas, link - 0.035, STONE, 0.025)
    bend = [(0.3 + 0.33 * np.cos(turn), -0.3 + 0.33 * np.sin(turn)) for turn in np.linspace(2.36, -2.0, 24)]
    barb = polygon(canvas, [(-0.2, -0.36), (0.1, -0.8), (0.28, -0.42)])
    solid(canvas, either(canvas.stroke([(-0.1, 0.1)] + bend, 0.085), barb), CREAM)


def gust_icon(canvas):
    icon(canvas, "#17405a", "#3493ad")
    for reach, opacity in ((0.5, 0.5), (0.9, 0.75), (1.3, 1)):
        arc = [(-0.72 + reach * np.cos(turn), reach * np.sin(turn)) for turn in np.linspace(-0.55, 0.55, 14)]
        canvas.fill(canvas.stroke(arc, 0.085), CREAM, opacity)


def portal_icon(canvas):
    icon(canvas, "#2c1848", "#6b3aa8")
    for along in np.linspace(0.15, 0.85, 5):
        canvas.fill(canvas.disc(-0.45 + 0.85 * along, -0.05 - 0.3 * along - 0.42 * np.sin(along * np.pi), 0.055), CREAM)
    for x, y in ((-0.44, 0.34), (0.44, 0.1)):
        solid(canvas, canvas.disc(x, y, 0.3, 1.45), "#d9b4ff", 0.03)
        canvas.fill(canvas.disc(x, y, 0.19, 1.55), "#2c1848")


def recall_icon(canvas):
    icon(canvas, "#182a52", "#2f5fa8")
    roof = polygon(canvas, [(0, -0.68), (0.7, 0), (-0.7, 0)])
    solid(canvas, either(roof, canvas.box(0, 0.25, 0.46, 0.36)), CREAM)
    canvas.fill(canvas.box(0, 0.39, 0.14, 0.23), BLUE[0])


def ping_icon(canvas):
    icon(canvas, "#4a3a12", "#b08424")
    solid(canvas, either(canvas.disc(0, -0.22, 0.46), polygon(canvas, [(-0.38, 0.04), (0.38, 0.04), (0, 0.72)])), CREAM)
    canvas.fill(canvas.disc(0, -0.22, 0.19), "#b08424")


def might_icon(canvas):
    icon(canvas, "#5a2a18", "#c8641e")
    solid(canvas, polygon(canvas, [(0.68, -0.68), (0.58, -0.3), (-0.16, 0.42), (-0.42, 0.16), (0.3, -0.58)]), CREAM)
    solid(canvas, either(canvas.stroke([(-0.56, 0), (0, 0.56)], 0.08), canvas.stroke([(-0.3, 0.3), (-0.6, 0.6)], 0.09)), GOLD)


def stride_icon(canvas):
    icon(canvas, "#12413a", "#1f9c7c")
    solid(canvas, either(canvas.box(0.06, -0.08, 0.24, 0.52, 0.06), canvas.box(0.26, 0.36, 0.44, 0.2, 0.16)), CREAM)
    for y in (-0.34, 0, 0.34):
        canvas.fill(canvas.stroke([(-0.72, y), (-0.38, y)], 0.055), CREAM, 0.7)


def focus_icon(canvas):
    icon(canvas, "#182a52", "#2f5fa8")
    solid(canvas, canvas.disc(0, 0, 0.64), CREAM)
    canvas.fill(canvas.stroke([(0, -0.42), (0, 0), (0.3, 0.18)], 0.07), BLUE[0])


def portrait(look, colours):
    picture = np.array(figures.photograph(figures.feet(0, 0) + figures.body(0) + look(0), 0.3, 1.6, 1.15)) / 255
    magenta = np.maximum(np.minimum(picture[..., :1], picture[..., 2:3]) - picture[..., 1:2], 0)
    picture[..., :3] += magenta * (rgb(colours[1]) - (1, 0, 1))
    return Image.fromarray((picture.clip(0, 1) * 255).round().astype("uint8"))


def cell(side, draw, *arguments):
    canvas = Canvas(side, side, PIXELS_PER_TILE)
    draw(canvas, *arguments)
    return canvas.image()


def sheet():
    large = [cell(LARGE, draw, side) for draw in (tower, core, paving) for side in (BLUE, RED)] + [cell(LARGE, rubble), cell(LARGE, altar)]
    scenery = [cell(SMALL, draw) for draw in (shrine, heart)]
    scenery += [cell(SMALL, shards, side) for side in (BLUE, RED)]
    scenery += [cell(SMALL, draw) for draw in (recall_icon, ping_icon, might_icon, stride_icon, focus_icon)]
    scenery += [portrait(look, side) for side in (BLUE, RED) for look in (figures.guard, figures.archer, figures.giant)]
    icons = (bolt_icon, wall_icon, dash_icon, mire_icon, hook_icon, gust_icon, portal_icon)
    panels = [cell(SMALL, draw) for draw in icons]
    panels += [portrait(look, side) for side in (BLUE, RED) for look in (figures.hero, figures.mage, figures.brute)]
    whole = Image.new("RGBA", (LARGE * len(large), LARGE + 2 * SMALL))
    for top, row in ((0, large), (LARGE, scenery), (LARGE + SMALL, panels)):
        whole.paste(arrange([row]), (0, top))
    return whole
