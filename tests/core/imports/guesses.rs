//! What is taken for walls, start and goal, and how to choose otherwise.

use super::{Map, layer, objects, on_tile, set, tileset};

#[test]
fn every_evident_source_of_walls_counts() {
    let things = [
        on_tile(r#"name="crate""#, [2, 0], &set("solid=true")),
        on_tile(r#"name="wall_lever""#, [3, 0], ""),
    ];
    let parts = [
        layer("Walls", "1..."),
        layer("tree_collisions", ".1.."),
        objects("", &[&things.concat()]),
    ];
    let map = Map::new(4, 1, &[&parts.concat()]);
    assert_eq!(map.rows(), "###.");
    map.assert_noted("layer `Walls`, layer `tree_collisions`, property `solid`; --walls chooses");
    assert_eq!(map.clone().walls("walls").rows(), "#...");
    assert_eq!(map.walls("Walls, solid").rows(), "#.#.");
}

#[test]
fn a_gap_in_collisions_that_follow_the_drawn_walls_is_meant() {
    let map = Map::new(4, 1, &[&layer("Walls", "1111"), &layer("Collision", "11.1")]);
    assert_eq!(map.rows(), "##.#");
    map.assert_noted("follow layer `Walls` but for 1 of its tiles");
}

#[test]
fn what_stops_others_does_not_stop_the_player() {
    let theirs = format!(r#"<group name="Monsters">{}</group>"#, layer("collision", "..1."));
    let guard = objects("", &[&on_tile(r#"type="enemy""#, [3, 0], &set("collides=true"))]);
    let map =
        Map::new(4, 1, &[&layer("Walls", "1..."), &layer("npc_blockers", ".1.."), &theirs, &guard]);
    assert_eq!(map.rows(), "#...");
}

#[test]
fn a_layer_of_obstacles_may_also_hold_what_is_fought_or_picked_up() {
    let names = [r#"name="tree""#, r#"name="zombie""#, r#"name="health""#, r#"name="lever""#];
    let things: String = names.iter().zip(0..).map(|(name, x)| on_tile(name, [x, 0], "")).collect();
    let map = Map::new(4, 1, &[&objects("Obstacles", &[&things])]);
    assert_eq!(map.rows(), "#...");
    assert_eq!(map.walls("Obstacles").rows(), "####");
}

#[test]
fn a_solid_player_is_no_wall() {
    let player = objects("", &[&on_tile(r#"type="Player""#, [1, 0], &set("solid=true"))]);
    assert_eq!(Map::new(2, 1, &[&layer("Walls", "1."), &player]).rows(), "#S");
}

#[test]
fn walls_can_be_none_or_tile_ids_or_a_propertys_value() {
    let tiles = tileset(16, &[&set("ground=Lava"), &set("ground=Sand")]);
    let map = Map::new(4, 1, &[&tiles, &layer("Ground", "1234")]);
    map.assert_refused("`ground=Lava`");
    for (walls, row) in
        [("None", "...."), ("1,3,9", "#.#."), ("2-4", ".###"), ("ground = lava", "#...")]
    {
        assert_eq!(map.clone().walls(walls).rows(), row, "{walls}");
    }
    map.walls("8,9").assert_refused("nothing in the map is marked `8,9`");
}

#[test]
fn a_monsters_spawn_is_not_the_start() {
    for (layer, attributes, properties) in [
        ("Things", r#"name="Slime" type="spawn""#, String::new()),
        ("Things", r#"name="spawn" type="enemy""#, String::new()),
        ("Things", r#"name="spawn""#, set("monster_id=7")),
        ("Enemies", r#"name="spawn_1""#, String::new()),
    ] {
        let map = Map::new(1, 1, &[&objects(layer, &[&on_tile(attributes, [0, 0], &properties)])]);
        assert_eq!(map.walls("none").rows(), ".", "{attributes}");
    }
}

#[test]
fn the_start_and_the_goal_are_named_and_can_be_chosen() {
    let names = [
        r#"name="spawn_b""#,
        r#"name="North gate" type="exit""#,
        r#"name="bed""#,
        r#"name="boss""#,
    ];
    let things: String = names.iter().zip(0..).map(|(name, x)| on_tile(name, [x, 0], "")).collect();
    let map = Map::new(4, 1, &[&objects("Things", &[&things])]).walls("none");
    assert_eq!(map.rows(), "SG..");
    map.assert_noted("the start is `spawn_b` at 0,0, and the goal is `exit` at 1,0");
    map.assert_noted("`start` and `goal` in a.footwork.toml");

    let chosen = map.clone().with("a.footwork.toml", "start = 'Bed'\ngoal = 'boss'");
    assert_eq!(chosen.rows(), "..SG");
    assert_eq!(Map::named("a.toml", chosen.level().to_toml()).rows(), "..SG");
    map.with("a.footwork.toml", "\ngoal = 'moon'")
        .assert_refused("line 2: no marker is named `moon`");
}

#[test]
fn a_view_from_the_side_and_oblong_tiles_get_a_note() {
    let map = Map::new(2, 1, &[&layer("Walls", "1."), &layer("Ladders", ".1")]);
    map.assert_noted("gravity and jumps are not modelled");
    let plain = map.but("Ladders", "Rugs");
    assert_eq!(plain.level().notes().len(), 2);
    plain.but(r#"tileheight="16""#, r#"tileheight="12""#).assert_noted("16 × 12 pixels");
}
