//! One thing that a check has found.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Unread,
    NoGround,
    BrokenWarp,
    LockedOut,
    SoftLock,
    UnreachableMap,
    BlockedMarker,
    UnreachableMarker,
    Expectation,
    OneWayTrap,
    Leak,
    SealedArea,
    BlockedLink,
    Unfair,
    DiagonalLeak,
    NotArrived,
    CutShort,
    Congestion,
    Chokepoint,
    NarrowGap,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A finding before it is explained: enough to count it, and to know it again in another run.
/// It prints as its identity, `unreachable-marker 54,5 key`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    pub severity: Severity,
    pub kind: Kind,
    /// A tile that stays put while other things are edited.
    pub anchor: Option<Tile>,
    /// The marker, promise or measure that it is about.
    pub subject: Box<str>,
}

impl Case {
    pub(super) fn new(severity: Severity, kind: Kind) -> Self {
        Self { severity, kind, anchor: None, subject: "".into() }
    }

    pub(super) fn at(self, anchor: Tile) -> Self {
        Self { anchor: Some(anchor), ..self }
    }

    pub(super) fn of(self, subject: impl fmt::Display) -> Self {
        Self { subject: subject.to_string().into(), ..self }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)?;
        self.anchor.iter().try_for_each(|anchor| write!(f, " {anchor}"))?;
        if self.subject.is_empty() { Ok(()) } else { write!(f, " {}", self.subject) }
    }
}

impl Serialize for Case {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A fault or a fact, with its place and its remedy.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Finding {
    pub severity: Severity,
    pub kind: Kind,
    #[serde(rename = "id")]
    pub case: Case,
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
    /// The order of play that leads into a trap or a soft-lock.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<String>,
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
        case: Case,
        at: Tile,
        message: impl Into<String>,
        fix: impl Into<Fix>,
    ) -> Self {
        let (message, Fix { advice: fix, tiles: fix_tiles }) = (message.into(), fix.into());
        let (Case { severity, kind, .. }, tiles, width, size) = (&case, Vec::new(), None, None);
        Self {
            severity: *severity,
            kind: *kind,
            case,
            at,
            message,
            fix,
            tiles,
            fix_tiles,
            width,
            size,
            order: Vec::new(),
        }
    }

    pub(super) fn about(self, tiles: Vec<Tile>) -> Self {
        Self { tiles, ..self }
    }
}

/// Says how grave a case is to whoever asked, or that they do not want to hear of it.
pub(crate) type Sieve<'a> = &'a dyn Fn(&Case) -> Option<Severity>;

/// Takes every case as it is.
#[cfg(feature = "game")]
pub(crate) const EVERYTHING: Sieve = &|case| Some(case.severity);

/// The findings of a level so far. All are counted, and the first of each sort are explained.
pub(super) struct Findings<'a> {
    sieve: Sieve<'a>,
    pub listed: Vec<Finding>,
    pub counts: BTreeMap<(Severity, Kind), usize>,
    /// Every error and warning, listed or not.
    pub faults: Vec<Case>,
}

impl<'a> Findings<'a> {
    /// Explaining a case can take a search, and nobody reads more of one sort than this.
    pub(super) const MAX_OF_A_SORT: usize = 50;

    pub(super) fn new(sieve: Sieve<'a>) -> Self {
        Self { sieve, listed: Vec::new(), counts: BTreeMap::new(), faults: Vec::new() }
    }

    /// Counts a case, and has it explained if it will be listed.
    pub(super) fn add(&mut self, mut case: Case, explain: impl FnOnce(Case) -> Finding) {
        let Some(severity) = (self.sieve)(&case) else { return };
        case.severity = severity;
        let count = self.counts.entry((severity, case.kind)).or_default();
        *count += 1;
        self.faults.extend((severity < Severity::Note).then(|| case.clone()));
        self.listed.extend((*count <= Self::MAX_OF_A_SORT).then(|| explain(case)));
    }

    /// Adds one that is explained already.
    pub(super) fn push(&mut self, finding: Finding) {
        self.add(finding.case.clone(), |case| Finding { severity: case.severity, case, ..finding });
    }
}
