//! The ways from one map to another: warps, and the edges that neighbours share.

use super::{Part, Spot, Thing, floor::Floor};
use crate::{
    analysis::{
        finding::{Case, Finding, Kind, Severity},
        per_tile::{around, squared_gap},
        words,
    },
    grid::{Terrain, Tile},
    level::{Level, Marker, Warp},
    world::{
        World,
        warps::{self, Destination, Directory},
    },
};

/// From any of some spots to any of others.
pub(super) struct Way {
    pub from: Vec<Spot>,
    /// Empty for a warp to a map that was not read.
    pub to: Vec<Spot>,
    /// The level and the tile where it arrives.
    pub arrival: Option<(usize, Tile)>,
    /// Without one, it is a step across an edge.
    pub warp: Option<Thing>,
}

/// All that can be taken. Those that cannot become findings.
pub(super) fn find(world: &World, floors: &[Floor], parts: &mut [Part]) -> Vec<Way> {
    let (directory, mut ways) = (Directory::of(world), Vec::new());
    let spots =
        |level, cells: Vec<Tile>| cells.into_iter().map(|cell| Spot { level, cell }).collect();
    let on =
        |level: usize, tile| -> Vec<Spot> { spots(level, floors[level].footing.spots_on(tile)) };
    for (index, level) in world.levels.iter().enumerate() {
        let mut unfollowed = Vec::new();
        for (thing, marker) in Thing::all(index, level) {
            let Some(warp) = &marker.warp else { continue };
            match follow(world, &directory, floors, level, warp) {
                Ok(arrival) => {
                    let from = spots(index, floors[index].footing.spots(marker));
                    let to = arrival.map_or(Vec::new(), |(level, tile)| on(level, tile));
                    parts[index]
                        .exits
                        .extend(arrival.map(|(level, tile)| (marker.at, level, tile)));
                    unfollowed.extend((arrival.is_none() && !world.is_whole).then_some(marker));
                    ways.push(Way { from, to, arrival, warp: Some(thing) });
                }
                Err((fault, fix)) => {
                    let case =
                        Case::new(Severity::Error, Kind::BrokenWarp).at(marker.at).of(marker);
                    let message = format!("the warp `{marker}` {fault}");
                    parts[index].findings.push(Finding::new(case, marker.at, message, fix));
                }
            }
        }
        parts[index].findings.extend(not_followed(&unfollowed));
    }
    for &(one, other) in &world.neighbours {
        let mut open = Vec::new();
        for (near, far) in world.seam(one, other) {
            let (here, there) = (on(one, near), on(other, far));
            if !here.is_empty() && !there.is_empty() {
                open.push((near, other, far));
                let way = |from, to, arrival| Way { from, to, arrival: Some(arrival), warp: None };
                ways.push(way(here.clone(), there.clone(), (other, far)));
                ways.push(way(there, here, (one, near)));
            }
        }
        parts[one].exits.extend(open.get(open.len() / 2));
    }
    ways
}

/// Where `warp` arrives, if that map was read; or else its fault and the fix.
fn follow(
    world: &World,
    directory: &Directory,
    floors: &[Floor],
    source: &Level,
    warp: &Warp,
) -> Result<Option<(usize, Tile)>, (String, String)> {
    let index = match directory.find(&warp.level, Some(source)) {
        Destination::Level(index) => index,
        Destination::Unread => return Ok(None),
        Destination::Absent => {
            let fault = format!("leads to `{}`, and there is no such map", warp.level);
            return Err((fault, "correct the name, or add that map".into()));
        }
    };
    let level = &world.levels[index];
    let tile = warps::arrival(warp, source, level)
        .map_err(|fault| (fault, "name a tile or a marker of that map".to_owned()))?;
    let is_open = |tile| level.grid.terrain(tile).is_open();
    if is_open(tile) || !floors[index].footing.spots_on(tile).is_empty() {
        return Ok(Some((index, tile)));
    }
    let obstacle = if level.grid.terrain(tile) == Terrain::Water { "water" } else { "a wall" };
    let fix =
        match around(tile, 8).filter(|&it| is_open(it)).min_by_key(|&it| squared_gap(it, tile)) {
            Some(near) => format!("let it arrive at {near}, the nearest open tile"),
            None => "let it arrive on open ground".into(),
        };
    Err((format!("leads into {obstacle}, at {tile} of `{}`", level.name), fix))
}

fn not_followed(warps: &[&Marker]) -> Option<Finding> {
    let message =
        format!("{} to other maps could not be followed", words::count(warps.len(), "warp"));
    let case = Case::new(Severity::Warning, Kind::CutShort).of("warps");
    Some(Finding::new(case, warps.first()?.at, message, "check the folder that holds all the maps"))
}
