//! A lesson's words, in which each number names the fact that it states.

use std::fmt;

use serde::Deserialize;

use crate::grid::Tile;

/// Prose with `*terms*` and claims like `[58](cost)`. It prints as written, without its markup.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Text(Vec<Vec<Sentence>>);

type Sentence = Vec<Piece>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Plain(String),
    /// A word that is being taught.
    Term(String),
    /// A number, a tile or some words, and the fact that they state.
    Claim {
        shown: String,
        fact: String,
    },
}

impl Text {
    /// The pieces of each paragraph.
    pub(crate) fn paragraphs(&self) -> impl Iterator<Item = impl Iterator<Item = &Piece>> {
        self.0.iter().map(|paragraph| paragraph.iter().flatten())
    }

    /// The tiles that it names.
    pub(crate) fn tiles(&self) -> Vec<Tile> {
        self.paragraphs().flatten().filter_map(|piece| piece.shown().parse().ok()).collect()
    }

    /// The text with the `value` of each claim, and without the sentences where one has none.
    pub(super) fn updated(&self, value: impl Fn(&str, &str) -> Option<String>) -> Self {
        let piece = |piece: &Piece| match piece {
            Piece::Claim { shown, fact } => {
                Some(Piece::Claim { shown: value(shown, fact)?, fact: fact.clone() })
            }
            prose => Some(prose.clone()),
        };
        let sentence = |sentence: &Sentence| sentence.iter().map(piece).collect();
        let paragraphs = self.0.iter().map(|all| all.iter().filter_map(sentence).collect());
        Self(paragraphs.filter(|sentences: &Vec<_>| !sentences.is_empty()).collect())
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
        let paragraphs = lines.split(|line| line.is_empty()).map(|it| sentences(&it.join(" ")));
        paragraphs.collect::<Result<_, _>>().map(Self)
    }
}

/// Each keeps the space that follows it.
fn sentences(paragraph: &str) -> Result<Vec<Sentence>, String> {
    let sentence = |mut rest: &str| {
        let mut pieces = Vec::new();
        while !rest.is_empty() {
            let (piece, after) = Piece::first_of(rest).ok_or(format!("never closed: {rest}"))?;
            pieces.push(piece);
            rest = after;
        }
        Ok(pieces)
    };
    paragraph.split_inclusive(". ").flat_map(|it| it.split_inclusive("? ")).map(sentence).collect()
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let paragraphs = self.paragraphs().map(|pieces| pieces.map(Piece::shown).collect());
        f.write_str(&paragraphs.collect::<Vec<String>>().join("\n\n"))
    }
}
