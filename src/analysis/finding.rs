//! One thing that a check has found.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use crate::grid::Tile;

/// How much a finding matters. Only errors fail a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Severity {
    /// The level cannot be played as it was meant to be.
    Error,
    /// Probably a mistake.
    Warning,
    /// Worth knowing.
    Note,
}

impl Severity {
    pub(crate) const ALL: [Self; 3] = [Self::Error, Self::Warning, Self::Note];
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// What sort of thing was found. It prints as `sealed-area`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Unread,
    NoGround,
    BlockedMarker,
    UnreachableMarker,
    Expectation,
    OneWayTrap,
    SealedArea,
    BlockedLink,
    Unfair,
    DiagonalLeak,
    Congestion,
    Chokepoint,
    NarrowGap,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A fault or a fact, with its place and its remedy.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Finding {
    pub severity: Severity,
    pub kind: Kind,
    pub at: Tile,
    pub message: String,
    pub fix: String,
    /// The area, gap or route that it is about.
    #[serde(skip)]
    pub tiles: Vec<Tile>,
    /// The tiles that the fix changes.
    pub fix_tiles: Vec<Tile>,
    /// The width of a chokepoint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<i32>,
    /// The size of unit that a gap stops.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<i32>,
}

/// What to do about a finding.
pub(super) struct Fix {
    pub advice: String,
    pub tiles: Vec<Tile>,
}

impl From<String> for Fix {
    fn from(advice: String) -> Self {
        Self { advice, tiles: Vec::new() }
    }
}

impl From<&str> for Fix {
    fn from(advice: &str) -> Self {
        advice.to_owned().into()
    }
}

impl Finding {
    pub(super) fn new(
        severity: Severity,
        kind: Kind,
        at: Tile,
        message: impl Into<String>,
        fix: impl Into<Fix>,
    ) -> Self {
        let (message, Fix { advice: fix, tiles: fix_tiles }) = (message.into(), fix.into());
        let (tiles, width, size) = (Vec::new(), None, None);
        Self { severity, kind, at, message, fix, tiles, fix_tiles, width, size }
    }

    pub(super) fn about(self, tiles: Vec<Tile>) -> Self {
        Self { tiles, ..self }
    }
}

/// The findings of a level so far.
#[derive(Default)]
pub(super) struct Findings {
    pub listed: Vec<Finding>,
    pub unlisted: BTreeMap<Kind, usize>,
}

impl Findings {
    /// Explaining a case can take a search, and nobody reads more of one kind than this.
    pub(super) const MAX_OF_A_KIND: usize = 50;

    /// Explains the first of `cases`, which come gravest first, and counts the rest.
    pub(super) fn add<T>(&mut self, cases: Vec<T>, explain: impl FnMut(T) -> Finding) {
        let rest = cases.len().saturating_sub(Self::MAX_OF_A_KIND);
        self.listed.extend(cases.into_iter().take(Self::MAX_OF_A_KIND).map(explain));
        if let Some(last) = self.listed.last().filter(|_| rest > 0) {
            *self.unlisted.entry(last.kind).or_default() += rest;
        }
    }
}
