//! Elements and attributes, with errors that name their line.

use std::{cell::Cell, fmt::Display, path::Path, str::FromStr};

use roxmltree::{Document, Node, ParsingOptions};

use crate::{files, level::LevelError};

const MAX_DEPTH: usize = 32;
const MAX_NODES: u32 = 1 << 22;

/// What a whole file of Tiled's can hold.
pub(super) trait Root: Sized {
    /// The name of its outermost element.
    const NAME: &str;

    fn from_xml(root: Element) -> Result<Self, LevelError>;
}

pub(super) fn parse<T: Root>(file: &Path, text: &str) -> Result<T, LevelError> {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    // Old maps name a DTD, but none declares entities, which can grow without end.
    if let Some(offset) = text.find("<!ENTITY") {
        return Err(LevelError::at(file, files::line_at(text, offset), "Tiled writes no entities"));
    }
    let document = Document::parse_with_options(text, options).map_err(|error| {
        use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
        let is_cut = matches!(error, UnclosedRootNode | UnexpectedEndOfStream);
        let line = if is_cut { text.lines().count() } else { error.pos().row as usize };
        LevelError::at(file, line, format!("the XML is broken: {error}"))
    })?;
    let counted = Cell::new((0, 1));
    let root = Element { file, node: document.root_element(), counted: &counted };
    if let Some(node) = document.descendants().find(|it| it.ancestors().nth(MAX_DEPTH).is_some()) {
        let cause = format!("elements are nested more than {MAX_DEPTH} deep");
        return Err(Element { node, ..root }.fault(cause));
    }
    if root.name() != T::NAME {
        return Err(root.fault(format!("this is not a Tiled {}", T::NAME)));
    }
    T::from_xml(root)
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    file: &'a Path,
    node: Node<'a, 'a>,
    /// An offset in the text and its line, from which the next line is counted.
    counted: &'a Cell<(usize, usize)>,
}

impl<'a> Element<'a> {
    pub(super) fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub(super) fn line(self) -> usize {
        let start = self.node.range().start;
        let (from, line) = Some(self.counted.get()).filter(|it| it.0 <= start).unwrap_or((0, 1));
        let line = line + self.node.document().input_text()[from..start].matches('\n').count();
        self.counted.set((start, line));
        line
    }

    pub(super) fn fault(self, cause: impl Display) -> LevelError {
        LevelError::at(self.file, self.line(), cause)
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub(super) fn all(self, name: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.name() == name)
    }

    pub(super) fn child(self, name: &str) -> Option<Self> {
        self.all(name).next()
    }

    /// The text between its tags.
    pub(super) fn content(self) -> String {
        self.node.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }

    pub(super) fn attribute(self, name: &str) -> Option<String> {
        self.node.attribute(name).map(str::to_owned)
    }

    /// An attribute, or nothing.
    pub(super) fn text(self, name: &str) -> String {
        self.attribute(name).unwrap_or_default()
    }

    pub(super) fn number<T: FromStr>(self, name: &str) -> Result<Option<T>, LevelError> {
        let Some(text) = self.node.attribute(name) else { return Ok(None) };
        let fault =
            |_| self.fault(format!("<{}> cannot have `{text:.20}` for `{name}`", self.name()));
        text.trim().parse().map(Some).map_err(fault)
    }

    pub(super) fn or_zero<T: FromStr + Default>(self, name: &str) -> Result<T, LevelError> {
        self.number(name).map(Option::unwrap_or_default)
    }

    pub(super) fn required<T: FromStr>(self, name: &str) -> Result<T, LevelError> {
        self.number(name)?.ok_or_else(|| self.fault(format!("<{}> needs `{name}`", self.name())))
    }

    pub(super) fn flag(self, name: &str) -> Result<Option<bool>, LevelError> {
        match self.node.attribute(name) {
            Some(word @ ("true" | "false")) => Ok(Some(word == "true")),
            _ => Ok(self.number::<u8>(name)?.map(|number| number != 0)),
        }
    }
}
