//! Stands between a user's XML and the `tiled` crate.
//!
//! That crate unpacks layers without a limit, allocates by a tileset's stated count, and gives up
//! on a missing file. So it is shown each document without the parts that would hurt, and the tile
//! numbers are taken out here.

use std::{
    io::{self, Cursor},
    ops::Range,
    path::Path,
    str::FromStr,
};

use roxmltree::{Document, Node, ParsingOptions};

use super::layer_data::{Data, Packed};
use crate::{
    files,
    grid::Tile,
    level::{LevelError, folder::Folder},
};

const MAX_DEPTH: usize = 32;
const MAX_NODES: u32 = 1 << 22;
const EMPTY_TILESET: &str = r#"<tileset tilecount="0" columns="0" tilewidth="1" tileheight="1"/>"#;
const EMPTY_TEMPLATE: &str = "<template><object/></template>";

/// Parses a document whose root is `<root>`.
pub(super) fn parse<'a>(
    file: &Path,
    text: &'a str,
    root: &str,
) -> Result<Document<'a>, LevelError> {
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
    if let Some(deep) =
        document.descendants().find(|node| node.ancestors().nth(MAX_DEPTH).is_some())
    {
        return Err(fault(file, deep, format!("elements are nested more than {MAX_DEPTH} deep")));
    }
    if !document.root_element().has_tag_name(root) {
        return Err(fault(file, document.root_element(), format!("this is not a Tiled {root}")));
    }
    Ok(document)
}

pub(super) fn fault(file: &Path, node: Node, cause: impl std::fmt::Display) -> LevelError {
    LevelError::at(file, files::line_at(node.document().input_text(), node.range().start), cause)
}

/// A whole-number attribute, or `default` where it is absent.
pub(super) fn number<T: FromStr>(
    file: &Path,
    node: Node,
    name: &str,
    default: Option<T>,
) -> Result<T, LevelError> {
    let value = node.attribute(name).map_or(default, |text| text.trim().parse().ok());
    let element = node.tag_name().name();
    value.ok_or_else(|| fault(file, node, format!("<{element}> needs a whole number for `{name}`")))
}

/// The tile numbers of a `<layer>`, whose `<data>` stands on `line`.
pub(super) fn chunks(file: &Path, layer: Node, line: usize) -> Result<Vec<Packed>, LevelError> {
    let Some(data) = children(layer, "data").next() else { return Ok(Vec::new()) };
    let packed = |sized: Node, holder: Node| {
        let text = holder.children().filter(Node::is_text).filter_map(|node| node.text()).collect();
        let compression = data.attribute("compression").unwrap_or_default().to_owned();
        let tiles = children(holder, "tile").map(|tile| number(file, tile, "gid", Some(0)));
        let whole = |name, default| number(file, sized, name, default);
        Ok(Packed {
            corner: Tile::new(
                number(file, sized, "x", Some(0))?,
                number(file, sized, "y", Some(0))?,
            ),
            width: whole("width", None)?,
            height: whole("height", None)?,
            line: Some(line),
            data: match data.attribute("encoding") {
                None => Data::Numbers(tiles.collect::<Result<_, _>>()?),
                Some("csv") => Data::Csv(text),
                Some("base64") => Data::Base64 { text, compression },
                Some(other) => {
                    return Err(fault(file, data, format!("unknown encoding `{other}`")));
                }
            },
        })
    };
    if layer.document().root_element().attribute("infinite") == Some("1") {
        children(data, "chunk").map(|chunk| packed(chunk, chunk)).collect()
    } else {
        Ok(vec![packed(layer, data)?])
    }
}

pub(super) fn children<'a, 'b>(
    node: Node<'a, 'b>,
    name: &str,
) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

/// The document without tile data, terrain brushes, tile counts or image sizes.
pub(super) fn skeleton(document: &Document) -> String {
    let is_map = document.root_element().has_tag_name("map");
    let mut edits: Vec<(Range<usize>, &str)> = Vec::new();
    for node in document.descendants().filter(Node::is_element) {
        let attribute = |name| node.attribute_node(name).map(|attribute| (attribute.range(), ""));
        let replace = |old: [&'static str; 2], new| {
            let after_name = node.attributes().next().map(|first| first.range().start);
            after_name
                .map(|at| (at..at, new))
                .into_iter()
                .chain(old.into_iter().flat_map(attribute))
        };
        let has_source = node.has_attribute("source");
        match node.tag_name().name() {
            "tileset" if !has_source => {
                edits.extend(replace(["tilecount", "columns"], r#"tilecount="0" columns="0" "#));
            }
            // The crate insists on an image's size, which Tiled may leave out.
            "image" if has_source => {
                edits.extend(replace(["width", "height"], r#"width="1" height="1" "#));
            }
            "data" | "wangsets" | "image" => edits.push((node.range(), "")),
            // A template that used a template could use itself.
            "object" if !is_map => edits.extend(attribute("template")),
            _ => {}
        }
    }
    let (text, mut kept, mut done) = (document.input_text(), String::new(), 0);
    edits.sort_by_key(|edit| edit.0.start);
    for (range, replacement) in edits {
        if range.start >= done {
            kept.extend([&text[done..range.start], replacement]);
            done = range.end;
        }
    }
    kept + &text[done..]
}

/// Serves the `tiled` crate one prepared document, its templates, and blanks for all else.
pub(super) struct Reader<'a> {
    pub document: Option<String>,
    pub folder: Option<&'a mut Folder>,
    pub missing: Vec<LevelError>,
}

impl tiled::ResourceReader for Reader<'_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, file: &Path) -> io::Result<Cursor<String>> {
        let is_template = file.extension().is_some_and(|end| end == "tx" || end == "tj");
        let text = match (self.document.take(), &mut self.folder) {
            (Some(document), _) => document,
            (None, Some(folder)) if is_template => {
                let read = |text: String| Ok(skeleton(&parse(file, &text, "template")?));
                folder.read_text(file).and_then(read).unwrap_or_else(|error| {
                    self.missing.push(error);
                    EMPTY_TEMPLATE.into()
                })
            }
            _ => EMPTY_TILESET.into(),
        };
        Ok(Cursor::new(text))
    }
}
