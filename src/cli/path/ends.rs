//! Where a path begins and ends, on the map and on the cells that are searched.

use std::error::Error;

use crate::{
    analysis::words,
    grid::{Cost, Size, Terrain, Tile},
    level::{Footing, Level, Marker, Place},
    search::Path,
};

pub(super) struct Ends {
    pub start: Tile,
    pub goals: Vec<Tile>,
    /// The open cells that it may begin on. There are several only around a teleporter.
    pub origins: Vec<Tile>,
    /// The cells that it may end on, open or not.
    pub targets: Vec<Tile>,
}

impl Ends {
    /// The places that were given, or else the level's own. A marker has its area and its reach.
    pub(super) fn of(
        from: Option<&Place>,
        to: &[Place],
        level: &Level,
        footing: &Footing,
        kind: Option<&str>,
    ) -> Result<Self, Box<dyn Error>> {
        let tile = |place: &Place| if let Place::Tile(tile) = place { Some(*tile) } else { None };
        let first = match from.map(|place| named(place, level)).transpose()?.as_deref() {
            None => level.start_marker(),
            Some(all @ [one, _, ..]) => {
                let tiles = words::list(all.iter().map(|marker| marker.at));
                return Err(format!("`{one}` is at {tiles}; give one of them as --from X,Y").into());
            }
            Some(markers) => markers.first().copied(),
        };
        let start = first.map(|marker| marker.at).or(from.and_then(tile));
        let start = start.ok_or("no start is marked; give --from X,Y")?;
        let mut marked: Vec<_> =
            level.markers.iter().filter(|it| to.is_empty() && it.is_goal()).collect();
        for place in to {
            marked.extend(named(place, level)?);
        }
        let goals: Vec<_> =
            marked.iter().map(|goal| goal.at).chain(to.iter().filter_map(tile)).collect();
        if goals.is_empty() {
            return Err("no goal is marked; give --to X,Y".into());
        }
        level.grid.require(start).map_err(|error| format!("the start {error}"))?;
        for &goal in &goals {
            level.grid.require(goal).map_err(|error| format!("the goal {error}"))?;
        }
        let mut targets: Vec<_> = marked.iter().flat_map(|goal| footing.targets(goal)).collect();
        targets.extend(to.iter().filter_map(tile).flat_map(|goal| footing.middles(goal)));
        let open = footing.open_among(targets.iter().copied());
        targets.retain(|&cell| !footing.map.is_open(cell));
        targets.splice(..0, open);

        let origins = match first.filter(|_| footing.size == Size::ONE) {
            Some(marker) => footing.origins(marker),
            None => footing
                .middles(start)
                .into_iter()
                .map(|it| footing.open_among([it]))
                .find(|it| !it.is_empty())
                .unwrap_or_default(),
        };
        let cause = match level.grid.terrain(start) {
            _ if !origins.is_empty() => return Ok(Self { start, goals, origins, targets }),
            _ if let Some(kind) = kind => format!("`{kind}` cannot stand there"),
            Terrain::Wall => "it is in a wall".to_owned(),
            Terrain::Water => "it is in water".to_owned(),
            Terrain::Open(_) => format!("a unit of size {} does not fit there", footing.size),
        };
        Err(format!("the start {start} is blocked: {cause}").into())
    }

    /// The cost and the tiles of a path of cells, with the step off or onto a teleporter at an end.
    pub(super) fn on_map(&self, footing: &Footing, path: &Path) -> (Cost, Vec<Tile>) {
        let (mut cost, mut tiles) = (footing.cost_in_tiles(path.cost), footing.walk(&path.tiles));
        let mut step = |pad: Tile, cell: Tile| {
            let (middle, tile) = (footing.middles(pad)[0], footing.tile_of(cell));
            let is_beside =
                footing.is_on_a_pad(middle) && footing.open_among([middle]).contains(&cell);
            let (across, down) = (tile.x.abs_diff(pad.x), tile.y.abs_diff(pad.y));
            let length = u64::from(10 * across.max(down) + 4 * across.min(down));
            let terrain = u64::from(footing.map.terrain_cost(cell)?);
            (is_beside && length > 0).then(|| cost += Cost(length * terrain))
        };
        let (first, last) = (path.tiles[0], path.tiles[path.tiles.len() - 1]);
        tiles.splice(..0, step(self.start, first).map(|()| self.start));
        if !self.goals.contains(&footing.tile_of(last)) {
            tiles.extend(self.goals.iter().find(|&&goal| step(goal, last).is_some()));
        }
        (cost, tiles)
    }
}

/// The markers of a name, and none for a tile.
fn named<'a>(place: &Place, level: &'a Level) -> Result<Vec<&'a Marker>, String> {
    let markers: Vec<_> = level.markers.iter().filter(|marker| place.names(marker)).collect();
    if markers.is_empty() && matches!(place, Place::Marker(_)) {
        let names = words::names(&level.markers);
        let known = if names.is_empty() { names } else { format!("; the level has {names}") };
        return Err(format!("{place} is no tile, as X,Y in whole numbers, and no marker{known}"));
    }
    Ok(markers)
}
