//! What a search did, kept so that any of its steps can be looked up without running it again.

use std::{cmp::Reverse, iter, ops::Range};

use crate::{
    grid::{Cost, Grid, Layout, Tile},
    search::{Node, Opening},
};

/// No listing, or no step.
const NONE: u32 = u32::MAX;

/// The steps for which a listing stood on the open list.
#[derive(Clone, Copy)]
struct Span {
    from: u32,
    /// The step that closed its tile, or listed it again with a better parent.
    until: u32,
    /// The listing of the same tile that this one replaced.
    replaced: u32,
}

/// A *listing* is a node as it was put on the open list. Steps count from 1.
#[derive(Default)]
pub(super) struct Recording {
    layout: Layout,
    listings: Vec<Node>,
    spans: Vec<Span>,
    /// The last listing of each tile.
    latest: Vec<u32>,
    /// The listing that each step closed.
    closings: Vec<u32>,
    highest_g: Cost,
}

impl Recording {
    pub(super) fn new(grid: &Grid) -> Self {
        let layout = Layout { width: grid.width(), height: grid.height() };
        Self { layout, latest: vec![NONE; layout.len()], ..Self::default() }
    }

    pub(super) fn clear(&mut self) {
        for node in self.listings.drain(..) {
            self.latest[self.layout.index(node.tile)] = NONE;
        }
        self.spans.clear();
        self.closings.clear();
        self.highest_g = Cost::ZERO;
    }

    /// Notes that the step under way left `node` on the open list, unless that is no news.
    pub(super) fn list(&mut self, node: Node) {
        let (step, place) = (self.steps() as u32, self.layout.index(node.tile));
        let replaced = self.latest[place];
        if let Some(known) = self.listings.get(replaced as usize) {
            if known.g == node.g {
                return;
            }
            self.spans[replaced as usize].until = step;
        }
        self.latest[place] = self.listings.len() as u32;
        self.listings.push(node);
        self.spans.push(Span { from: step, until: NONE, replaced });
    }

    /// Begins a step that closes a listed tile.
    pub(super) fn close(&mut self, tile: Tile) {
        let listing = self.latest[self.layout.index(tile)];
        self.closings.push(listing);
        self.spans[listing as usize].until = self.steps() as u32;
        self.highest_g = self.highest_g.max(self.listings[listing as usize].g);
    }

    /// Notes a step that closes a node whose time on the open list is not known.
    pub(super) fn close_unlisted(&mut self, node: Node) {
        self.list(node);
        self.close(node.tile);
        if let Some(span) = self.spans.last_mut() {
            span.from = span.until;
        }
    }

    pub(super) fn steps(&self) -> usize {
        self.closings.len()
    }

    /// The G of the farthest closed tile.
    pub(super) fn highest_g(&self) -> Cost {
        self.highest_g
    }

    /// The node that a step closed.
    pub(super) fn closed_by(&self, step: usize) -> Option<Node> {
        let &listing = self.closings.get(step.checked_sub(1)?)?;
        Some(Node { closed: true, ..self.listings[listing as usize] })
    }

    /// The neighbours that a step opened, or gave a new parent.
    pub(super) fn opened_by(&self, step: usize) -> impl Iterator<Item = Opening> {
        let listed = self.listed_before(step)..self.listed_before(step + 1);
        listed.filter(move |&listing| self.spans[listing].until as usize > step).map(|listing| {
            let before = self.listings.get(self.spans[listing].replaced as usize).copied();
            Opening { node: self.listings[listing], before }
        })
    }

    /// What was known of `tile` after a step.
    pub(super) fn node_after(&self, step: usize, tile: Tile) -> Option<Node> {
        let span_of = |listing: u32| Some((listing, self.spans.get(listing as usize)?));
        let latest = self.layout.contains(tile).then(|| self.latest[self.layout.index(tile)])?;
        let mut history = iter::successors(span_of(latest), |(_, span)| span_of(span.replaced));
        let (listing, span) = history.find(|(_, span)| span.from as usize <= step)?;
        Some(Node { closed: span.until as usize <= step, ..self.listings[listing as usize] })
    }

    /// The open list after a step: the lowest F first and, among equals, the newest.
    pub(super) fn open_after(&self, step: usize) -> Vec<Node> {
        let listed = 0..self.listed_before(step + 1);
        let mut open: Vec<_> = listed.filter(|&it| self.spans[it].until as usize > step).collect();
        open.sort_unstable_by_key(|&listing| (self.listings[listing].f, Reverse(listing)));
        open.into_iter().map(|listing| self.listings[listing]).collect()
    }

    /// The tiles that some steps closed or listed. Some come more than once.
    pub(super) fn touched_by(&self, steps: Range<usize>) -> impl Iterator<Item = Tile> {
        let listed = &self.listings[self.listed_before(steps.start)..self.listed_before(steps.end)];
        let closed = steps.filter_map(|step| self.closed_by(step));
        listed.iter().copied().chain(closed).map(|node| node.tile)
    }

    fn listed_before(&self, step: usize) -> usize {
        self.spans.partition_point(|span| (span.from as usize) < step)
    }
}
