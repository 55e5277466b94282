//! Goes through every page as a learner would, and checks all that it says.

use std::{collections::BTreeSet, iter, path::Path};

use super::{Attempt, Deed, FILES, Lesson, Piece, Place, Progress, Task, Text, Tool, progress};
use crate::{
    crowd::TICKS_PER_SECOND,
    explain::{Algorithm, Method, Study},
    grid::{Corners, Terrain, Tile},
    search::{Heuristic, Weight},
};

/// "One" and "two" are left to plain speech. A lesson gives all larger numbers as claims.
const NUMBER_WORDS: &str =
    "zero three four five six seven eight nine ten eleven twelve twenty hundred half twice dozen";

fn pages() -> impl Iterator<Item = Place> {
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
            return attempt.review(study, Some(&crowd), false);
        }
        _ => {}
    }
    attempt.review(study, None, false);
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

/// The sentences of a text, as a learner reads them.
fn sentences(text: &Text) -> BTreeSet<String> {
    let words = text.to_string().replace("\n\n", " ");
    let sentences = words.split_inclusive(". ").flat_map(|it| it.split_inclusive("? "));
    sentences.map(|sentence| sentence.trim().to_owned()).collect()
}

/// The numbers that are plain text, and so could go stale.
fn loose_numbers(text: &Text) -> Vec<String> {
    let is_number = |word: &&str| {
        word.contains(|letter: char| letter.is_numeric())
            || NUMBER_WORDS.split(' ').any(|number| number.eq_ignore_ascii_case(word))
    };
    let prose = text.paragraphs().flatten().filter(|it| !matches!(it, Piece::Claim { .. }));
    let words = prose.flat_map(|it| it.shown().split(|letter: char| !letter.is_alphanumeric()));
    words.filter(is_number).map(Into::into).collect()
}

/// All that is on the page, after a review.
fn told(attempt: &mut Attempt, study: &mut Study) -> String {
    study.advance(usize::MAX);
    attempt.review(study, None, false);
    let page = attempt.page;
    let card = if attempt.is_done() { &page.then } else { &page.todo };
    format!("{} {}", attempt.tell(&page.text, study), attempt.tell(card, study))
}

