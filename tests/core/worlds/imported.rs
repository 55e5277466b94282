//! Worlds as Tiled and LDtk save them.

use serde_json::{Value, json};

use super::{check, game};

/// One row of tiles, with a wall below. Each object is its attributes, its column and its properties.
pub(super) fn tiled(row: &str, objects: &[(&str, i32, &[(&str, &str)])]) -> String {
    let tiles: Vec<_> = row
        .chars()
        .chain(row.chars().map(|_| '#'))
        .map(|symbol| if symbol == '#' { "1" } else { "0" })
        .collect();
    let object = |&(attributes, x, properties): &(&str, i32, &[(&str, &str)])| {
        let property =
            |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
        let properties: String = properties.iter().map(property).collect();
        format!(
            r#"<object {attributes} x="{}" y="0" width="8" height="8"><properties>{properties}</properties></object>"#,
            8 * x
        )
    };
    format!(
        r#"<map width="{0}" height="2" tilewidth="8" tileheight="8"><layer name="Collision" width="{0}" height="2">
           <data encoding="csv">{1}</data></layer><objectgroup>{2}</objectgroup></map>"#,
        row.len(),
        tiles.join(","),
        objects.iter().map(object).collect::<String>()
    )
}

pub(super) const START: (&str, i32, &[(&str, &str)]) = (r#"name="start""#, 0, &[]);

#[test]
fn common_names_for_a_warp_work_unasked() {
    let b = tiled(
        "#...",
        &[
            (r#"name="goal""#, 3, &[]),
            (r#"name="porch""#, 1, &[]),
            (r#"class="particle_effect""#, 0, &[]),
        ],
    );
    for (title, properties) in [
        (r#"class="warp""#, &[("dest_map", "b"), ("dest_x", "1"), ("dest_y", "0")][..]),
        (r#"name="Door""#, &[("targetMap", "../maps/b.tmx"), ("targetX", "1.0"), ("targetY", "0")]),
        (r#"name="exit""#, &[("map", "B"), ("spawn", "porch")]),
    ] {
        let run = check(
            &game(&[("a.tmx", &tiled("...", &[START, (title, 2, properties)])), ("b.tmx", &b)]),
            "game",
        );
        run.assert_faults(&[]);
        assert_eq!(run.json()["levels"][0]["solution"]["seconds"], 1.0, "{title}");
    }
}

#[test]
fn the_maps_of_a_tiled_world_join_at_their_edges() {
    let listed =
        json!({ "maps": [{ "fileName": "m0-0.tmx" }, { "fileName": "m1-0.tmx", "x": 24 }] });
    let by_pattern = json!({ "patterns": [{ "regexp": r"m(\d+)-(\d+)\.tmx", "multiplierX": 24 }] });
    for world in [listed, by_pattern].map(|world| world.to_string()) {
        let with = |row: &str, name: &str| {
            let (west, east) = (tiled("...", &[START]), tiled(row, &[(r#"name="goal""#, 2, &[])]));
            check(&game(&[("w.world", &world), ("m0-0.tmx", &west), ("m1-0.tmx", &east)]), name)
        };
        assert_eq!(with("...", "game/w.world").json()["levels"][0]["solution"]["seconds"], 1.25);
        with("#..", "game").assert_faults(&["m1-0: error unreachable-map"]);
        with(".#.", "game/w.world").assert_faults(&["m1-0: error unreachable-marker at 2,0"]);
    }
    let world =
        json!({ "maps": [{ "fileName": "a.tmx" }, { "fileName": "gone.tmx" }] }).to_string();
    let folder = game(&[("w.world", &world), ("a.tmx", &tiled("..#", &[START]))]);
    check(&folder, "game/w.world").assert_faults(&["gone.tmx: error unread"]);
}

fn entity(name: &str, x: i32, fields: Value) -> Value {
    json!({ "__identifier": name, "iid": format!("{name}{x}"), "px": [8 * x, 0], "__pivot": [0, 0],
            "width": 8, "height": 8, "fieldInstances": fields })
}

/// Six tiles and a wall below them, beside the level `other`.
fn ldtk_level(name: &str, x: i32, other: &str, entities: &[Value]) -> Value {
    let layer = |name: &str, kind: &str| json!({ "__identifier": name, "__type": kind, "__cWid": 6, "__cHei": 2, "__gridSize": 8, "layerDefUid": 1 });
    let (mut walls, mut things) = (layer("Collisions", "IntGrid"), layer("Entities", "Entities"));
    walls["intGridCsv"] = json!([[0; 6], [1; 6]].concat());
    things["entityInstances"] = json!(entities);
    json!({ "identifier": name, "iid": name, "worldX": x, "worldY": 0, "pxWid": 48, "pxHei": 16,
            "__neighbours": [{ "levelIid": other, "dir": if x == 0 { "e" } else { "w" } }],
            "layerInstances": [things, walls] })
}

#[test]
fn an_ldtk_project_has_keys_by_their_values_and_switches_by_reference() {
    let field = |name: &str, kind: &str, value: Value| json!([{ "__identifier": name, "__type": kind, "__value": value }]);
    let with_item = |item: &str| {
        let west = [
            entity("Player", 0, json!([])),
            entity(
                "Button",
                1,
                field("targets", "Array<EntityRef>", json!([{ "entityIid": "Door1" }])),
            ),
            entity("Item", 2, field("type", "LocalEnum.Item", json!(item))),
        ];
        let east = [
            entity("Door", 1, field("lockedWith", "LocalEnum.Item", Value::Null)),
            entity("Door", 3, field("lockedWith", "LocalEnum.Item", json!("KeyA"))),
            entity("Goal", 5, json!([])),
        ];
        let levels = [ldtk_level("West", 0, "East", &west), ldtk_level("East", 48, "West", &east)];
        let project = json!({ "defs": { "layers": [], "tilesets": [] }, "levels": levels });
        check(&game(&[("a.ldtk", &project.to_string())]), "game/a.ldtk")
    };
    let sound = with_item("KeyA");
    sound.assert_faults(&[]);
    assert_eq!(
        sound.json()["levels"][0]["solution"]["steps"][0]["action"],
        "press `Button` at 1,0"
    );
    with_item("Wood").assert_faults(&[
        "East: error locked-out at 3,0: `Door` never opens: it needs `KeyA`, and nothing in play gives that",
        "East: error locked-out at 5,0",
    ]);
}
