"""The match's cursors, in the order of its `Cursor`: a row for plain screens, and one twice as large."""

from canvas import INK, Canvas, arrange, both, either, polygon
from PIL import Image

SIDE = 32


def outlined(canvas, shape, colour):
    canvas.fill(shape - 0.05, INK)
    canvas.fill(shape, colour)


def walk(canvas):
    wings = ([(-0.42, -0.42), (0.22, -0.14), (-0.06, -0.06)], [(-0.42, -0.42), (-0.06, -0.06), (-0.14, 0.22)])
    edges = canvas.stroke([(-0.42, -0.42), (0.22, -0.14), (-0.06, -0.06), (-0.14, 0.22), (-0.42, -0.42)], 0.02)
    inside = both(either(*(polygon(canvas, wing) for wing in wings)) - 0.02, canvas.disc(-0.1, -0.1, 0.46))
    outlined(canvas, either(edges, inside), "#5df08a")


def attack(canvas):
    outlined(canvas, polygon(canvas, [(-0.43, -0.43), (-0.19, -0.36), (0.24, 0.07), (0.07, 0.24), (-0.36, -0.19)]), "#ff6b5e")
    canvas.fill(canvas.stroke([(-0.3, -0.3), (0.12, 0.12)], 0.02), "#ffe0d8")
    hilt = either(canvas.stroke([(0.34, 0), (0, 0.34)], 0.04), canvas.stroke([(0.18, 0.18), (0.37, 0.37)], 0.05))
    outlined(canvas, hilt, "#f2b84b")


def aim(canvas):
    ticks = [canvas.stroke([(x * 0.18, y * 0.18), (x * 0.41, y * 0.41)], 0.03) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    outlined(canvas, either(abs(canvas.disc(0, 0, 0.3)) - 0.028, canvas.disc(0, 0, 0.04), *ticks), "#b5dcff")


def cell(side, draw):
    canvas = Canvas(side, side, side)
    draw(canvas)
    return canvas.image()


def sheet():
    whole = Image.new("RGBA", (SIDE * 6, SIDE * 3))
    for top, side in ((0, SIDE), (SIDE, SIDE * 2)):
        whole.paste(arrange([[cell(side, draw) for draw in (walk, attack, aim)]]), (0, top))
    return whole
