//! LDtk's ways of marking walls and places.

use footwork::grid::Tile;
use serde_json::{Value, json};

use super::Map;

/// A project with one level of 4 × 2 cells, whose one layer has these keys.
fn project(keys: Value) -> Value {
    let mut layer = json!({"__identifier": "Things", "__cWid": 4, "__cHei": 2, "__gridSize": 8,
        "layerDefUid": 1, "__tilesetDefUid": 2});
    layer.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    let values = json!([{"value": 1, "identifier": "oak", "groupUid": 7}, {"value": 2, "identifier": "sand"}]);
    let tileset = |uid, side| {
        json!({"uid": uid, "tileGridSize": side,
        "enumTags": [{"enumValueId": "Solid", "tileIds": [1]}],
        "customData": [{"tileId": 3, "data": "{\"cost\": 4}"}]})
    };
    json!({
        "defaultGridSize": 8,
        "defs": {
            "layers": [{"uid": 1, "intGridValues": values, "intGridValuesGroups": [{"uid": 7, "identifier": "Obstacles"}]}],
            "tilesets": [tileset(2, 8), tileset(3, 16)],
        },
        "levels": [{"identifier": "A", "pxWid": 32, "pxHei": 16, "layerInstances": [layer]}],
    })
}

fn map(keys: Value) -> Map {
    Map::named("a.ldtk", project(keys))
}

fn tile(id: u32, x: u32) -> Value {
    json!({"t": id, "px": [x * 8, 0], "src": [0, 0]})
}

#[test]
fn every_tile_of_a_stack_counts_with_its_tags_and_its_data() {
    let tiles = [tile(1, 0), tile(2, 0), tile(2, 1), tile(1, 1), tile(2, 2), tile(3, 3)];
    assert_eq!(map(json!({"gridTiles": tiles})).rows(), "##.%/....");
}

#[test]
fn a_tile_larger_than_the_grid_covers_several_cells() {
    assert_eq!(map(json!({"__tilesetDefUid": 3, "gridTiles": [tile(1, 1)]})).rows(), ".##./.##.");
}

#[test]
fn an_int_grids_own_tiles_count_by_their_tags_and_not_by_its_name() {
    let keys = json!({"__identifier": "Collisions", "intGridCsv": [2, 0, 0, 0, 0, 0, 0, 0],
        "autoLayerTiles": [tile(2, 1), tile(1, 2)]});
    assert_eq!(map(keys).rows(), "#.#./....");
}

#[test]
fn a_value_blocks_by_its_group_in_a_project_of_either_extension() {
    let project = project(json!({"intGridCsv": [1, 2, 0, 0, 0, 0, 0, 1]}));
    for name in ["a.ldtk", "a.json"] {
        assert_eq!(Map::named(name, &project).rows(), "#.../...#");
    }
}

#[test]
fn entities_have_tags_pivots_and_points() {
    let entities = json!([
        {"__identifier": "Barrel", "__tags": ["solid"], "px": [8, 0], "width": 8, "height": 8},
        {"__identifier": "Hero", "__pivot": [0.5, 1], "px": [4, 16], "width": 8, "height": 24},
        {"__identifier": "Portal", "px": [16, 0], "width": 8, "height": 8,
         "fieldInstances": [{"__identifier": "destination", "__value": {"cx": 3, "cy": 1}}]},
    ]);
    let map = map(json!({"entityInstances": entities}));
    assert_eq!(map.rows(), ".#../S...");
    assert_eq!(map.level().grid.links()[0].to, Tile::new(3, 1));
}

#[test]
fn the_levels_of_a_project_share_one_list_of_its_files() {
    let (folder, mut project) =
        (crate::command::Scratch::new(), project(json!({"intGridCsv": ([1; 8])})));
    folder.write("a.ldtkl", project["levels"][0].to_string());
    let external =
        json!({"identifier": "A", "pxWid": 32, "pxHei": 16, "externalRelPath": "a.ldtkl"});
    project["levels"] = json!([external, external]);
    let file = folder.write("a.ldtk", project.to_string()).path("a.ldtk");
    let levels = footwork::level::Level::open_all(file, &Default::default()).unwrap();
    assert!(std::ptr::eq(levels[0].files(), levels[1].files()));
}
