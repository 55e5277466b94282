//! Goes through every page as a learner would, and checks all that it says.

use std::iter;

use super::{Attempt, Deed, FILES, Lesson, Piece, Task, Text, Tool, facts};
use crate::{
    crowd::TICKS_PER_SECOND,
    explain::{Algorithm, Method, Study},
    grid::{Corners, Terrain, Tile},
    search::{Heuristic, Weight},
};

/// "One" and "two" are left to plain speech. A lesson gives all larger numbers as claims.
const NUMBER_WORDS: &str =
    "zero three four five six seven eight nine ten eleven twelve twenty hundred half twice dozen";

fn pages() -> impl Iterator<Item = (usize, usize)> {
    iter::successors(Some((0, 0)), |&place| Attempt::begin(place).0.following())
}

fn solve(attempt: &mut Attempt, study: &mut Study) {
    attempt.page.solution.iter().for_each(|deed| carry_out(deed, &attempt.page.tools, study));
    study.advance(usize::MAX);
    match attempt.page.task {
        Task::Step(step) => study.seek(step),
        Task::Finish => study.seek(study.steps()),
        Task::Guess(times) => (0..times).for_each(|_| {
            let next = study.moment().next().unwrap().tile;
            attempt.click(study, next);
        }),
        Task::Trace => {
            let tiles = study.trial().path().unwrap().tiles.clone();
            tiles.into_iter().rev().skip(1).for_each(|parent| attempt.click(study, parent));
        }
        Task::Walk => {
            attempt.send_units();
            let mut crowd = attempt.take_crowd().unwrap();
            (0..20 * TICKS_PER_SECOND).for_each(|_| crowd.tick());
            attempt.review(study, Some(&crowd));
            attempt.crowd = Some(crowd);
        }
        _ => {}
    }
    attempt.review(study, None);
}

fn carry_out(deed: &Deed, tools: &[Tool], study: &mut Study) {
    let needs = |tool| assert!(tools.contains(&tool), "the page has no tool for {tool:?}");
    let mut paint = |tiles: &[Tile], brush| {
        for &tile in tiles {
            assert!(study.paint(tile, study.stroke_from(tile, brush)));
        }
    };
    match *deed {
        Deed::Walls(ref tiles) => (needs(Tool::Walls), paint(tiles, Terrain::Wall)).1,
        Deed::Mud(ref tiles) => (needs(Tool::Mud), paint(tiles, Terrain::MUD)).1,
        Deed::Drag(from, to) => (needs(Tool::Drag), assert!(study.move_mark(from, to))).1,
        Deed::Goal(tile) => (needs(Tool::Goals), study.toggle_goal(tile)).1,
        Deed::Smooth => (needs(Tool::Smoothing), study.shows_smoothed = true).1,
        Deed::Search(method) => {
            let Method { algorithm, heuristic, weight, corners } = study.trial().method();
            let changes = [
                (Tool::Algorithm, algorithm != method.algorithm),
                (Tool::Heuristic, heuristic != method.heuristic),
                (Tool::Weight, weight != method.weight),
                (Tool::Corners, corners != method.corners),
            ];
            changes.into_iter().filter(|change| change.1).for_each(|change| needs(change.0));
            study.set_method(0, method);
        }
    }
}

/// What is false in `text`, or stated without a fact to check it by.
fn faults(text: &Text, attempt: &Attempt, study: &Study) -> Vec<String> {
    let is_number = |word: &&str| {
        word.contains(|letter: char| letter.is_numeric())
            || NUMBER_WORDS.split(' ').any(|number| number.eq_ignore_ascii_case(word))
    };
    let fault = |piece: &Piece| match piece {
        Piece::Claim { shown, fact } => match facts::value(attempt, study, shown, fact) {
            Some(value) if value == *shown => None,
            Some(value) => Some(format!("[{shown}]({fact}) is {value}")),
            None => Some(format!("[{shown}]({fact}) does not hold")),
        },
        prose => {
            let mut words = prose.shown().split(|letter: char| !letter.is_alphanumeric());
            words.find(is_number).map(|number| format!("{number} names no fact"))
        }
    };
    let (lesson, page) = attempt.place;
    let placed = |fault| format!("{}.toml, page {}: {fault}", FILES[lesson].0, page + 1);
    text.pieces().iter().filter_map(fault).map(placed).collect()
}

