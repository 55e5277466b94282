//! Paths, links and the tree of parents.

use glam::Vec2;

use super::{
    Drawing, Pen, Symbol,
    symbol::{self, BETTER, PATH},
    way_to_parent,
};
use crate::{
    crowd::Waypoint,
    explain::Detail,
    grid::{Direction, Hop, Tile},
    picture::Colour,
    search::{Node, Path, end_of_sweep},
};

const WALK: Colour = Colour::hex(0x1456d9);
const LINK: Colour = Colour::hex(0x5b21a8);
/// More jump points than this are left to the heat map, until the view is nearer.
const MOST_JUMPS: usize = 4000;

impl Drawing<'_> {
    /// The path or, until there is one, the way to the current tile. Beside it, a better one.
    pub(super) fn path(&self, pen: &mut impl Pen) {
        let width = pen.pixels(3.5).max(0.14);
        if let Some(detour) = self.moment.trial.detour().filter(|_| self.moment.is_last()) {
            self.trail(pen, &detour.best.tiles, width * 0.7, BETTER);
        }
        if let Some(path) = self.path_on_show() {
            self.trail(pen, &path.tiles, width, PATH);
        } else if let Some(current) = self.moment.current()
            && self.detail == Detail::Everything
            && !self.shows_numbers(pen)
        {
            self.trail(pen, &self.moment.way_to(current.tile), width * 0.5, PATH);
        }
    }

    /// Cards for the tiles of the path, and frames for those of a better one.
    pub(super) fn path_cards(&self, pen: &mut impl Pen) {
        let tiles = self.seen_of(self.path_on_show());
        let nodes = tiles.iter().filter_map(|&tile| self.moment.node(tile));
        nodes.for_each(|node| Symbol::Path.draw(pen, node.tile.centre()));
        let detour = self.moment.trial.detour().filter(|_| self.moment.is_last());
        for missed in self.seen_of(detour.map(|detour| detour.best)) {
            if !tiles.contains(&missed) {
                Symbol::Better.draw(pen, missed.centre());
            }
        }
    }

    /// The tiles of a path that are in sight, but for the start and the goals.
    pub(super) fn seen_of(&self, path: Option<&Path>) -> Vec<Tile> {
        let tiles = path.into_iter().flat_map(|path| path.tiles.iter().copied());
        tiles.filter(|&it| self.sees(it.centre(), it.centre()) && !self.is_end(it)).collect()
    }

    /// An arrow across each tile, towards its parent.
    pub(super) fn arrows(&self, pen: &mut impl Pen) {
        for node in self.nodes_in_sight().filter(|_| self.detail == Detail::Everything) {
            if let Some(way) = way_to_parent(node) {
                let centre = node.tile.centre();
                pen.arrow(centre - way * 0.22, centre + way * 0.3, 0.24, Colour::INK.faded(0.75));
            }
        }
    }

    /// The straight lines that a unit walks in place of the path's steps.
    pub(crate) fn smoothed(&self, pen: &mut impl Pen) {
        let width = pen.pixels(2.5).max(0.08);
        let mut from = self.moment.trial.start().centre();
        for &Waypoint { at: to, by_link } in self.moment.trial.smoothed() {
            if !by_link && self.sees(from.min(to), from.max(to)) {
                pen.line(&[from, to], width + pen.pixels(2.5), Colour::WHITE);
                pen.line(&[from, to], width, WALK);
                [from, to].into_iter().for_each(|bend| pen.disc(bend, width * 1.5, WALK));
            }
            from = to;
        }
    }

    /// A line through `tiles`, dotted along links.
    fn trail(&self, pen: &mut impl Pen, tiles: &[Tile], width: f32, colour: Colour) {
        let is_link = |from, to| {
            Direction::between(from, to).is_none()
                && self.moment.trial.map().link_cost(from, to).is_some()
        };
        let mut last = None;
        for leg in tiles.chunk_by(|&from, &to| !is_link(from, to)) {
            if let Some(end) = last.replace(leg[leg.len() - 1]) {
                pen.dots(end.centre(), leg[0].centre(), width * 0.6, colour);
            }
            let points = bends(leg, pen.pixels(2.0));
            let is_seen = |from: &Vec2, to: &Vec2| self.sees(from.min(*to), from.max(*to));
            for stretch in points.chunk_by(is_seen).filter(|stretch| stretch.len() > 1) {
                pen.line(stretch, width + pen.pixels(3.0), Colour::INK);
                pen.line(stretch, width, colour);
            }
        }
    }

    /// A line from each tile to its parent.
    pub(super) fn tree(&self, pen: &mut impl Pen) {
        for node in self.nodes_in_sight() {
            if let Some(parent) = node.parent {
                let ends = [node.tile.centre(), parent.centre()];
                pen.line(&ends, pen.pixels(1.0).max(0.05), Colour::INK.faded(0.55));
            }
        }
    }

    /// The way to each jump point from its parent, the path over those, and dots from afar.
    pub(super) fn jumps(&self, pen: &mut impl Pen) {
        let map = self.moment.trial.map();
        let way = |Node { tile, parent, .. }| {
            let from = parent.unwrap_or(tile);
            let by_link = map.link_cost(from, tile).is_some();
            let turn = if by_link { from } else { end_of_sweep(from, tile, map.mover().corners) };
            [from, turn, tile].map(Tile::centre)
        };
        let is_seen = |&[from, _, to]: &[Vec2; 3]| self.sees(from.min(to), from.max(to));
        let ways = self.moment.closed().map(way).filter(is_seen);
        let ways: Vec<_> = ways.take(MOST_JUMPS + 1).collect();
        let ways = if ways.len() > MOST_JUMPS { &[] } else { &ways[..] };
        for leg in ways.iter().flat_map(|way| way.windows(2)).filter(|leg| leg[0] != leg[1]) {
            pen.line(leg, pen.pixels(1.2).max(0.05), Colour::INK.faded(0.6));
        }
        self.path(pen);
        if !self.shows_numbers(pen) {
            ways.iter().for_each(|&[.., to]| Symbol::JumpPoint.draw(pen, to));
        }
    }

    /// The way along each link.
    pub(super) fn link_lines(&self, pen: &mut impl Pen) {
        for hop in self.links_in_sight() {
            pen.dots(hop.from.centre(), hop.to.centre(), pen.pixels(1.5).max(0.04), LINK);
        }
    }

    /// A frame round each end of a link.
    pub(super) fn link_ends(&self, pen: &mut impl Pen) {
        for end in self.links_in_sight().flat_map(|hop| [hop.from, hop.to]) {
            pen.outline(&symbol::rounded(end.centre(), 0.47, 0.2), 0.07, LINK);
        }
    }

    fn links_in_sight(&self) -> impl Iterator<Item = &Hop> {
        let is_near = |tile: Tile| self.sees(tile.centre(), tile.centre());
        let hops = self.moment.trial.map().hops().all().iter();
        hops.filter(move |hop| is_near(hop.from) || is_near(hop.to))
    }
}

/// The centres of the tiles where a way bends, but for those within `grain` of the one before.
fn bends(tiles: &[Tile], grain: f32) -> Vec<Vec2> {
    let mut points = vec![tiles[0].centre()];
    for three in tiles.windows(3) {
        let [before, here, after] = [three[0], three[1], three[2]].map(Tile::centre);
        if here - before != after - here && here.distance(points[points.len() - 1]) >= grain {
            points.push(here);
        }
    }
    points.extend(tiles[1..].last().map(|end| end.centre()));
    points
}
