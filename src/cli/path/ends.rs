//! Where a path begins and ends, on the map and on the cells that are searched.

use std::error::Error;

use crate::{
    grid::{Cost, Size, Terrain, Tile},
    level::{Footing, Level},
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
    /// The tiles that were given, or else the level's own markers with their areas and reach.
    pub(super) fn of(
        from: Option<Tile>,
        to: &[Tile],
        level: &Level,
        footing: &Footing,
    ) -> Result<Self, Box<dyn Error>> {
        let start = from.or(level.start()).ok_or("no start is marked; give --from X,Y")?;
        let goals = if to.is_empty() { level.goals() } else { to.to_vec() };
        if goals.is_empty() {
            return Err("no goal is marked; give --to X,Y".into());
        }
        level.grid.require(start).map_err(|error| format!("the start {error}"))?;
        for &goal in &goals {
            level.grid.require(goal).map_err(|error| format!("the goal {error}"))?;
        }
        let marked = level.markers.iter().filter(|marker| to.is_empty() && marker.is_goal());
        let mut targets: Vec<_> = marked.flat_map(|goal| footing.targets(goal)).collect();
        targets.extend(to.iter().flat_map(|&goal| footing.middles(goal)));
        let open = footing.open_among(targets.iter().copied());
        targets.retain(|&cell| !footing.map.is_open(cell));
        targets.splice(..0, open);

        let origins =
            match level.start_marker().filter(|_| from.is_none() && footing.size == Size::ONE) {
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
