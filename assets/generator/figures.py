"""The units: a row for each look; along it, five facings from south to north, five poses each.

A figure is a pile of balls, seen from above and in front. The game dyes magenta in team colours.
"""

import numpy as np
from canvas import INK, Canvas, arrange, rgb
from PIL import Image

SIDE, PIXELS_PER_TILE, SHARPNESS = 80, 56, 2
GROUND = 0.3  # How far below the cell's middle the figure stands, in tiles.
TILT = np.radians(33)
FACINGS = np.radians([0, 36, 70, 128, 180])  # Turned a little to the front, to show the face.
TEAM, DARK_TEAM, PALE_TEAM = "#ff00ff", "#a000a0", "#ff70ff"
SKIN, BOOT, STEEL, GOLD, WOOD, BONE = "#ffe3bd", "#6b4630", "#c8d2d2", "#ffcf4d", "#96693f", "#fbf3dc"


def rod(start, end, first_radius, last_radius, colour, count=12):
    """Balls in a line. A place is (to the right, ahead, up), in tiles."""
    return [(np.add(start, np.subtract(end, start) * along),
             first_radius + (last_radius - first_radius) * along, colour)
            for along in np.linspace(0, 1, count)]


def hoop(height, radius, thickness, colour, count=28):
    turns = np.arange(count) * 2 * np.pi / count
    return [((radius * np.cos(turn), radius * np.sin(turn), height), thickness, colour) for turn in turns]


def body(swing):
    balls = [((0, 0, 0.36), 0.29, TEAM), ((0, 0.115, 0.42), 0.205, SKIN)]
    for side in (-1, 1):
        balls += rod((side * 0.08, 0.3, 0.45), (side * 0.08, 0.285, 0.5), 0.033, 0.033, "#1b2030", 3)
        balls.append(((side * 0.31, 0.03 - side * swing * 0.13, 0.28), 0.07, SKIN))
    return balls


def feet(swing, lift):
    balls = []
    for side in (-1, 1):
        ahead, up = side * swing * 0.2, 0.06 + max(0, side * lift) * 0.09
        balls += rod((side * 0.14, ahead, up), (side * 0.16, ahead + 0.12, up), 0.085, 0.1, BOOT, 5)
    return balls


def cape(swing, colour):
    return [ball for side in np.linspace(-1, 1, 9) for ball in rod(
        (side * 0.18, -0.2, 0.46), (side * 0.27 + swing * 0.04, -0.36 + abs(side) * 0.06, 0.14),
        0.06, 0.06, colour)]


def walker(swing):
    return rod((0, 0, 0.62), (swing * 0.03, -0.06, 0.73), 0.04, 0.025, DARK_TEAM) + [
        ((swing * 0.03, -0.07, 0.76), 0.065, PALE_TEAM)]


def guard(swing):
    hand = 0.05 - swing * 0.13
    return ([((0, -0.03, 0.52), 0.23, STEEL)] + hoop(0.58, 0.21, 0.035, STEEL)
            + rod((0, 0.04, 0.78), (0, -0.2, 0.72), 0.06, 0.045, TEAM)
            + rod((0.33, hand, 0.32), (0.36, hand + 0.16, 0.66), 0.04, 0.022, STEEL))


def archer(swing):
    bend = np.linspace(-1, 1, 24)
    bow = [((0.33, 0.16 - swing * 0.13 - 0.13 * at * at, 0.36 + 0.26 * at), 0.026, WOOD) for at in bend]
    return bow + rod((0, -0.04, 0.5), (swing * 0.04, -0.28, 0.78), 0.22, 0.04, DARK_TEAM)


def hero(swing):
    points = [ball for (x, y, z), _, _ in hoop(0.67, 0.15, 0, GOLD, 5)
              for ball in rod((y, x, z), (y * 1.25, x * 1.25, z + 0.16), 0.05, 0.024, GOLD)]
    return cape(swing, BONE) + hoop(0.65, 0.15, 0.045, GOLD) + points


