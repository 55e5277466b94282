//! Opens the next map for a player who leaves one, without reading the whole world.

use std::path::{Path, PathBuf};

use super::{
    Plan, World,
    warps::{self, Destination, Directory},
};
use crate::{
    grid::Tile,
    level::{ImportOptions, Level, Warp},
};

/// The level that `warp` leads to and the tile there, or what is wrong with it.
pub(crate) fn through(warp: &Warp, from: &Level) -> Result<(Level, Tile), String> {
    let find = |mut world: World| match Directory::of(&world).find(&warp.level, Some(from)) {
        Destination::Level(index) => Ok(world.levels.swap_remove(index)),
        _ => Err(match world.unread.first() {
            Some((_, error)) => format!("leads to a map that cannot be read: {error}"),
            None => format!("leads to `{}`, and there is no such map", warp.level),
        }),
    };
    let level = find(World::of(vec![from.clone()]))
        .or_else(|_| find(own_file(from)))
        .or_else(|_| find(namesakes(&warp.level, from)))?;
    let tile = warps::arrival(warp, from, &level)?;
    match level.grid.terrain(tile).is_open() {
        true => Ok((level, tile)),
        false => Err(format!("leads to {tile} of `{}`, which is blocked", level.name)),
    }
}

/// The neighbour in its own file, and the open tile of that, beyond a tile on the edge of `from`.
pub(crate) fn across(tile: Tile, from: &Level) -> Option<(Level, Tile)> {
    let is_inside = [-1, 1].iter().all(|&by| from.grid.contains(tile.offset(by, by)));
    from.source.site.as_ref().filter(|site| !is_inside && !site.neighbours.is_empty())?;
    let world = own_file(from);
    let own = world.levels.iter().position(|level| level.name == from.name)?;
    world.neighbours.iter().filter(|pair| pair.0 == own).find_map(|&(_, other)| {
        let level = &world.levels[other];
        let leads_on = |pair: &(Tile, Tile)| pair.0 == tile && level.grid.terrain(pair.1).is_open();
        world.seam(own, other).into_iter().find(leads_on).map(|pair| (level.clone(), pair.1))
    })
}

fn options(level: &Level) -> ImportOptions {
    ImportOptions { level: None, ..level.source.options.clone() }
}

fn own_file(level: &Level) -> World {
    let levels = level.files().first().and_then(|file| Level::open_all(file, &options(level)).ok());
    World::of(levels.unwrap_or_default())
}

/// The maps called `name` in or below the folder that it spells, or else the level's own.
fn namesakes(name: &str, level: &Level) -> World {
    let Some(own) = level.files().first() else { return World::default() };
    let folder = |file: &Path| -> PathBuf { file.with_file_name(".") };
    let folders = [folder(&own.with_file_name(name.replace('\\', "/"))), folder(own)];
    let skips =
        |path: &Path| !path.is_dir() && warps::key(&path.to_string_lossy()) != warps::key(name);
    let Some(plan) = folders.iter().find_map(|folder| Plan::of(folder, &skips).ok()?) else {
        return World::default();
    };
    let opened = plan.files.iter().map(|file| Level::open_all(file, &options(level))).collect();
    plan.into_world(opened)
}
