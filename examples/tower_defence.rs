//! A tower defence that plays itself in the terminal. Creeps find a new way as towers go up, and a
//! tower that would seal the way is refused.
//!
//! `cargo run --release --no-default-features --example tower_defence`

use std::{collections::BTreeMap, error::Error, io::IsTerminal, thread, time::Duration};

use footwork::{
    crowd::{Crowd, Order, TICK_SECONDS, TICKS_PER_SECOND, UnitId, UnitSpec},
    grid::{Corners, Grid, Mover, Terrain, Tile},
    search::Pathfinder,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const MAP: [&str; 9] = [
    "......~~~~~.........~~~~......",
    ".......~~~...........~~.......",
    "........~......%%.............",
    "..............%%%%............",
    "..............%%%%............",
    "...............%%.............",
    "........~............~........",
    ".......~~~..........~~~.......",
    ".....~~~~~~........~~~~~......",
];
const GATE: Tile = Tile::new(0, 4);
const KEEP: Tile = Tile::new(29, 4);
const SECONDS: u32 = 45;
/// How far a tower shoots, in tiles.
const RANGE: f32 = 2.0;

struct Game {
    crowd: Crowd,
    /// A copy of the ground on which a tower is tried, before the crowd hears of it.
    plan: Grid,
    planner: Pathfinder,
    towers: Vec<Tile>,
    refused: Vec<Tile>,
    health: BTreeMap<UnitId, u32>,
    slain: u32,
    leaked: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let plan = Grid::from_rows(&MAP)?;
    let mut game = Game {
        crowd: Crowd::new(plan.clone(), Corners::Never),
        planner: Pathfinder::new(&plan, Mover::default()),
        plan,
        towers: Vec::new(),
        refused: Vec::new(),
        health: BTreeMap::new(),
        slain: 0,
        leaked: 0,
    };
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for tick in 0..SECONDS * TICKS_PER_SECOND {
        // The builder always picks a tile on the creeps' way.
        if tick % 20 == 19
            && let [_, _, between @ .., _, _] = &game.way()[..]
        {
            between.choose(&mut dice).into_iter().for_each(|&tile| game.build(tile));
        }
        if tick % 15 == 0 {
            game.send_creep(3 + tick / 40);
            game.shoot();
        }
        game.crowd.tick();
        game.count_the_fallen();
        if std::io::stdout().is_terminal() {
            // To the top left, and then clear what the picture does not cover.
            println!("\x1b[H{}\x1b[J", game.picture().replace('\n', "\x1b[K\n"));
            thread::sleep(Duration::from_secs_f32(TICK_SECONDS));
        }
    }
    println!("Game over. {}", game.score());
    Ok(())
}

impl Game {
    fn way(&mut self) -> Vec<Tile> {
        self.planner.find(GATE, &[KEEP]).map_or(Vec::new(), |path| path.tiles)
    }

    /// Builds a tower, unless it would cut off the gate or a creep from the keep.
    fn build(&mut self, tile: Tile) {
        let before = self.plan.terrain(tile);
        self.set_in_plan(tile, Terrain::Wall);
        // One that stands right there is moved aside by the crowd.
        let creeps = self.crowd.units().map(|creep| creep.tile()).filter(|&it| it != tile);
        if creeps.chain([GATE]).all(|from| self.planner.find(from, &[KEEP]).is_some()) {
            self.crowd.set_terrain(tile, Terrain::Wall);
            self.towers.push(tile);
        } else {
            self.set_in_plan(tile, before);
            self.refused.push(tile);
        }
    }

    fn set_in_plan(&mut self, tile: Tile, terrain: Terrain) {
        self.plan.set(tile, terrain);
        self.planner.refresh(&self.plan, tile);
    }

    /// One order is all that a creep ever needs. While the gate is taken, none comes.
    fn send_creep(&mut self, health: u32) {
        if let Ok(creep) = self.crowd.spawn(UnitSpec::at(GATE)) {
            self.crowd.order(&[creep], Order::Move(KEEP));
            self.health.insert(creep, health);
        }
    }

    /// Each tower hits one creep in its range.
    fn shoot(&mut self) {
        for tower in &self.towers {
            let target =
                self.crowd.units().find(|it| it.position().distance(tower.centre()) < RANGE);
            if let Some(health) = target.and_then(|creep| self.health.get_mut(&creep.id())) {
                *health = health.saturating_sub(1);
            }
        }
    }

    fn count_the_fallen(&mut self) {
        self.health.retain(|&creep, &mut health| {
            let is_through = self.crowd.unit(creep).is_some_and(|it| it.tile() == KEEP);
            if is_through || health == 0 {
                *(if is_through { &mut self.leaked } else { &mut self.slain }) += 1;
                self.crowd.remove(creep);
            }
            !is_through && health > 0
        });
    }

    fn picture(&mut self) -> String {
        let way = self.way();
        let look = |tile| match self.plan.terrain(tile) {
            Terrain::Wall => ("1;97", "[]"),
            Terrain::Water => ("34", "~~"),
            _ if self.crowd.units().any(|creep| creep.tile() == tile) => ("1;92", "@ "),
            _ if tile == GATE || tile == KEEP => ("1;95", ">>"),
            _ if self.refused.last() == Some(&tile) => ("1;91", "><"),
            _ if way.contains(&tile) => ("93", "· "),
            Terrain::MUD => ("33", "%%"),
            _ => ("0", "  "),
        };
        let paint = |(colour, symbol)| format!("\x1b[{colour}m{symbol}\x1b[0m");
        let row = |y| (0..self.plan.width()).map(|x| paint(look(Tile::new(x, y)))).collect();
        let rows: Vec<String> = (0..self.plan.height()).map(row).collect();
        let (rows, edge) = (rows.join("│\n│"), "──".repeat(MAP[0].len()));
        let key = "@ creep   [] tower   >< refused   · the way";
        format!("┌{edge}┐\n│{rows}│\n└{edge}┘\n{key}\n{}\n", self.score())
    }

    fn score(&self) -> String {
        let (towers, refused, Self { slain, leaked, .. }) =
            (self.towers.len(), self.refused.len(), self);
        format!(
            "Towers: {towers} built, {refused} refused. Creeps: {slain} slain, {leaked} got through."
        )
    }
}