def mage(swing):
    hand = 0.05 - swing * 0.13
    return (hoop(0.62, 0.23, 0.05, DARK_TEAM) + hoop(0.67, 0.15, 0.04, GOLD)
            + rod((0, 0, 0.62), (swing * 0.03, -0.08, 0.98), 0.18, 0.025, DARK_TEAM, 24)
            + rod((0.36, hand, 0.08), (0.38, hand, 0.7), 0.025, 0.025, WOOD, 30)
            + [((0.38, hand, 0.75), 0.07, "#a8f0e6")])


def brute(swing):
    balls = [((0, -0.03, 0.5), 0.24, "#66707c")]
    for side in (-1, 1):
        balls += rod((side * 0.2, 0, 0.62), (side * 0.34, 0.02, 0.7), 0.075, 0.055, BONE)
        balls += rod((side * 0.34, 0.02, 0.7), (side * 0.33, 0.06, 0.88), 0.055, 0.018, BONE)
        balls.append(((side * 0.32, 0.05 - side * swing * 0.13, 0.27), 0.105, "#66707c"))
    return balls


def giant(swing):
    rock, moss = "#8e9b9b", "#70ab54"
    balls = [((0, -0.05, 0.53), 0.23, rock), ((0.06, -0.07, 0.68), 0.11, moss), ((0, 0.125, 0.42), 0.205, rock)]
    balls += rod((-0.14, 0.26, 0.55), (0.14, 0.26, 0.55), 0.05, 0.05, "#66707c")
    for side in (-1, 1):
        balls.append(((side * 0.08, 0.31, 0.46), 0.042, GOLD))
        balls += rod((side * 0.29, -0.02, 0.5), (side * 0.38, 0.06 - side * swing * 0.15, 0.2), 0.11, 0.135, rock, 3)
        balls += rod((side * 0.29, -0.03, 0.58), (side * 0.36, -0.05, 0.76), 0.07, 0.02, PALE_TEAM)
    return balls


def photograph(balls, facing, enlargement=1, zoom=1):
    side = round(SIDE * enlargement) * SHARPNESS
    canvas = Canvas(side, side, PIXELS_PER_TILE * SHARPNESS * enlargement * zoom)
    canvas.fill(canvas.disc(0.02, GROUND + 0.03, 0.35, 0.6), INK, 0.3, blur=0.08)
    nearest, silhouette = np.full((side, side), -np.inf), np.full((side, side), np.inf)
    colours = np.zeros((side, side, 3))
    for (right, ahead, up), radius, colour in balls:
        x = ahead * np.sin(facing) - right * np.cos(facing)
        south = ahead * np.cos(facing) + right * np.sin(facing)
        dx, dy = canvas.x - x, canvas.y - (GROUND + south * np.sin(TILT) - up * np.cos(TILT))
        apart = np.hypot(dx, dy)
        bulge = np.sqrt(np.maximum(radius**2 - apart**2, 0))
        depth = south * np.cos(TILT) + up * np.sin(TILT) + bulge
        shows = (apart < radius) & (depth > nearest)
        light = (-0.25 * dx[shows] - 0.65 * dy[shows] + 0.72 * bulge[shows]) / radius
        colours[shows] = rgb(colour) * np.interp(light, [0.15, 0.45, 1], [0.72, 0.92, 1])[:, None]
        nearest[shows] = depth[shows]
        silhouette = np.minimum(silhouette, apart - radius)
    canvas.fill(silhouette - 0.03, INK)
    canvas.colour[nearest > -np.inf] = colours[nearest > -np.inf]
    # Band by band, because resizing the whole would blacken clear pixels.
    return Image.merge("RGBA", [band.reduce(SHARPNESS) for band in canvas.image().split()])


def pose(look, facing, swing, lift):
    hop = (0, 0, 0.03 + 0.045 * abs(lift))
    upper = [(np.add(place, hop), radius, colour) for place, radius, colour in body(swing) + look(swing)]
    return photograph(feet(swing, lift) + upper, facing)


def sheet():
    poses = [(0, 0), (1, 0), (0, -1), (-1, 0), (0, 1)]
    return arrange([[pose(look, facing, *step) for facing in FACINGS for step in poses]
                    for look in (walker, guard, archer, hero, mage, brute, giant)])
