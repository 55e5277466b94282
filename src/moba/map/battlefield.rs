//! Reads a level's markers as the places of a match.

use super::{Lane, geometry};
use crate::{
    grid::{Grid, Mover, Terrain, Tile},
    level::{Level, Marker},
    moba::{Rules, Side},
    search::{Field, Pathfinder},
};

const MOST_MARKERS: usize = 500;
const MOST_LANES: usize = 8;
/// A match keeps a few numbers for each tile, and its fog is redrawn several times a second.
const LONGEST_SIDE: i32 = 512;

/// What a standing tower or core makes of its tiles: nobody walks there, but all see across.
pub(in crate::moba) const FOOTING: Terrain = Terrain::Water;

/// Where things are. It never changes during a match.
#[derive(Clone, Debug)]
pub(crate) struct Battlefield {
    pub cores: [Tile; 2],
    pub spawns: [Tile; 2],
    pub lanes: Vec<Lane>,
    pub towers: Vec<TowerSite>,
    pub shrines: Vec<Tile>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TowerSite {
    pub side: Side,
    pub at: Tile,
    pub lane: usize,
}

impl Battlefield {
    /// The error says what the level lacks.
    pub(in crate::moba) fn of(level: &Level, rules: &Rules) -> Result<Self, String> {
        if level.markers.len() > MOST_MARKERS
            || level.grid.width().max(level.grid.height()) > LONGEST_SIDE
        {
            return Err(format!(
                "a match has at most {LONGEST_SIDE} × {LONGEST_SIDE} tiles and {MOST_MARKERS} markers"
            ));
        }
        let both =
            |name| Ok::<_, String>([only(level, name, Side::Blue)?, only(level, name, Side::Red)?]);
        let (cores, spawns) = (both("core")?, both("spawn")?);
        let towers = named(level, "tower").map(|marker| match side_of(marker) {
            Some(side) => Ok(TowerSite { side, at: marker.at, lane: 0 }),
            None => Err(format!("the tower at {} needs the team `blue` or `red`", marker.at)),
        });
        let towers = towers.collect::<Result<_, _>>()?;
        let shrines = named(level, "shrine").map(|marker| marker.at).collect();
        let mut field = Self { cores, spawns, lanes: Vec::new(), towers, shrines };
        field.lanes = field.lay_lanes(level, rules)?;
        for tower in &mut field.towers {
            let distance = |&lane: &usize| field.lanes[lane].distance_to(tower.at.centre());
            tower.lane = geometry::least_by(0..field.lanes.len(), distance).unwrap_or(0);
        }
        Ok(field)
    }

    /// The level's ground, with every structure on it.
    pub(in crate::moba) fn built_on(&self, level: &Level, rules: &Rules) -> Grid {
        let cores = self.cores.iter().map(|&at| (at, rules.core.body.radius));
        let towers = self.towers.iter().map(|tower| (tower.at, rules.tower.body.radius));
        let mut grid = level.grid.clone();
        for (at, radius) in cores.chain(towers) {
            geometry::disc(at.centre(), radius).for_each(|tile| _ = grid.set(tile, FOOTING));
        }
        grid
    }

    fn lay_lanes(&self, level: &Level, rules: &Rules) -> Result<Vec<Lane>, String> {
        let mover = Mover { corners: level.corners, ..Mover::default() };
        let mut finder = Pathfinder::new(&self.built_on(level, rules), mover);
        let walks = self.spawns.map(|spawn| {
            let (mut field, mut budget) = (Field::default(), usize::MAX);
            field.begin_from(finder.map(), &[spawn]);
            field.resume(finder.map(), &mut budget);
            field
        });
        // How much nearer to red's spawn than to blue's a marker is.
        let redness = |marker: &Marker| match walks.each_ref().map(|walk| walk.distance(marker.at))
        {
            [Some(blue), Some(red)] => Ok(blue.0 as i64 - red.0 as i64),
            _ => Err(format!(
                "`{marker}` at {} is blocked, or cannot be reached from both spawns once towers and cores stand",
                marker.at
            )),
        };
        named(level, "spawn")
            .chain(named(level, "shrine"))
            .try_for_each(|marker| redness(marker).map(drop))?;

        let mut names: Vec<_> = level.markers.iter().filter_map(lane_name).collect();
        names.sort();
        names.dedup();
        if !(1..=MOST_LANES).contains(&names.len()) {
            return Err(format!(
                "a match needs 1 to {MOST_LANES} lanes, each drawn by markers with a name like `lane top`"
            ));
        }
        let lanes = names.into_iter().map(|name| {
            let markers =
                level.markers.iter().filter(|marker| lane_name(marker).as_ref() == Some(&name));
            let stops = markers.map(|marker| Ok((redness(marker)?, marker.at)));
            let mut stops = stops.collect::<Result<Vec<_>, String>>()?;
            stops.sort();
            let stops: Vec<_> = stops.into_iter().map(|stop| stop.1).collect();
            Lane::through(&name, self.cores, &stops, &mut finder)
                .ok_or_else(|| format!("lane `{name}` cannot be walked in both directions"))
        });
        lanes.collect()
    }
}

/// The markers that `check` counts as such.
fn named<'a>(level: &'a Level, name: &'a str) -> impl Iterator<Item = &'a Marker> {
    level.markers.iter().filter(move |marker| marker.sort() == name)
}

fn side_of(marker: &Marker) -> Option<Side> {
    let team = marker.team.as_deref()?.trim();
    Side::BOTH.into_iter().find(|side| team.eq_ignore_ascii_case(&side.to_string()))
}

fn only(level: &Level, name: &str, side: Side) -> Result<Tile, String> {
    let mut found: Vec<_> =
        named(level, name).filter(|marker| side_of(marker) == Some(side)).collect();
    // Of `spawn` and `spawn 2`, the first is meant.
    if found.iter().any(|marker| marker.answers_to(name)) {
        found.retain(|marker| marker.answers_to(name));
    }
    match found[..] {
        [marker] => Ok(marker.at),
        _ => Err(format!(
            "a match needs one `{name}` marker of team `{side}`, and there are {}",
            found.len()
        )),
    }
}

/// `lane top`, `Lane_Top` and `lane-top` all mark the lane `top`.
fn lane_name(marker: &Marker) -> Option<String> {
    let name = marker.name.trim().to_lowercase();
    Some(name.strip_prefix("lane")?.trim_start_matches([' ', '_', '-']).to_owned())
}