/// All that one use of `tool` can make of `method`.
fn choices(tool: Tool, method: Method) -> Vec<Method> {
    let weights = (0..=50_u8).filter_map(|tenths| Weight::new(f32::from(tenths) / 10.0));
    match tool {
        Tool::Algorithm => Algorithm::ALL.map(|algorithm| Method { algorithm, ..method }).into(),
        Tool::Heuristic => Heuristic::ALL.map(|heuristic| Method { heuristic, ..method }).into(),
        Tool::Corners => Corners::ALL.map(|corners| Method { corners, ..method }).into(),
        Tool::Weight => weights.map(|weight| Method { weight, ..method }).collect(),
        _ => Vec::new(),
    }
}

fn page_with(task: impl Fn(Task) -> bool) -> (Attempt, Study) {
    pages().map(Attempt::begin).find(|(attempt, _)| task(attempt.page.task)).unwrap()
}

#[test]
fn every_number_in_every_lesson_is_true() {
    let mut found = Vec::new();
    for (mut attempt, mut study) in pages().map(Attempt::begin) {
        let page = attempt.page;
        for text in [&attempt.lesson().title, &page.text, &page.todo] {
            found.extend(faults(text, &attempt, &study));
        }
        solve(&mut attempt, &mut study);
        found.extend(faults(&page.then, &attempt, &study));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn what_is_said_after_a_task_is_true_whichever_choice_did_it() {
    let (mut found, mut answers) = (Vec::new(), 0);
    for (Attempt { place, page, .. }, _) in pages().map(Attempt::begin) {
        for method in page.tools.iter().flat_map(|&tool| choices(tool, page.search)) {
            let (mut attempt, mut study) = Attempt::begin(place);
            study.set_method(0, method);
            study.advance(usize::MAX);
            attempt.review(&study, None);
            if attempt.is_done() {
                let faults = faults(&page.then, &attempt, &study);
                found.extend(faults.iter().map(|fault| format!("{fault}, with {method}")));
                answers += 1;
            }
        }
    }
    assert!(found.is_empty() && answers > 0, "\n{}", found.join("\n"));
}

#[test]
fn a_false_or_unchecked_number_is_caught() {
    let (attempt, study) = Attempt::begin((0, 0));
    let count = |text: &str| faults(&text.to_owned().try_into().unwrap(), &attempt, &study).len();
    assert_eq!(count("A* pays [10](straight) for a *straight* step."), 0);
    for text in ["[11](straight)", "It costs 10.", "Ten tiles", "[1](no-such-fact)", "[0,0](goal)"]
    {
        assert_eq!(count(text), 1, "{text}");
    }
}

#[test]
fn every_task_begins_undone_and_can_be_done_with_the_tools_given() {
    let is_sound = |&place: &(usize, usize)| {
        let (mut attempt, mut study) = Attempt::begin(place);
        attempt.review(&study, None);
        let was_done = attempt.is_done();
        solve(&mut attempt, &mut study);
        !was_done && attempt.is_done()
    };
    let unsound = pages().filter(|place| !is_sound(place));
    assert_eq!(unsound.map(|(lesson, page)| (FILES[lesson].0, page + 1)).collect::<Vec<_>>(), []);
}

#[test]
fn paging_passes_every_page_either_way() {
    let forwards: Vec<_> = pages().collect();
    let back = iter::successors(forwards.last().copied(), |&at| Attempt::begin(at).0.preceding());
    assert!(back.eq(forwards.iter().rev().copied()));
    assert_eq!(forwards.len(), Lesson::all().iter().map(|it| it.pages.len()).sum::<usize>());
}

#[test]
fn a_wrong_guess_is_explained_and_takes_no_step() {
    let (mut attempt, mut study) = page_with(|task| matches!(task, Task::Guess(_)));
    let (step, worst) = (study.step(), *study.moment().open_list().last().unwrap());
    let wrong = [
        (worst.tile, format!("has F = {}", worst.f)),
        (study.start(), "closed already".into()),
        (study.goals()[0], "not on the open list".into()),
    ];
    for (tile, words) in wrong {
        attempt.click(&mut study, tile);
        assert!(attempt.remark.as_ref().unwrap().contains(&words), "{:?}", attempt.remark);
        assert_eq!((study.step(), attempt.clicked.len()), (step, 0));
    }
}

#[test]
fn tracing_accepts_only_the_parent() {
    let (mut attempt, mut study) = page_with(|task| task == Task::Trace);
    let start = study.start();
    attempt.click(&mut study, start);
    attempt.review(&study, None);
    assert!(!attempt.is_done());
    assert_eq!(attempt.traced_to(&study), Some(study.goals()[0]));
}
