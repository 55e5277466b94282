"""Paints shapes given as signed distances: negative inside, positive outside."""

import numpy as np
from PIL import Image

INK = "#1b2030"


def rgb(colour):
    return np.array([int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)])


class Canvas:
    """A picture whose pixels lie at `x` and `y`, with 0,0 in the middle and y down."""

    def __init__(self, width, height, pixels_per_unit, clear=INK):
        across, down = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
        self.x = (across - width / 2) / pixels_per_unit
        self.y = (down - height / 2) / pixels_per_unit
        self.pixel = 1 / pixels_per_unit
        # Filtering blends edges with the colour of clear pixels, so that colour matters.
        self.colour = np.ones((height, width, 3)) * rgb(clear)
        self.alpha = np.zeros((height, width))

    def fill(self, distance, colour, opacity=1.0, blur=0.0):
        cover = np.clip(0.5 - distance / max(self.pixel, blur), 0, 1) * opacity
        self.alpha = cover + self.alpha * (1 - cover)
        share = (cover / np.maximum(self.alpha, 1e-6))[..., None]
        self.colour += (rgb(colour) - self.colour) * share

    def disc(self, x, y, radius, squash=1.0):
        return np.hypot(self.x - x, (self.y - y) / squash) - radius

    def box(self, x, y, half_width, half_height, rounding=0.0):
        across = abs(self.x - x) - half_width + rounding
        down = abs(self.y - y) - half_height + rounding
        return corner(across, down) - rounding

    def stroke(self, points, radius):
        nearest = np.inf
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            dx, dy, x, y = x1 - x0, y1 - y0, self.x - x0, self.y - y0
            along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1)
            nearest = np.minimum(nearest, np.hypot(x - along * dx, y - along * dy))
        return nearest - radius

    def image(self):
        return Image.fromarray((np.dstack([self.colour, self.alpha]) * 255).round().astype("uint8"))


def corner(across, down):
    """The distance to the quarter of the plane where both are negative."""
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    return outside + np.minimum(np.maximum(across, down), 0)


def polygon(canvas, corners):
    """The distance to a convex shape whose corners run clockwise."""
    sides = zip(corners, corners[1:] + corners[:1])
    return both(*(((canvas.x - x0) * (y1 - y0) - (canvas.y - y0) * (x1 - x0)) / np.hypot(x1 - x0, y1 - y0)
                  for (x0, y0), (x1, y1) in sides))


def around(count, radius, start=0.0):
    """Places spread evenly on a circle."""
    turns = start + np.arange(count) * 2 * np.pi / count
    return zip(radius * np.cos(turns), radius * np.sin(turns))


def both(*distances):
    return np.maximum.reduce(distances)


def either(*distances):
    return np.minimum.reduce(distances)


def arrange(rows, margin=0):
    """One sheet from rows of pictures of one size."""
    width, height = rows[0][0].size
    size = (width * len(rows[0]) + 2 * margin, height * len(rows) + 2 * margin)
    sheet = Image.new("RGBA", size)
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            sheet.paste(cell, (margin + across * width, margin + down * height))
    return sheet
