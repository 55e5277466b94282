//! Tells the designer what was guessed, and what could not be read.

use std::path::Path;

use glam::Vec2;

use super::{drawing::Drawing, names, walls::Choice};
use crate::level::{Level, Source};

/// Refuses a map whose walls are in an absent tileset. One that could only add to the walls or to
/// the markers opens, and does not pass a check.
pub(super) fn on_absent_tilesets(
    drawing: &Drawing,
    choice: &Choice,
    source: &mut Source,
) -> Result<(), String> {
    let mut tiles = drawing.layers.iter().flat_map(|it| &it.objects).filter_map(|it| it.tile);
    let matters = !choice.ignores_tilesets() || tiles.any(|number| drawing.kind(number).is_unknown);
    for error in &drawing.absent {
        if choice.needs_tilesets(drawing) {
            return Err(format!("its walls depend on a tileset that cannot be read: {error}"));
        }
        let note = format!("read without a tileset: {error}");
        if matters {
            source.unread.push(format!("a tileset that could hold walls or markers: {error}"));
        }
        source.notes.push(note);
    }
    Ok(())
}

/// Where the game's view of the map is not the square grid seen from above that is checked.
pub(super) fn on_view(drawing: &Drawing, tile: Vec2) -> Vec<String> {
    let of_layers = drawing.layers.iter().map(|layer| &layer.tags);
    let tags = of_layers.chain(drawing.kinds.values().map(|kind| &kind.tags));
    let of_objects = drawing.layers.iter().flat_map(|layer| &layer.objects).map(|it| &it.tags);
    let mut words = (drawing.site.tags.texts().flat_map(<[_; 2]>::from))
        .chain(tags.chain(of_objects).flat_map(|tags| tags.titles()));
    let side_view = words.find(|word| names::says_side_view(word)).map(|word| {
        format!("`{word:.40}` suggests a view from the side; gravity and jumps are not modelled")
    });
    let isometric = drawing.is_isometric.then(|| {
        "the isometric map is read as its square grid, with x running down to the right".to_owned()
    });
    let oblong = (tile.x != tile.y).then(|| {
        let (width, height) = tile.into();
        format!("tiles are {width} × {height} pixels, but times and widths take them for squares")
    });
    [side_view, isometric, oblong].into_iter().flatten().collect()
}

/// What was taken for the start and the goals of the map in `file`.
pub(in crate::level) fn on_ends(level: &Level, file: &Path) -> String {
    let start = match level.start_marker() {
        Some(start) => format!("the start is `{start}` at {}", start.at),
        None => "there is no start".into(),
    };
    let mut goals = level.markers.iter().filter(|marker| marker.is_goal());
    let goal = match (goals.next(), goals.count()) {
        (None, _) => "there is no goal".into(),
        (Some(goal), 0) => format!("the goal is `{goal}` at {}", goal.at),
        (Some(goal), more) => format!("the goals are `{goal}` at {} and {more} more", goal.at),
    };
    let sidecar = file.with_extension(Level::SIDECAR_EXTENSION);
    let sidecar = sidecar.file_name().unwrap_or_default().display();
    format!("{start}, and {goal}; `start` and `goal` in {sidecar} choose others")
}
