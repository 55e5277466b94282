//! Draws a moment of a search: numbers from near, cards from further off, and a heat map from afar.

mod numbers;
mod pen;
mod symbol;
mod ways;

use glam::Vec2;
pub(crate) use pen::Pen;
pub(crate) use symbol::Symbol;

use super::{Algorithm, Detail, Moment};
use crate::{
    grid::{Grid, Tile},
    picture::{Canvas, Colour},
    search::{Node, Path},
};

/// The least pixels per tile at which tiles show their numbers.
const NUMBERS_ZOOM: f32 = 46.0;
/// The same, where G is the only number.
const DISTANCES_ZOOM: f32 = 32.0;
/// The least at which they wear cards, and not heat.
const CARDS_ZOOM: f32 = 16.0;
/// The least at which the tree of parents is drawn over the heat.
const TREE_ZOOM: f32 = 6.0;

/// A moment of a search, and how to draw it.
#[derive(Clone, Copy)]
pub(crate) struct Drawing<'trial> {
    pub moment: Moment<'trial>,
    pub detail: Detail,
    /// The first and the last tile in sight.
    pub sight: [Tile; 2],
    /// Whether the heat map shows at any zoom. Unlike cards, it can lie under units.
    pub prefers_heat: bool,
    /// Whether to leave out the path, for a learner to find.
    pub hides_path: bool,
}

impl<'trial> Drawing<'trial> {
    /// Everything, all over the map.
    pub(crate) fn of(moment: Moment<'trial>) -> Self {
        let map = moment.trial.map().layout();
        let sight = [Tile::new(0, 0), Tile::new(map.width - 1, map.height - 1)];
        let prefers_heat = moment.trial.method().algorithm == Algorithm::WholeMap;
        Self { moment, detail: Detail::Everything, sight, prefers_heat, hides_path: false }
    }

    /// A picture of it on its ground, at `scale` pixels per tile.
    pub(crate) fn picture(&self, grid: &Grid, scale: u32) -> Canvas {
        let mut canvas = Canvas::of_terrain(grid, scale);
        if self.shows_heat(canvas.zoom()) {
            self.nodes_in_sight().for_each(|node| canvas.tint(node.tile, heat(self.moment, node)));
        }
        self.draw(&mut canvas);
        canvas
    }

    /// Whether each tile should be tinted with its [`heat`] before drawing.
    pub(crate) fn shows_heat(&self, zoom: f32) -> bool {
        self.detail > Detail::Path && !self.shows_cards(zoom)
    }

    /// Draws all but the heat map.
    pub(crate) fn draw(&self, pen: &mut impl Pen) {
        if self.shows_numbers(pen) { self.draw_from_near(pen) } else { self.draw_from_afar(pen) }
    }

    /// Numbers need a clear face, so lines run under the cards.
    fn draw_from_near(&self, pen: &mut impl Pen) {
        self.link_lines(pen);
        if self.moment.trial.jumps() {
            self.jumps(pen);
        } else {
            self.path(pen);
        }
        if self.shows_cards(pen.zoom()) {
            self.cards(pen);
        }
        self.path_cards(pen);
        self.link_ends(pen);
        self.marks(pen);
        self.numbers(pen);
    }

    fn draw_from_afar(&self, pen: &mut impl Pen) {
        if self.moment.trial.jumps() {
            self.jumps(pen);
            return self.marks(pen);
        }
        if self.shows_cards(pen.zoom()) {
            self.link_lines(pen);
            self.cards(pen);
            self.arrows(pen);
            self.link_ends(pen);
        } else if self.prefers_heat && pen.zoom() >= TREE_ZOOM {
            self.tree(pen);
        }
        self.path(pen);
        self.marks(pen);
    }

    fn shows_cards(&self, zoom: f32) -> bool {
        zoom >= CARDS_ZOOM && !self.prefers_heat
    }

    fn shows_numbers(&self, pen: &impl Pen) -> bool {
        let least =
            if self.moment.trial.method().is_guided() { NUMBERS_ZOOM } else { DISTANCES_ZOOM };
        pen.zoom() >= least && self.detail != Detail::Lists
    }

    fn path_on_show(&self) -> Option<&'trial Path> {
        self.moment.path().filter(|_| !self.hides_path)
    }

    fn cards(&self, pen: &mut impl Pen) {
        let nodes = self.nodes_in_sight().filter(|_| self.detail > Detail::Path);
        for node in nodes.filter(|node| !self.is_end(node.tile)) {
            let symbol = if node.closed { Symbol::Closed } else { Symbol::Open };
            symbol.draw(pen, node.tile.centre());
        }
    }

    fn marks(&self, pen: &mut impl Pen) {
        let trial = self.moment.trial;
        Symbol::Start.draw(pen, trial.start().centre());
        trial.goals().iter().for_each(|goal| Symbol::Goal.draw(pen, goal.centre()));
        if let Some(current) = self.moment.current().filter(|_| self.moment.path().is_none()) {
            Symbol::Current.draw(pen, current.tile.centre());
        }
    }

    fn is_end(&self, tile: Tile) -> bool {
        tile == self.moment.trial.start() || self.moment.trial.goals().contains(&tile)
    }

    fn nodes_in_sight(&self) -> impl Iterator<Item = Node> {
        let [first, last] = self.sight;
        let tiles =
            (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Tile::new(x, y)));
        tiles.filter(|tile| self.is_shown(*tile)).filter_map(|tile| self.moment.node(tile))
    }

    fn is_shown(&self, tile: Tile) -> bool {
        self.detail > Detail::Path || self.path_on_show().is_some_and(|it| it.tiles.contains(&tile))
    }

    /// Whether any of a rectangle is in sight.
    fn sees(&self, min: Vec2, max: Vec2) -> bool {
        let [first, last] = self.sight.map(Tile::centre);
        (max + 1.0).cmpge(first).all() && (min - 1.0).cmple(last).all()
    }
}

/// The tint of a tile on the heat map: pale while it is open, and then the hotter the higher its G.
pub(crate) fn heat(moment: Moment, node: Node) -> Colour {
    if node.closed {
        Colour::heat(warmth(moment, node)).faded(0.72)
    } else {
        symbol::OPEN.faded(0.9)
    }
}

/// From 0 to 1.
fn warmth(moment: Moment, node: Node) -> f32 {
    node.g.0 as f32 / moment.hottest().0 as f32
}

fn way_to_parent(node: Node) -> Option<Vec2> {
    (node.parent?.centre() - node.tile.centre()).try_normalize()
}
