//! What could not be read, or was not understood, never passes.

use footwork::grid::Tile;

use super::{Map, layer, object, objects, on_tile, set, tileset};
use crate::command::Scratch;

const ABSENT: &str = r#"<tileset firstgid="5" source="gone.tsx"/>"#;

fn with_things(things: &[&str]) -> Map {
    Map::new(4, 1, &[&objects("Things", things)]).walls("none")
}

#[test]
fn an_absent_template_is_refused() {
    with_things(&[r#"<object template="gone.tx" x="0" y="0"/>"#]).assert_refused("gone.tx");
}

#[test]
fn an_absent_tileset_is_refused_if_walls_come_from_tiles() {
    let known = tileset(16, &[&set("collides=true")]);
    Map::new(2, 1, &[&known, ABSENT, &layer("Ground", "15")]).assert_refused("gone.tsx");
    assert_eq!(Map::new(2, 1, &[&known, ABSENT, &layer("Ground", "12")]).rows(), "#.");
}

#[test]
fn an_absent_tileset_fails_a_check_unless_nothing_in_it_can_matter() {
    let folder = Scratch::new();
    let layers = layer("Ground", "55") + &layer("Collision", "5.");
    folder.write("a.tmx", Map::new(2, 1, &[ABSENT, &layers]).text());
    let run = folder.run("check a.tmx");
    assert!(run.code == 1 && run.stdout.contains("error[unread]"), "{}", run.stdout);
    assert_eq!(folder.run("check a.tmx --walls Collision").code, 0);

    let nameless = objects("Things", &[&on_tile(r#"gid="6""#, [1, 1], "")]);
    folder.write("a.tmx", Map::new(2, 1, &[ABSENT, &layers, &nameless]).text());
    assert_eq!(folder.run("check a.tmx --walls Collision").code, 1);
}

#[test]
fn a_value_that_is_not_understood_is_refused() {
    for value in ["2.5", "256", "-1", "slow"] {
        with_things(&[&on_tile("", [0, 0], &set(&format!("cost={value}")))]).assert_refused(value);
    }
    let pad = on_tile(r#"name="pad""#, [3, 0], "");
    let portal = on_tile(r#"name="portal""#, [0, 0], &set("to=pad cost=250.5"));
    with_things(&[&portal, &pad]).assert_refused("250.5");

    let slope = Map::new(2, 1, &[&tileset(16, &[&set("collision=Slope")]), &layer("Ground", "1.")]);
    slope.assert_refused("--walls collision=Slope");
    assert_eq!(slope.walls("collision=Slope").rows(), "#.");
}

#[test]
fn a_start_or_a_goal_off_the_map_is_refused_unless_it_touches_the_edge() {
    for name in ["start", "exit"] {
        let thing = object(&format!(r#"name="{name}""#), [65, 0, 16, 16], "");
        with_things(&[&thing]).assert_refused("lies off the map");
    }
    assert_eq!(with_things(&[&on_tile(r#"name="exit""#, [4, 0], "")]).rows(), "...G");
    with_things(&[&on_tile(r#"name="cloud""#, [9, 0], "")]).assert_noted("left out: 1");
}

#[test]
fn text_names_an_object_and_only_a_reference_gives_its_id() {
    let map = with_things(&[
        &on_tile(r#"id="1" name="portal""#, [0, 0], &set("to=2")),
        &on_tile(r#"id="2" name="lamp""#, [1, 0], ""),
        &on_tile(r#"id="3" name="2""#, [2, 0], ""),
    ]);
    let target = |map: &Map| map.level().grid.links()[0].to;
    assert_eq!(target(&map), Tile::new(2, 0));
    assert_eq!(target(&map.clone().but("value=", r#"type="object" value="#)), Tile::new(1, 0));
    map.but("lamp", "2").assert_refused("a name of several objects");
}

#[test]
fn messages_name_no_types_of_the_program() {
    for json in [r#"{"layers": [7]}"#, r#"{"tilesets": {}}"#, "[]", r#"{"properties": [7]}"#] {
        let error = Map::named("a.tmj", json).read().unwrap_err().to_string();
        assert!(
            !["struct", "Layer", "Property", "u32"].iter().any(|it| error.contains(it)),
            "{error}"
        );
    }
}
