//! Where a Tiled property can come from, and which wins.

use serde_json::json;

use super::{Map, layer, objects, on_tile, set, tileset};
use crate::command::Scratch;

fn project() -> String {
    let solid = json!({"name": "solid", "type": "bool", "value": true});
    json!({"propertyTypes": [
        {"name": "Rock", "type": "class", "members": [solid]},
        {"name": "Body", "type": "class", "members": [solid, {"name": "mass", "value": 1}]},
        {"name": "Collision", "type": "enum", "values": ["None", "Solid", "Walkable"]},
    ]})
    .to_string()
}

#[test]
fn an_object_overrides_its_template_and_that_its_tile_and_that_its_class() {
    let soft = format!("<template><object>{}</object></template>", set("solid=false"));
    let things = [
        on_tile(r#"type="Rock""#, [0, 0], ""),
        on_tile(r#"type="Rock" gid="1""#, [1, 1], ""),
        on_tile(r#"gid="2""#, [2, 1], ""),
        on_tile(r#"gid="2" template="soft.tx""#, [3, 1], ""),
        on_tile(r#"gid="2" template="soft.tx""#, [4, 1], &set("solid=true")),
    ];
    let tiles = tileset(16, &[&set("solid=false"), &set("solid=true")]);
    let map = Map::new(5, 1, &[&tiles, &objects("Things", &[&things.concat()])]);
    assert_eq!(map.with("soft.tx", soft).with("game.tiled-project", project()).rows(), "#.#.#");
}

#[test]
fn a_project_is_found_in_a_folder_above_the_map() {
    let folder = Scratch::new();
    std::fs::create_dir_all(folder.path("maps/caves")).unwrap();
    let map = Map::new(2, 1, &[&objects("Things", &[&on_tile(r#"class="Rock""#, [1, 0], "")])]);
    folder.write("maps/caves/a.tmx", map.text()).write("game.tiled-project", project());
    assert_eq!(folder.run("convert maps/caves/a.tmx a.txt").code, 0);
    assert_eq!(folder.read("a.txt"), ".#\n");
}

#[test]
fn a_member_of_a_class_counts_and_keeps_its_default_until_it_is_set() {
    let body = |members: &str| {
        let property = r#"<property name="physics" type="class" propertytype="Body">"#;
        format!("<properties>{property}{}</property></properties>", set(members))
    };
    let tiles = tileset(16, &[&body("mass=2"), &body("solid=false")]);
    let heavier = objects("Things", &[&on_tile(r#"gid="2""#, [2, 1], &body("mass=9"))]);
    let map = Map::new(3, 1, &[&tiles, &layer("Ground", "12."), &heavier]);
    assert_eq!(map.with("game.tiled-project", project()).rows(), "#..");
}

#[test]
fn an_enum_counts_by_its_name_even_when_it_is_stored_as_a_number() {
    let named =
        tileset(16, &[&set("collision=None"), &set("collision=Solid"), &set("collision=Walkable")]);
    assert_eq!(Map::new(3, 1, &[&named, &layer("Ground", "123")]).rows(), ".#.");
    let numbered = Map::new(3, 1, &[&named, &layer("Ground", "123")])
        .but("None", "0")
        .but("Solid", "1")
        .but("Walkable", "2")
        .but("value=", r#"type="int" propertytype="Collision" value="#);
    numbered.assert_refused("could mean wall or floor");
    assert_eq!(numbered.with("game.tiled-project", project()).rows(), ".#.");
}

#[test]
fn an_unset_value_says_nothing() {
    let tiles =
        tileset(16, &[&set("collides= cost= tint="), &set("cost=0"), &set("collides=true")]);
    assert_eq!(Map::new(3, 1, &[&tiles, &layer("Ground", "123")]).rows(), "..#");
}

#[test]
fn a_tile_object_has_the_cost_of_its_tile() {
    let puddle = objects("Things", &[&on_tile(r#"gid="1""#, [1, 1], "")]);
    assert_eq!(
        Map::new(2, 1, &[&tileset(16, &[&set("cost=2")]), &puddle]).walls("none").rows(),
        ".,"
    );
}

#[test]
fn a_template_and_its_tileset_may_be_in_either_format() {
    let tiles = json!({"tilewidth": 16, "tileheight": 16, "tiles": [{"id": 3, "type": "wall"}]});
    let in_xml =
        r#"<template><tileset firstgid="1" source="../t.tsj"/><object gid="4"/></template>"#;
    let in_json = json!({"tileset": {"firstgid": 5, "source": "../t.tsj"}, "object": {"gid": 8}});
    let xml =
        Map::new(2, 1, &[&objects("Things", &[r#"<object template="in/a.t" x="16" y="16"/>"#])]);
    let json = json!({"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 30, "source": "t.tsj"}],
        "layers": [{"objects": [{"template": "in/a.t", "x": 16, "y": 16}]}]});
    for map in [xml, Map::named("a.tmj", json)] {
        for template in [in_xml.to_owned(), in_json.to_string()] {
            let map = map.clone().with("t.tsj", tiles.to_string()).with("in/a.t", template);
            assert_eq!(map.rows(), ".#");
        }
    }
}

#[test]
fn both_spellings_of_a_class_override_a_template() {
    let template = r#"<template><object type="flower" width="16" height="16"/></template>"#;
    for key in ["type", "class"] {
        let thing = format!(r#"<object template="a.tx" {key}="obstacle" x="0" y="0"/>"#);
        assert_eq!(
            Map::new(2, 1, &[&objects("Things", &[&thing])]).with("a.tx", template).rows(),
            "#."
        );
    }
}
