//! Undo and redo.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::grid::Terrain;

#[test]
fn a_whole_stroke_is_one_step() {
    let mut draft = draft(&[",,,,"]);
    draw(&mut pen(Tool::Brush), &mut draft, &[[0, 0], [2, 0], [1, 0], [3, 0]]);
    draft.undo();
    assert_eq!((rows(&draft.level().grid), draft.can_undo()), (vec![",,,,".into()], false));
    draft.redo();
    assert_eq!((rows(&draft.level().grid), draft.can_redo()), (vec!["####".into()], false));
}

#[test]
fn a_new_step_ends_redo_but_a_stroke_that_changes_nothing_does_not() {
    let (mut draft, mut brush) = (draft(&["#.."]), pen(Tool::Brush));
    draw(&mut brush, &mut draft, &[[1, 0]]);
    draft.undo();
    draw(&mut brush, &mut draft, &[[0, 0]]);
    assert!(draft.can_redo());
    draw(&mut brush, &mut draft, &[[2, 0]]);
    assert!(!draft.can_redo());
}

#[test]
fn a_cancelled_stroke_leaves_no_trace() {
    let (mut draft, mut brush) = (draft(&[",%."]), pen(Tool::Brush));
    let before = draft.version();
    brush.press(&mut draft, Tile::new(0, 0), Intent::Draw);
    brush.drag(&mut draft, Tile::new(1, 0));
    assert!(brush.cancel(&mut draft));
    brush.drag(&mut draft, Tile::new(2, 0));
    assert_eq!((rows(&draft.level().grid), draft.version()), (vec![",%.".into()], before));
}

#[test]
fn a_full_history_forgets_its_oldest_steps() {
    let mut draft = draft(&["...."]);
    (0..4).for_each(|x| draw(&mut pen(Tool::Brush), &mut draft, &[[x, 0]]));
    draft.forget_beyond(2 * size_of::<(Tile, Terrain)>());
    (0..4).for_each(|_| draft.undo());
    assert_eq!(rows(&draft.level().grid), ["##.."]);
}

/// Also checks that a picture which redraws only what was touched stays true.
#[test]
fn any_session_can_be_undone_and_redone_step_by_step() {
    use Tool::*;
    for seed in 0..40 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut draft = draft(&["S..#....", ".,,#.~~.", "...%...G"]);
        let (mut states, mut picture) = (vec![draft.level().clone()], draft.level().grid.clone());
        for _ in 0..30 {
            let before = draft.version();
            match [Brush, Line, Rectangle, Fill, Marker, Link].get(random.random_range(0..7)) {
                Some(&tool) => scribble(pen(tool), &mut draft, &mut random),
                None => {
                    let (width, height) = (random.random_range(1..10), random.random_range(1..7));
                    let resize = Resize { width, height, ..Resize::of(&picture) };
                    draft.replace(resize.apply(draft.level()).unwrap());
                }
            }
            redraw(&mut picture, &mut draft);
            states.extend((draft.version() != before).then(|| draft.level().clone()));
        }
        for state in states.iter().rev() {
            assert_eq!(draft.level(), state, "seed {seed}");
            draft.undo();
            redraw(&mut picture, &mut draft);
        }
        for state in &states {
            assert_eq!(draft.level(), state, "seed {seed}");
            draft.redo();
        }
    }
}

fn scribble(mut pen: Pen, draft: &mut Draft, random: &mut Xoshiro256PlusPlus) {
    (pen.terrain, pen.width) =
        (Terrain::with_cost(random.random_range(0..4)), random.random_range(1..4));
    let intent = if random.random_bool(0.2) { Intent::Erase } else { Intent::Draw };
    let tiles = [(); 3].map(|()| [random.random_range(-1..9), random.random_range(-1..5)]);
    stroke(&mut pen, draft, intent, &tiles);
}

fn redraw(picture: &mut Grid, draft: &mut Draft) {
    let (touched, grid) = (draft.take_touched(), &draft.level().grid);
    match touched {
        Touched::Everything => picture.clone_from(grid),
        Touched::Tiles(tiles) => {
            tiles.into_iter().for_each(|tile| _ = picture.set(tile, grid.terrain(tile)))
        }
    }
    assert_eq!(picture, grid);
}
