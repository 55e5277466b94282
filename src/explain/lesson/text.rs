//! A lesson's words, in which each number names the fact that it states.

use std::fmt;

use serde::Deserialize;

use crate::grid::Tile;

/// Prose with `*terms*` and claims like `[58](cost)`. It prints without its markup.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Text(Vec<Piece>);

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Plain(String),
    /// A word that is being taught.
    Term(String),
    /// A number or a tile, and the fact that a test compares it with.
    Claim {
        shown: String,
        fact: String,
    },
}

impl Text {
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.0
    }

    /// The tiles that it names.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.0.iter().filter_map(|piece| piece.shown().parse().ok())
    }
}

impl Piece {
    pub(crate) fn shown(&self) -> &str {
        let (Self::Plain(shown) | Self::Term(shown) | Self::Claim { shown, .. }) = self;
        shown
    }

    /// The piece that `source` begins with, and the rest of it.
    fn first_of(source: &str) -> Option<(Self, &str)> {
        if let Some(rest) = source.strip_prefix('*') {
            let (term, rest) = rest.split_once('*')?;
            Some((Self::Term(term.into()), rest))
        } else if let Some(rest) = source.strip_prefix('[') {
            let (shown, rest) = rest.split_once("](")?;
            let (fact, rest) = rest.split_once(')')?;
            Some((Self::Claim { shown: shown.into(), fact: fact.into() }, rest))
        } else {
            // The star of A* opens no term.
            let is_markup =
                |&(at, mark): &(usize, &str)| mark == "[" || !source[..at].ends_with('A');
            let markup = source.match_indices(['*', '[']).find(is_markup);
            let (plain, rest) = source.split_at(markup.map_or(source.len(), |(at, _)| at));
            Some((Self::Plain(plain.into()), rest))
        }
    }
}

impl TryFrom<String> for Text {
    type Error = String;

    /// Lines run together, and a blank line parts paragraphs.
    fn try_from(source: String) -> Result<Self, String> {
        let lines: Vec<_> = source.trim().lines().collect();
        let paragraphs: Vec<_> =
            lines.split(|line| line.is_empty()).map(|it| it.join(" ")).collect();
        let source = paragraphs.join("\n\n");
        let (mut pieces, mut rest) = (Vec::new(), source.as_str());
        while !rest.is_empty() {
            let (piece, after) = Piece::first_of(rest).ok_or(format!("never closed: {rest}"))?;
            pieces.push(piece);
            rest = after;
        }
        Ok(Self(pieces))
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| f.write_str(piece.shown()))
    }
}
