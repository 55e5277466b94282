//! Sets up a crowd from a picture of it.

use footwork::{
    crowd::{Crowd, Order, Team, Unit, UnitId, UnitSpec},
    grid::{Corners, Grid, Terrain, Tile},
};

/// Besides terrain, a picture has units `A` to `D`, sent to `a` to `d` if those are drawn; `o` for
/// idle friends, `H` for friends that hold and `X` for idle enemies.
pub struct Scene {
    pub crowd: Crowd,
    marks: Vec<(char, Tile, Option<UnitId>)>,
}

impl Scene {
    pub fn new(rows: &[&str]) -> Self {
        let ground: Vec<_> = rows.iter().map(|row| row.replace(char::is_alphabetic, ".")).collect();
        let ground: Vec<_> = ground.iter().map(String::as_str).collect();
        let mut crowd = Crowd::new(Grid::from_rows(&ground).unwrap(), Corners::Never);
        let mut marks = Vec::new();
        for tile in crowd.grid().clone().tiles() {
            let mark = char::from(rows[tile.y as usize].as_bytes()[tile.x as usize]);
            let spec = UnitSpec { team: Team((mark == 'X').into()), ..UnitSpec::at(tile) };
            let is_unit = mark.is_uppercase() || mark == 'o';
            marks.push((mark, tile, is_unit.then(|| crowd.spawn(spec).unwrap())));
        }
        for &(mark, _, id) in &marks {
            let goal = marks.iter().find(|goal| goal.0 == mark.to_ascii_lowercase());
            match (mark, id, goal) {
                ('H', Some(id), _) => crowd.order(&[id], Order::Hold),
                ('A'..='D', Some(id), Some(goal)) => crowd.order(&[id], Order::Move(goal.1)),
                _ => {}
            }
        }
        Self { crowd, marks }
    }

    /// Where `mark` was drawn.
    pub fn tile(&self, mark: char) -> Tile {
        self.marks.iter().find(|it| it.0 == mark).unwrap().1
    }

    pub fn id(&self, mark: char) -> UnitId {
        self.marks.iter().find(|it| it.0 == mark).unwrap().2.unwrap()
    }

    pub fn unit(&self, mark: char) -> &Unit {
        self.crowd.unit(self.id(mark)).unwrap()
    }

    pub fn order(&mut self, mark: char, order: Order) {
        self.crowd.order(&[self.id(mark)], order);
    }
}

pub fn open_ground(width: usize, height: usize) -> Crowd {
    Crowd::new(Grid::new(width, height, Terrain::GROUND).unwrap(), Corners::Never)
}

/// Fills a rectangle with units, row by row.
pub fn block(crowd: &mut Crowd, corner: Tile, width: i32, height: i32) -> Vec<UnitId> {
    let tiles = (0..height).flat_map(|y| (0..width).map(move |x| corner.offset(x, y)));
    tiles.map(|tile| crowd.spawn(UnitSpec::at(tile)).unwrap()).collect()
}
