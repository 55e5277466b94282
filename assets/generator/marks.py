"""White shapes that the game tints and lays on the ground, in the order of its `Mark`."""

import numpy as np
from canvas import Canvas, arrange, both, either

SIDE = 128
WHITE, GREY, DARK = "#ffffff", "#b4b4b4", "#303030"


def line(canvas):
    """It stops short of its cell's edge, or it would bleed into the disc."""
    canvas.fill(both(abs(canvas.y) - 0.25, abs(canvas.x) - 0.3), WHITE)


def disc(canvas):
    canvas.fill(canvas.disc(0, 0, 0.4), WHITE)


def ring(canvas):
    canvas.fill(canvas.disc(0, 0, 0.4), WHITE, 0.2)
    canvas.fill(abs(canvas.disc(0, 0, 0.36)) - 0.075, DARK, 0.7)
    canvas.fill(abs(canvas.disc(0, 0, 0.36)) - 0.042, WHITE)


def outlined(canvas, shape):
    canvas.fill(shape - 0.04, DARK, 0.7)
    canvas.fill(shape, WHITE)


def chevron(canvas):
    outlined(canvas, canvas.stroke([(-0.14, -0.27), (0.16, 0), (-0.14, 0.27)], 0.1))


def cross(canvas):
    bars = [canvas.stroke([(-0.25, -lean), (0.25, lean)], 0.08) for lean in (-0.25, 0.25)]
    outlined(canvas, either(*bars))


def frame(canvas):
    edge = abs(canvas.box(0, 0, 0.38, 0.38, 0.08)) - 0.022
    canvas.fill(both(edge, 0.17 - abs(canvas.x), 0.17 - abs(canvas.y)), WHITE)


def portal(canvas):
    canvas.fill(canvas.disc(0, 0, 0.42), DARK)
    canvas.fill(canvas.disc(0, 0, 0.39), WHITE)
    canvas.fill(canvas.disc(0, 0, 0.33), "#585858")
    for start in np.arange(3) * 2 * np.pi / 3:
        arm = [(reach * np.cos(start + reach * 9), reach * np.sin(start + reach * 9))
               for reach in np.linspace(0.02, 0.33, 20)]
        canvas.fill(canvas.stroke(arm, 0.03), WHITE)


def flag(canvas):
    canvas.fill(canvas.disc(-0.08, 0.32, 0.18, 0.45), DARK, 0.35)
    cloth = both(abs(canvas.y + 0.16) - (0.34 - canvas.x) * 0.4, -0.12 - canvas.x)
    outlined(canvas, both(cloth, canvas.x - 0.34))
    canvas.fill(canvas.stroke([(-0.14, -0.36), (-0.14, 0.31)], 0.035), DARK)


def cell(mark):
    canvas = Canvas(SIDE, SIDE, SIDE, WHITE if mark in (line, disc, frame) else GREY)
    mark(canvas)
    return canvas.image()


def sheet():
    return arrange([[cell(mark) for mark in (line, disc, ring, chevron, cross, frame, portal, flag)]])
