//! Finds where a warp leads.

use std::{collections::HashMap, path::Path};

use super::World;
use crate::{
    grid::Tile,
    level::{Level, Place, Warp, folder::tidy, format::Format},
};

/// The level that a warp names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Level(usize),
    /// One that may well exist, but was not read.
    Unread,
    Absent,
}

/// The levels of a world by all that a warp may call them.
pub(crate) struct Directory<'a> {
    world: &'a World,
    by_name: HashMap<String, Vec<Destination>>,
}

impl<'a> Directory<'a> {
    pub(crate) fn of(world: &'a World) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        let mut add = |name: &str, it| by_name.entry(key(name)).or_default().push(it);
        for (file, _) in &world.unread {
            add(&file.to_string_lossy(), Destination::Unread);
        }
        for (index, level) in world.levels.iter().enumerate() {
            names_of(level).for_each(|name| add(&name, Destination::Level(index)));
        }
        Self { world, by_name }
    }

    /// Of several levels of that name: the very file, one in the warp's own, or one beside it.
    pub(crate) fn find(&self, name: &str, from: Option<&Level>) -> Destination {
        let own = from.and_then(|level| level.files().first()).map_or(Path::new(""), |file| file);
        let spelled = tidy(&own.with_file_name(name.replace('\\', "/")));
        let distance = |found: &&Destination| {
            let Destination::Level(index) = **found else { return None };
            let file = self.world.levels[index].files().first()?;
            let is_spelled = file.with_extension("") == spelled.with_extension("");
            Some([is_spelled, file == own, file.parent() == own.parent(), file.ends_with(name)])
        };
        let missing = if self.world.is_whole { Destination::Absent } else { Destination::Unread };
        let found = self.by_name.get(&key(name)).into_iter().flatten();
        found.rev().max_by_key(distance).copied().unwrap_or(missing)
    }
}

/// Its own name, its file's, and the id that LDtk gives it.
fn names_of(level: &Level) -> impl Iterator<Item = String> {
    let file = level.files().first().filter(|_| level.source.options.level.is_none());
    let id = level.source.site.as_ref().map(|site| site.id.clone()).filter(|id| !id.is_empty());
    [Some(level.name.clone()), file.map(|it| it.display().to_string()), id].into_iter().flatten()
}

/// `maps/Cave.tmx` and `cave` are one level.
pub(super) fn key(name: &str) -> String {
    let file = Path::new(name.rsplit(['/', '\\']).next().unwrap_or(name));
    let stem = if Format::of(file).is_ok() || name.ends_with(".ldtkl") {
        file.with_extension("")
    } else {
        file.to_owned()
    };
    stem.to_string_lossy().to_lowercase()
}

/// The tile of `level` on which `warp` arrives from `source`, or what is wrong with it.
pub(crate) fn arrival(warp: &Warp, source: &Level, level: &Level) -> Result<Tile, String> {
    let name = &level.name;
    match &warp.to {
        Some(Place::Tile(tile)) => {
            // The grid of an infinite map begins at its first tile, and not at 0,0.
            let site = level.source.site.as_ref().filter(|site| site.id.is_empty());
            let first = site.map_or(Tile::default(), |it| Tile::under(it.corner / it.tile + 0.5));
            let own = Tile::new(tile.x.saturating_sub(first.x), tile.y.saturating_sub(first.y));
            let (width, height) = (level.grid.width(), level.grid.height());
            let off =
                |_| format!("leads to {tile}, off `{name}`, which is {width} × {height} tiles");
            level.grid.require(own).map_err(off)
        }
        Some(place) => (level.markers.iter().find(|it| place.names(it)).map(|it| it.at))
            .ok_or_else(|| format!("leads to {place}, which is no marker of `{name}`")),
        None => {
            let leads_back = |back: &Warp| names_of(source).any(|it| key(&it) == key(&back.level));
            let back = level.markers.iter().find(|it| it.warp.as_ref().is_some_and(leads_back));
            (level.start().or(back.map(|marker| marker.at)))
                .ok_or_else(|| format!("names no place on `{name}`, which has no start"))
        }
    }
}