fn page(name: &str) -> (Attempt, Study) {
    Attempt::begin(progress::place_named(name).unwrap())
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
fn every_sentence_is_told_as_written_before_or_after_the_task() {
    let mut faults = Vec::new();
    for (mut attempt, mut study) in pages().map(Attempt::begin) {
        let (title, page) = (&attempt.lesson().title, attempt.page);
        let mut heard = BTreeSet::new();
        heard
            .extend([title, &page.text, &page.todo].map(|it| sentences(&attempt.tell(it, &study))));
        solve(&mut attempt, &mut study);
        heard.extend([&page.text, &page.then].map(|it| sentences(&attempt.tell(it, &study))));
        for text in [title, &page.text, &page.todo, &page.then] {
            let is_heard = |sentence: &String| heard.iter().any(|all| all.contains(sentence));
            let wrong = sentences(text).into_iter().filter(|it| !is_heard(it));
            let name = progress::name_of(attempt.place);
            faults.extend(
                wrong.chain(loose_numbers(text)).map(|it| format!("{name}: {it} {heard:?}")),
            );
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn all_that_follows_a_task_is_told_whichever_choice_did_it() {
    let mut answers = 0;
    for (Attempt { place, page, .. }, _) in pages().map(Attempt::begin) {
        for method in page.tools.iter().flat_map(|&tool| choices(tool, page.search)) {
            let (mut attempt, mut study) = Attempt::begin(place);
            study.set_method(0, method);
            let words = told(&mut attempt, &mut study);
            assert!(
                !attempt.is_done() || words.ends_with(&page.then.to_string()),
                "{method}: {words}"
            );
            answers += usize::from(attempt.is_done());
        }
    }
    assert!(answers > 0);
}

#[test]
fn a_claim_takes_the_true_value_or_its_sentence_is_left_out() {
    let (attempt, study) = Attempt::begin((0, 0));
    let text: Text = "A* pays [11](straight). See [0,0](goal). Is it *ten*? [1](nothing)."
        .to_owned()
        .try_into()
        .unwrap();
    assert_eq!(attempt.tell(&text, &study).to_string(), "A* pays 10. Is it ten? ");
    assert_eq!(loose_numbers(&text), ["ten"]);
}

#[test]
fn a_task_is_judged_on_what_the_learner_leaves() {
    let (mut attempt, mut study) = page("costs");
    study.move_mark(Tile::new(5, 3), Tile::new(4, 3));
    study.advance(usize::MAX);
    attempt.review(&study, None, true);
    assert!(!attempt.is_done(), "the goal is only passing by");
    assert!(told(&mut attempt, &mut study).contains("14 + 14 + 10 = 38"));
    study.move_mark(Tile::new(4, 3), Tile::new(3, 3));
    let words = told(&mut attempt, &mut study);
    assert!(words.contains("The whole path costs 28.") && !attempt.is_done(), "{words}");
}

#[test]
fn the_words_follow_the_map() {
    let (mut attempt, mut study) = page("terrain");
    (3..6).for_each(|x| _ = study.paint(Tile::new(x, 3), Terrain::GROUND));
    let words = told(&mut attempt, &mut study);
    assert!(words.contains("keeps out of the mud, and costs 60.") && !words.contains("96"));

    let (mut attempt, mut study) = page("links/2");
    study.move_mark(Tile::new(3, 2), Tile::new(7, 4));
    let words = told(&mut attempt, &mut study);
    assert!(words.contains("walking wins, with 20.") && !words.contains("the link wins"));

    let (mut attempt, mut study) = page("shortcuts/2");
    study.move_mark(Tile::new(20, 5), Tile::new(4, 3));
    assert!(told(&mut attempt, &mut study).contains("This one has 3 steps."));
    (0..10).for_each(|y| _ = study.paint(Tile::new(2, y), Terrain::Wall));
    assert!(!told(&mut attempt, &mut study).contains("This one has"));
}

#[test]
fn only_a_new_goal_can_win() {
    let (mut attempt, mut study) = page("goals/2");
    assert_eq!(attempt.page.tools, [Tool::Goals], "a dragged mark would do the task too");
    study.toggle_goal(Tile::new(1, 5));
    assert!(told(&mut attempt, &mut study).contains("The new goal, on 1,5, wins."));
    study.toggle_goal(Tile::new(1, 5));
    assert!(!told(&mut attempt, &mut study).contains("The new goal"));
}

#[test]
fn no_tile_counts_as_two_answers() {
    for place in pages().filter(|&it| matches!(Attempt::begin(it).0.page.task, Task::Guess(_))) {
        let (mut attempt, mut study) = Attempt::begin(place);
        while !attempt.is_done() {
            for node in study.moment().open_list().iter().rev().flat_map(|node| [node; 3]) {
                attempt.click(&mut study, node.tile);
                attempt.review(&study, None, false);
            }
        }
        let closed = study.moment().closed().skip(attempt.page.step.unwrap());
        assert_eq!(attempt.clicked, closed.map(|node| node.tile).collect::<Vec<_>>());
    }
}

#[test]
fn stored_progress_of_format_1_is_read_whole() {
    let (file, stored) =
        (Path::new("progress.toml"), include_str!("../../../tests/core/stored/progress-1.toml"));
    let progress = Progress::parse(file, stored).unwrap();
    assert_eq!([0, 1].map(|lesson| progress.first_undone(lesson)), [None, Some((1, 1))]);
    assert_eq!(progress.to_toml(), stored);
    let newer = Progress::parse(file, &stored.replace("= 1", "= 2")).unwrap_err();
    assert_eq!(newer.to_string(), "progress.toml, line 1: this is version 2, not 1");
}

#[test]
fn every_page_is_found_by_its_name() {
    assert!(pages().all(|place| progress::place_named(&progress::name_of(place)) == Some(place)));
    assert_eq!(progress::place_named("8"), progress::place_named("terrain/1"));
    assert_eq!(["0", "99", "terrain/3", "terrain/0", ""].map(progress::place_named), [None; 5]);
}

#[test]
fn every_task_begins_undone_and_can_be_done_with_the_tools_given() {
    let is_sound = |&place: &Place| {
        let (mut attempt, mut study) = Attempt::begin(place);
        attempt.review(&study, None, false);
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
    attempt.review(&study, None, false);
    assert!(!attempt.is_done());
    assert_eq!(attempt.traced_to(&study), Some(study.goals()[0]));
}
