//! What a search is doing, in plain words.

use std::fmt::Display;

use super::{Algorithm, Detail, Moment, Trial};
use crate::{
    grid::{Cost, Tile},
    search::{Node, Weight},
};

impl Moment<'_> {
    /// One sentence on the step that has just been taken.
    pub(crate) fn sentence(self, detail: Detail) -> String {
        let Some(closed) = self.current() else { return self.before_the_first_step(detail) };
        let (tile, score) = (closed.tile, self.score(closed, detail));
        let algorithm = self.trial.method().algorithm;
        if self.path().is_some() && algorithm != Algorithm::WholeMap {
            return format!("Closed {tile}{score}; it is a goal, so the search is over.");
        }
        match (algorithm, closed.parent) {
            (Algorithm::Fast, Some(parent)) => {
                format!("Closed the jump point {tile}{score}, reached in one go from {parent}.")
            }
            (Algorithm::Fast, _) => format!("Closed {tile}{score}."),
            _ => format!("Closed {tile}{score}; {}.", self.consequences(detail).join("; ")),
        }
    }

    /// How the numbers of an open or closed tile come about, a line for each.
    pub(crate) fn sum(self, tile: Tile) -> Option<Vec<String>> {
        let Node { g, h, f, parent, .. } = self.node(tile)?;
        let so_far = match parent.and_then(|parent| self.node(parent)) {
            Some(Node { tile: parent, g: before, .. }) => {
                format!("G = {g}: {before} to reach {parent}, and {} from there", g - before)
            }
            None => format!("G = {g}: this is the start"),
        };
        let total = match self.trial.method().settings().weight {
            Weight::ZERO => return Some(vec![so_far, "F = G: no guess is made".into()]),
            Weight::ONE => format!("F = G + H = {g} + {h} = {f}"),
            weight => format!("F = G + W·H = {g} + {weight} × {h} = {f}"),
        };
        Some(vec![so_far, format!("H = {h}: a guess at the cost still to come"), total])
    }

    fn before_the_first_step(self, detail: Detail) -> String {
        let start = self.trial.start();
        match self.node(start) {
            Some(node) => {
                format!("Only the start, {start}, is open{}.", self.score(node, detail))
            }
            None if self.is_last() => "No goal is joined to the start, so there is no path.".into(),
            None => format!("The search sets out from {start}."),
        }
    }

    /// Such as " with F = 40".
    fn score(self, node: Node, detail: Detail) -> String {
        match detail {
            Detail::Path | Detail::Lists => String::new(),
            _ if self.trial.method().is_guided() => format!(" with F = {}", node.f),
            _ => format!(" with G = {}", node.g),
        }
    }

    fn consequences(self, detail: Detail) -> Vec<String> {
        let (new, cheaper): (Vec<_>, Vec<_>) = self.openings().partition(|it| it.before.is_none());
        let tiles = in_a_row(cheaper.iter().map(|opening| opening.node.tile));
        let opened = match new[..] {
            [] => "no neighbour is new".into(),
            [only] => format!("{} is new, so it opens", only.node.tile),
            _ => format!("{} neighbours are new, so they open", new.len()),
        };
        let mut clauses = vec![opened];
        if detail == Detail::Everything && !cheaper.is_empty() {
            clauses.retain(|_| !new.is_empty());
            clauses.push(match cheaper.len() {
                1 => format!("{tiles} is cheaper through it, so its parent changes"),
                _ => format!("{tiles} are cheaper through it, so their parents change"),
            });
        }
        if self.is_last() {
            clauses.push(match self.trial.method().algorithm {
                Algorithm::WholeMap => "nothing is open, so every distance is known".into(),
                _ => "nothing is open, so there is no path".into(),
            });
        }
        clauses
    }
}

impl Trial {
    /// Such as "cost 58, 9 tiles examined".
    pub(crate) fn outcome(&self) -> String {
        let node = if self.jumps() { "jump point" } else { "tile" };
        let (count, plural) = (self.steps(), if self.steps() == 1 { "" } else { "s" });
        let result = match self.path().map(|path| path.cost) {
            Some(Cost(cost)) => format!("cost {cost}"),
            None if self.is_finished() => "no path".into(),
            None => "searching".into(),
        };
        format!("{result}, {count} {node}{plural} examined")
    }
}

/// Such as "a, b and c".
fn in_a_row(items: impl Iterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
