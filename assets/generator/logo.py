"""The game's name, over a trail of footprints."""

import numpy as np
from canvas import Canvas, either

CREAM, GOLD, BLUE, RED, SHADOW = "#fbf3dc", "#f2b84b", "#4a94f0", "#ea5a4f", "#0e111b"


def arc(x, y, radius, start, end):
    return [(x + radius * np.cos(turn), y + radius * np.sin(turn)) for turn in np.linspace(start, end, 40)]


# Each letter's width and strokes, with the baseline at 0 and small letters 1 high.
LETTERS = {
    "F": (0.62, [[(0, 0), (0, -1.5), (0.8, -1.5)], [(0, -0.8), (0.5, -0.8)]]),
    "o": (1.0, [arc(0.5, -0.5, 0.5, 0, 2 * np.pi)]),
    "t": (0.52, [[(0.14, -1.4)] + arc(0.46, -0.32, 0.32, np.pi, np.pi / 2), [(-0.06, -1), (0.5, -1)]]),
    "w": (1.3, [[(0, -1), (0.3, 0), (0.65, -0.8), (1, 0), (1.3, -1)]]),
    "r": (0.52, [[(0, 0), (0, -1)], arc(0.5, -0.5, 0.5, np.pi, 1.5 * np.pi)]),
    "k": (0.7, [[(0, 0), (0, -1.5)], [(0.62, -1), (0.08, -0.52), (0.7, 0)]]),
}


def sheet():
    canvas = Canvas(680, 210, 66)
    left, baseline = -4.75, 0.3
    for place, letter in enumerate("Footwork"):
        width, strokes = LETTERS[letter]
        for drop, colour in ((0.09, SHADOW), (0, {1: BLUE, 2: RED}.get(place, CREAM))):
            moved = [[(x + left, y + baseline + drop) for x, y in stroke] for stroke in strokes]
            canvas.fill(either(*(canvas.stroke(stroke, 0.15) for stroke in moved)), colour)
        if place in (1, 2):
            canvas.fill(canvas.disc(left + 0.5, baseline - 0.5, 0.38), "#ffe3bd")
            for eye in np.array([0.37, 0.63]) + (0.07 if place == 1 else -0.07):
                canvas.fill(canvas.disc(left + eye, baseline - 0.52, 0.06, 1.7), SHADOW)
        left += width + 0.39
    for step in range(12):
        x, y = -4.6 + step * 0.83, 1.08 + 0.15 * (-1) ** step
        footprint = either(canvas.disc(x + 0.12, y, 0.19, 0.62), canvas.disc(x - 0.21, y, 0.09))
        canvas.fill(footprint, GOLD, 0.2 + 0.8 * step / 11)
    return canvas.image()
