//! Tilesets, inside a map or in files of their own.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use glam::{Affine2, Vec2};

use super::{model, objects, project::Project};
use crate::level::{
    LevelError,
    details::Tags,
    folder::{Folder, tidy},
    import::{
        beside,
        drawing::{Kind, Look, unflipped},
        names,
        properties::{self, Says},
    },
};

pub(super) struct Tileset {
    /// The number that the map gives to its first tile.
    pub first: u32,
    /// The file that it is written in.
    pub file: PathBuf,
    pub source: model::Tileset,
    pub tiles: BTreeMap<u32, model::Tile>,
    /// Why its file could not be read.
    pub absence: Option<LevelError>,
}

impl Tileset {
    /// Takes the tileset that `owner` holds or refers to. One that is broken is refused.
    pub(super) fn load(
        owner: &Path,
        entry: model::Tileset,
        folder: &mut Folder,
    ) -> Result<Self, LevelError> {
        let (first, mut file, mut absence) = (entry.firstgid, owner.to_owned(), None);
        let mut source = entry;
        if let Some(external) = &source.source {
            file = beside(owner, external);
            match folder.read_text(&file) {
                Ok(text) => source = super::parse(&file, &text)?,
                Err(error) if folder.holds(&file) => return Err(error),
                Err(error) => absence = Some(error),
            }
        }
        let mut tiles: BTreeMap<_, _> = match source.tiles.take() {
            Some(model::Tiles::List(list)) => list.into_iter().map(|it| (it.id, it)).collect(),
            Some(model::Tiles::Table(table)) => {
                table.into_iter().filter_map(|(id, tile)| Some((id.parse().ok()?, tile))).collect()
            }
            None => BTreeMap::new(),
        };
        for (id, old) in std::mem::take(&mut source.tileproperties) {
            tiles.entry(id).or_default().properties = old;
        }
        let images = tiles.values().map(|tile| &tile.image).chain([&source.image]);
        images.filter(|it| !it.is_empty()).for_each(|image| folder.mention(&beside(&file, image)));
        Ok(Self { first, file, source, tiles, absence })
    }

    pub(super) fn tile(&self, number: u32) -> Option<&model::Tile> {
        self.tiles.get(&(unflipped(number) - self.first))
    }

    /// How one of its tiles is drawn on a map with cells of `cell` pixels.
    pub(super) fn look(&self, number: u32, cell: Vec2) -> Look {
        let model::Tileset { tilewidth, tileheight, tileoffset, .. } = self.source;
        let own = self
            .tile(number)
            .and_then(|it| it.width.or(it.imagewidth).zip(it.height.or(it.imageheight)));
        let size = Vec2::from(own.unwrap_or((tilewidth, tileheight)));
        Look {
            size: if size.min_element() > 0.0 { size } else { cell },
            offset: Vec2::new(tileoffset.x, tileoffset.y),
            fills_cell: self.source.tilerendersize == "grid",
            keeps_aspect: self.source.fillmode == "preserve-aspect-fit",
        }
    }

    /// The point of a tile object that its position gives, from 0,0 to 1,1.
    pub(super) fn anchor(&self) -> Vec2 {
        let alignment = self.source.objectalignment.as_str();
        let along = |low, high| match (alignment.contains(low), alignment.contains(high)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        match alignment {
            "" | "unspecified" => Vec2::Y,
            _ => Vec2::new(along("left", "right"), along("top", "bottom")),
        }
    }
}

/// The tilesets of a map, in the order of their first numbers.
pub(super) struct Tilesets(Vec<Tileset>);

impl Tilesets {
    pub(super) fn load(
        map: &Path,
        entries: Vec<model::Tileset>,
        folder: &mut Folder,
    ) -> Result<Self, LevelError> {
        if entries.iter().any(|entry| entry.firstgid == 0) {
            return Err(LevelError::new(map, "a tileset's `firstgid` is 1 or more"));
        }
        let all = entries.into_iter().map(|entry| Tileset::load(map, entry, folder));
        let mut all = all.collect::<Result<Vec<_>, _>>()?;
        all.sort_by_key(|tileset| tileset.first);
        Ok(Self(all))
    }

    pub(super) fn holding(&self, number: u32) -> Option<&Tileset> {
        self.0[..self.0.partition_point(|tileset| tileset.first <= unflipped(number))].last()
    }

    /// The map's number for a tile that a template numbers by a tileset of its own.
    pub(super) fn renumber(&mut self, number: u32, own: Tileset) -> u32 {
        /// More than any tileset has tiles.
        const GAP: u32 = 1 << 20;
        let id = number.saturating_sub(own.first);
        let first = match self.0.iter().find(|known| tidy(&known.file) == tidy(&own.file)) {
            Some(known) => known.first,
            None => {
                let first = self.0.last().map_or(0, |last| last.first).saturating_add(GAP);
                self.0.push(Tileset { first, ..own });
                first
            }
        };
        id.saturating_add(first)
    }

    /// All that is known about a tile number.
    pub(super) fn kind(&self, number: u32, cell: Vec2, project: &Project) -> Kind {
        let tileset = self.holding(number);
        let look =
            tileset.map_or(Look { size: cell, ..Look::default() }, |it| it.look(number, cell));
        let is_unknown = tileset.is_some_and(|tileset| tileset.absence.is_some());
        let mut kind = Kind { id: unflipped(number), is_unknown, look, ..Kind::default() };
        let Some(tile) = tileset.and_then(|tileset| tileset.tile(number)) else { return kind };
        kind.tags.class = objects::class(&tile.class, &tile.r#type).to_owned();
        kind.tags.properties = project.resolve(&kind.tags.class, &[&tile.properties]);
        for shape in tile.objectgroup.iter().flat_map(|group| &group.objects) {
            let placing = Affine2::from_scale(look.size.recip()) * objects::placing(shape);
            let outline = objects::outline(shape).moved(placing);
            if !outline.is_point() && is_solid(&objects::tags(shape, None, project)) {
                kind.shapes.push(outline);
            }
        }
        kind
    }
}

/// The collision editor is also used for areas that only notice the player.
fn is_solid(shape: &Tags) -> bool {
    let lets_through = |(name, value)| {
        properties::says(name, value) == Says::Passes
            || names::says_sensor(name) && properties::truth(value) == Some(true)
    };
    !shape.titles().any(names::says_sensor) && !shape.texts().any(lets_through)
}
