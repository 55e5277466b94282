//! Why an inexact search missed the cheapest path.

use super::{Method, Trial};
use crate::{
    grid::{Corners, Cost, Tile},
    search::{Heuristic, Node, Path, Weight},
};

/// A path that costs more than it need, and where the search went wrong.
pub(crate) struct Detour<'trial> {
    /// The path that it should have found.
    pub best: &'trial Path,
    /// How much more the path that it did find costs.
    pub excess: Cost,
    /// The first tile of the best path that it misjudged.
    pub misjudged: Node,
    /// What the best path has cost by that tile.
    best_g: Cost,
    method: Method,
}

impl Trial {
    /// How the finished search fell short, if it did.
    pub(crate) fn detour(&self) -> Option<Detour<'_>> {
        let (found, best) = (self.path()?, self.best.as_ref()?);
        let excess = Some(found.cost - best.cost).filter(|&excess| excess > Cost::ZERO)?;
        let mut best_g = Cost::ZERO;
        // A tile that was closed with its true G opened the next one, so each is known.
        let misjudged = best.tiles.windows(2).find_map(|pair| {
            best_g += self.cheapest_move(pair[0], pair[1])?;
            self.end().node(pair[1]).filter(|node| !node.closed || node.g > best_g)
        })?;
        Some(Detour { best, excess, misjudged, best_g, method: self.method() })
    }

    fn cheapest_move(&self, from: Tile, to: Tile) -> Option<Cost> {
        self.map().step_cost(from, to).into_iter().chain(self.map().link_cost(from, to)).min()
    }
}

impl Detour<'_> {
    /// Such as "8 more than the best, 68 (12%)".
    pub(crate) fn how_much(&self) -> String {
        let Self { excess, best, .. } = self;
        let percent = 100.0 * excess.0 as f64 / best.cost.0.max(1) as f64;
        format!("{excess} more than the best, which costs {} (+{percent:.1}%)", best.cost)
    }

    /// What happened at the misjudged tile, and what is to blame.
    pub(crate) fn why(&self) -> String {
        let Node { tile, g, f, closed, .. } = self.misjudged;
        let what = if closed {
            format!(
                "It closed {tile} with G = {g} before it saw the way there that costs {}, and a \
                 closed tile is final.",
                self.best_g
            )
        } else {
            format!(
                "At {tile} it guessed {} to go when only {} was left, so it never closed that tile.",
                f - g,
                self.best.cost - g
            )
        };
        format!("{what} {}", self.culprits().join(" "))
    }

    fn culprits(&self) -> Vec<String> {
        let Method { heuristic, weight, corners, .. } = self.method;
        let by_heuristic = match heuristic {
            Heuristic::Manhattan if corners != Corners::NoDiagonals => Some(format!(
                "Manhattan counts a diagonal step as {}, not {}.",
                Cost::STRAIGHT + Cost::STRAIGHT,
                Cost::DIAGONAL
            )),
            Heuristic::Cluster => {
                Some("The cluster table is only right for blocks' centres.".into())
            }
            _ => None,
        };
        let by_weight =
            (weight > Weight::ONE).then(|| format!("W = {weight} inflates every guess."));
        by_heuristic.into_iter().chain(by_weight).collect()
    }
}
