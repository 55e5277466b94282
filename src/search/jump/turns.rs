//! Which ways on from a tile are worth taking, given the way in.
//!
//! On even ground many paths tie. Of those, the search takes only the one that *sweeps* first and
//! runs straight afterwards. Sweeps are the diagonals or, where there are none, east and west.
//! Any other turn is needed only where a wall *forces* it.

use crate::grid::{Corners, Direction, Directions};

/// The turns under one corner rule, for each way in and each set of open neighbours.
#[derive(Clone, Debug)]
pub(super) struct Turns {
    pub(super) sweeps: Directions,
    /// The angle, in eighths, at which straight runs branch off a sweep.
    pub(super) branch: i8,
    onward: Box<[[Directions; 8]; 256]>,
    forcing: [Directions; 256],
}

impl Turns {
    pub(super) fn new(corners: Corners) -> Self {
        let (sweeps, branch) = match corners {
            Corners::NoDiagonals => (Directions::ACROSS, 2),
            _ => (Directions::such_that(Direction::is_diagonal), 1),
        };
        let mut onward = Box::new([[Directions::NONE; 8]; 256]);
        let mut forcing = [Directions::NONE; 256];
        for (bits, (onward, forcing)) in onward.iter_mut().zip(&mut forcing).enumerate() {
            let open = Directions(bits as u8);
            let steps = corners.steps(open);
            for arrival in Direction::ALL {
                let sweeping = sweeps.contains(arrival);
                let natural = either_side(arrival, |turn| turn == 0 || sweeping && turn == branch);
                let forced = forced(corners, open, arrival, sweeping).and(steps);
                onward[arrival as usize] = natural.and(steps).or(forced);
                forcing.0 |= u8::from(forced != Directions::NONE) << arrival as u8;
            }
        }
        Self { sweeps, branch, onward, forcing }
    }

    /// The ways on from a tile with these open neighbours.
    #[inline]
    pub(super) fn onward(&self, open: Directions, arrival: Direction) -> Directions {
        self.onward[usize::from(open.0)][arrival as usize]
    }

    /// The ways into a tile with these open neighbours after which a wall forces a turn.
    #[inline]
    pub(super) fn forcing(&self, open: Directions) -> Directions {
        self.forcing[usize::from(open.0)]
    }
}

/// The directions, left and right of `arrival`, whose angle to it passes `test`.
fn either_side(arrival: Direction, test: impl Fn(i8) -> bool) -> Directions {
    Directions::such_that(|way| {
        let clockwise = (way as i8 - arrival as i8).rem_euclid(8);
        test(clockwise.min(8 - clockwise))
    })
}

/// The turns to tiles that a wall keeps the previous tile from reaching as cheaply by itself.
fn forced(corners: Corners, open: Directions, arrival: Direction, sweeping: bool) -> Directions {
    let cuts_corners = corners.allows(true, false);
    let mut forced = Directions::NONE;
    for side in [-1, 1] {
        let wall_at = |turn: i8| !open.contains(arrival.turned(side * turn));
        let turns: &[i8] = match (cuts_corners, sweeping) {
            // A wall has just ended on this side.
            (false, false) if wall_at(3) && !wall_at(2) => &[1, 2],
            // A wall is alongside, and its corner can be cut.
            (true, false) if wall_at(2) => &[1],
            (true, true) if wall_at(3) => &[2],
            _ => &[],
        };
        for turn in turns {
            forced = forced.or(Directions::only(arrival.turned(side * turn)));
        }
    }
    forced
}
