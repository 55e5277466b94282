//! The altar and its giants.

use super::*;

fn with_altar_awake(drawing: &[&str]) -> Scene {
    let mut scene = Scene::new(drawing);
    scene.altar.as_mut().unwrap().wakes_at = 0;
    scene
}

fn claims(scene: &Scene) -> [u32; 2] {
    scene.altar.unwrap().claims
}

#[test]
fn the_altar_warns_and_wakes_and_only_then_can_be_claimed() {
    let mut scene = Scene::new(&["....", "MA.."]);
    let numbers = scene.rules.altar.unwrap();
    scene.altar.as_mut().unwrap().wakes_at = numbers.warning_seconds.ticks + 30;
    scene.run_until(|scene| scene.events.contains(&Event::AltarStirs));
    let warning = scene.run_until(|scene| scene.events.contains(&Event::AltarWoke));
    let hold = scene.run_until(|scene| claims(scene) == [1, 0]);
    assert!((warning - numbers.warning_seconds.seconds()).abs() < 0.1, "{warning}");
    assert!((hold - numbers.hold_seconds.seconds()).abs() < 0.1, "{hold}");
    assert_eq!([0, 1].map(|hero| scene.heroes[hero].experience), [numbers.experience, 0.0]);
}

#[test]
fn nobody_gains_while_both_sides_stand_on_it() {
    let mut scene = with_altar_awake(&["..........", "MAF......."]);
    scene.run(15.0);
    assert_eq!((scene.altar_progress(), scene.altar.unwrap().is_contested), (0.0, true));
    scene.tell(FOE, Intent::Move(Scene::at(9, 1).centre()));
    scene.run_until(|scene| claims(scene) == [1, 0]);
}

#[test]
fn a_giant_passes_heroes_by_and_each_is_stronger_than_the_last() {
    let mut scene =
        with_altar_awake(&["............", "......F.....", "MA..........", "..........T."]);
    scene.fighters[FOE].strengthen(100.0);
    scene.run_until(|scene| scene.towers(Side::Red).any(|tower| tower.health_share() < 1.0));
    assert_eq!(scene.damage_to(FOE), 0.0);

    scene.altar.as_mut().unwrap().wakes_at = 0;
    scene.run_until(|scene| claims(scene) == [2, 0]);
    let giant = scene.minions().last().unwrap();
    assert_eq!(giant.kind, Kind::Minion(Rank::Giant));
    assert!(giant.health > scene.rules.minion(Rank::Giant).body.health);
}

#[test]
fn a_giant_clears_away_whoever_blocks_it() {
    let mut scene = with_altar_awake(&["....##", "MA..##", "....F."]);
    scene.run_until(|scene| !scene.fighters[FOE].is_alive());
    assert_eq!(scene.feed[0].by_kind, Kind::Minion(Rank::Giant));
}

#[test]
fn bots_of_both_sides_come_when_it_wakes() {
    let mut scene = with_altar_awake(&[".........", ".........", ".........", "....A...."]);
    [ME, FOE].into_iter().for_each(|hero| scene.seat_bot(hero, Difficulty::Normal, 1));
    scene.run_until(|scene| scene.fighters[ME].hurt_at > 0 && scene.fighters[FOE].hurt_at > 0);
    let altar = Scene::at(4, 3).centre();
    assert!([ME, FOE].iter().all(|&hero| scene.fighters[hero].position.distance(altar) < 8.0));
}
