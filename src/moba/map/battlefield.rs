//! Reads a level's markers as the places of a match.

use super::{
    Lane,
    flip::{self, Flip},
    geometry,
    lane::Surveyor,
};
use crate::{
    grid::{Cost, Grid, Mover, Terrain, Tile, WalkMap},
    level::{Level, Marker},
    moba::{Rules, Side},
    search::Field,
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
    pub altar: Option<Tile>,
    /// How blue sees the map, and red.
    views: [Flip; 2],
    /// The walks to each side's spawn, with every structure standing.
    ways_home: [Field; 2],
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
        let altars: Vec<_> = named(level, "altar").filter(|_| rules.altar.is_some()).collect();
        if altars.len() > 1 {
            return Err(format!("a match has one `altar` at most, and there are {}", altars.len()));
        }
        let (altar, views) = (altars.first().map(|it| it.at), [Flip::NONE, Flip::of(level, cores)]);
        let (lanes, ways_home) = Default::default();
        let mut field = Self { cores, spawns, lanes, towers, shrines, altar, views, ways_home };

        let (grid, mover) =
            (field.built_on(level, rules), Mover { corners: level.corners, ..Mover::default() });
        let map = WalkMap::new(&grid, mover);
        for (way_home, spawn) in field.ways_home.iter_mut().zip(spawns) {
            way_home.begin_towards(&map, &[spawn]);
            way_home.resume(&map, &mut { usize::MAX });
        }
        field.lanes =
            field.lay_lanes(level, &map, views.map(|it| Surveyor::new(&grid, mover, it)))?;
        for index in 0..field.towers.len() {
            let TowerSite { side, at, .. } = field.towers[index];
            let distance = |&lane: &usize| field.lanes[lane].distance_to(side, at.centre());
            let nearest = geometry::least_by(field.lanes_of(side).into_iter(), distance);
            field.towers[index].lane = nearest.unwrap_or(0);
        }
        Ok(field)
    }

    /// A tile from a side's core, in that side's view. Ties that are broken by this favour neither.
    pub(in crate::moba) fn as_seen_by(&self, side: Side, tile: Tile) -> [i32; 2] {
        self.views[side].turn(flip::offset(self.cores[side], tile)).to_array()
    }

    /// Whether a side's view has left and right swapped.
    pub(in crate::moba) fn is_mirrored_for(&self, side: Side) -> bool {
        self.views[side].is_mirror()
    }

    /// The lanes in a side's own order, shortest first.
    pub(in crate::moba) fn lanes_of(&self, side: Side) -> Vec<usize> {
        let mut lanes: Vec<_> = (0..self.lanes.len()).collect();
        lanes.sort_by_key(|&lane| {
            let tiles = self.lanes[lane].tiles(side);
            (tiles.len(), self.as_seen_by(side, tiles[tiles.len() / 2]))
        });
        lanes
    }

    /// What the walk from a tile to a side's spawn costs.
    pub(in crate::moba) fn walk_home(&self, side: Side, tile: Tile) -> Option<Cost> {
        self.ways_home[side].distance(tile)
    }

    /// Whether both sides could walk home from a tile.
    pub(in crate::moba) fn is_connected(&self, tile: Tile) -> bool {
        Side::BOTH.iter().all(|&side| self.walk_home(side, tile).is_some())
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

    fn lay_lanes(
        &self,
        level: &Level,
        map: &WalkMap,
        mut surveyors: [Surveyor; 2],
    ) -> Result<Vec<Lane>, String> {
        let walks = self.spawns.map(|spawn| {
            let mut field = Field::default();
            field.begin_from(map, &[spawn]);
            field.resume(map, &mut { usize::MAX });
            field
        });
        // How much nearer to red's spawn than to blue's a marker is, and then how far from the nearer.
        let redness = |marker: &Marker| match walks.each_ref().map(|walk| walk.distance(marker.at))
        {
            [Some(blue), Some(red)] => {
                let (blue, red) = (blue.0 as i64, red.0 as i64);
                Ok((blue - red, if blue <= red { blue } else { -red }))
            }
            _ => Err(format!(
                "`{marker}` at {} is blocked, or cannot be reached from both spawns once towers and cores stand",
                marker.at
            )),
        };
        named(level, "spawn")
            .chain(named(level, "shrine"))
            .chain(named(level, "altar").filter(|_| self.altar.is_some()))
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
            Lane::through(&name, self.cores, &stops, &mut surveyors)
                .ok_or_else(|| format!("lane `{name}` cannot be walked in both directions"))
        });
        lanes.collect()
    }
}

/// The same level, with each side at the other's base.
pub(crate) fn with_sides_swapped(mut level: Level) -> Level {
    for marker in &mut level.markers {
        if let Some(side) = side_of(marker) {
            marker.team = Some(side.enemy().to_string());
        }
    }
    level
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
