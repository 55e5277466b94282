//! Which ways on from a tile are worth taking, given the way in.
//!
//! A way on is not, if the previous tile can reach the same neighbour more cheaply by itself. Many
//! paths also tie. Of those, the search takes only the one that *sweeps* first and runs straight
//! afterwards. Sweeps are the diagonals or, where there are none, east and west. On open, even
//! ground that leaves no turns but from a sweep into a run. Any other turn is *forced*.

use crate::grid::{Corners, Cost, Direction, Directions};

/// The turns on even ground under one corner rule, for each way in and set of open neighbours.
#[derive(Clone, Debug)]
pub(super) struct Turns {
    pub(super) sweeps: Directions,
    onward: Box<[[Directions; 8]; 256]>,
    forcing: [Directions; 256],
}

impl Turns {
    pub(super) fn new(corners: Corners) -> Self {
        let sweeps = match corners {
            Corners::NoDiagonals => Directions::ACROSS,
            _ => Directions::such_that(Direction::is_diagonal),
        };
        let onward: Box<[_; 256]> = Box::new(std::array::from_fn(|open| {
            let open = Directions(open as u8);
            let (around, steps) =
                (Direction::ALL.map(|it| open.contains(it).into()), corners.steps(open));
            Direction::ALL.map(|arrival| worth_taking(corners, 1, around, arrival).and(steps))
        }));
        let in_the_open = onward[usize::from(Directions::ALL.0)];
        let forcing = onward.map(|onward| {
            let forced = |arrival: Direction| {
                onward[arrival as usize].without(in_the_open[arrival as usize])
            };
            Directions::such_that(|arrival| forced(arrival) != Directions::NONE)
        });
        Self { sweeps, onward, forcing }
    }

    /// The ways on from a tile with these open neighbours.
    #[inline]
    pub(super) fn onward(&self, open: Directions, arrival: Direction) -> Directions {
        self.onward[usize::from(open.0)][arrival as usize]
    }

    /// The two runs that branch off a sweep.
    #[inline]
    pub(super) fn sides(&self, sweep: Direction) -> Directions {
        self.onward(Directions::ALL, sweep).without(self.sweeps)
    }

    /// The ways into a tile with these open neighbours after which a wall forces a turn.
    #[inline]
    pub(super) fn forcing(&self, open: Directions) -> Directions {
        self.forcing[usize::from(open.0)]
    }
}

/// The ways on from a tile of terrain cost `here`, amid these costs, whether or not they are open.
#[inline(always)]
pub(super) fn worth_taking(
    corners: Corners,
    here: u8,
    around: [u8; 8],
    arrival: Direction,
) -> Directions {
    // Turned so that 0 lies ahead, and 4 is the previous tile.
    let around =
        u64::from_le_bytes(around).rotate_right(8 * arrival as u32).to_le_bytes().map(u32::from);
    let (here, last) = (u32::from(here), around[4]);
    let straight = |from: u32, to: u32| Cost::STRAIGHT.0 as u32 * (from + to);
    let diagonal = |from: u32, to: u32| Cost::DIAGONAL.0 as u32 * (from + to);
    // Of a diagonal step round this tile, this tile is one side.
    let cuts = |other_side: u32| corners.allows(true, other_side > 0);
    let mut ways = 1_u8;
    // To the right and to the left: the neighbours at one, two and three eighths from ahead. The
    // last is always nearer to the previous tile. A way round wins a tie if it ends in a run.
    for [one, two, three] in [[1, 2, 3], [7, 6, 5]] {
        let (ahead, beside, behind) = (around[one], around[two], around[three]);
        let (skips_ahead, skips_beside) = if arrival.is_diagonal() {
            let (to_here, to_behind) = (diagonal(last, here), straight(last, behind));
            (
                (behind > 0)
                    & cuts(beside)
                    & (to_behind + diagonal(behind, ahead) < to_here + straight(here, ahead)),
                (behind > 0)
                    & (to_behind + straight(behind, beside) <= to_here + diagonal(here, beside)),
            )
        } else {
            let (to_here, to_beside) = (straight(last, here), diagonal(last, beside));
            let through_here = to_here + straight(here, beside);
            let round = straight(last, behind) + straight(behind, beside);
            let wins_ties =
                corners == Corners::NoDiagonals && !Directions::ACROSS.contains(arrival);
            (
                (beside > 0)
                    & cuts(behind)
                    & (to_beside + straight(beside, ahead) <= to_here + diagonal(here, ahead)),
                cuts(behind) & (to_beside < through_here)
                    | (behind > 0) & (round < through_here + u32::from(wins_ties)),
            )
        };
        ways |= u8::from(!skips_ahead) << one | u8::from(!skips_beside) << two;
    }
    Directions(ways).turned(arrival as i8)
}
