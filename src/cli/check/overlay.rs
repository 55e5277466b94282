//! A level's map for the page: its picture, with the findings drawn over it in SVG.

use std::collections::HashMap;

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{Checked, Results, page::escape};
use crate::{
    analysis::{Changes, Finding},
    grid::{Link, Tile},
    level::{Level, Marker},
    picture::{Canvas, Colour},
};

/// The longer side of the picture, in pixels, on a page with one map.
const SIDE: f32 = 1100.0;
/// With more markers than this, names would hide the map.
const MAX_LABELS: usize = 40;

/// The maps of one page share its pixels, so that a page of many takes no longer to draw.
pub(super) fn map(results: &Results, index: usize, findings: &[Finding]) -> String {
    let checked @ Checked { width, height, level: Some(level), .. } = &results.levels[index] else {
        return String::new();
    };
    let pin_radius = (*width.max(height) as f32 / 80.0).max(0.3);
    let side = (SIDE / (results.levels.len() as f32).sqrt()) as u32;
    let mut parts = vec![format!(r#"<g id="ground{index}">{}</g>"#, picture(level, side, false))];
    parts.extend(level.source.art.is_some().then(|| picture(level, side, true)));
    parts.extend(
        checked.seals.as_ref().map(|it| format!(r#"<path class="seal" d="{}"/>"#, squares(it))),
    );
    parts.extend(
        walks(results, index)
            .map(|it| format!(r#"<polyline class="walk" points="{}"/>"#, line(it))),
    );
    parts.push(features(results, checked, level, pin_radius));
    if let Some(run) = &checked.crowd {
        let square = |&(tile, heat): &(Tile, f32)| {
            let colour = Colour::heat(heat);
            let opacity = f32::from(colour.0[3]) / 255.0;
            format!(r#"<path d="{}" fill="{colour}" opacity="{opacity:.2}"/>"#, squares(&[tile]))
        };
        let squares: String = run.hot_tiles.iter().map(square).collect();
        parts.push(format!(r#"<g class="heat">{squares}</g>"#));
    }
    parts.extend(checked.changes.as_ref().map(changes));
    // The gravest are drawn last, on top, and no area hides a pin.
    let findings = findings.iter().enumerate().rev();
    parts.extend(findings.clone().map(area));
    parts.extend(findings.map(|finding| pin(finding, pin_radius)));
    format!(r#"<svg viewBox="0 0 {width} {height}" role="img">{}</svg>"#, parts.join("\n"))
}

/// The stretches of its world's routes that lie on a level.
pub(super) fn walks<'a>(results: &'a Results, index: usize) -> impl Iterator<Item = &'a [Tile]> {
    let routes =
        results.levels.iter().filter_map(|it| Some((it.first, it.report.solution.as_ref()?)));
    let walks =
        routes.flat_map(|(first, route)| route.walks.iter().map(move |it| (first + it.0, &it.1)));
    walks.filter(move |walk| walk.0 == index).map(|walk| walk.1.as_slice())
}

/// Links and markers as shapes, which stay sharp over a coarse picture. A warp can be clicked.
fn features(results: &Results, checked: &Checked, level: &Level, radius: f32) -> String {
    let links = level.grid.links().iter().map(|Link { from, to, .. }| {
        format!(r#"<path class="link" d="M{}.5 {}.5L{}.5 {}.5"/>"#, from.x, from.y, to.x, to.y)
    });
    let teams = level.teams();
    let colour = |marker: &Marker| match marker.on_touch || marker.warp.is_some() {
        true => Colour::VIOLET,
        false => Colour::of_marker(marker, &teams),
    };
    let exits = checked.part.iter().flat_map(|part| &part.exits);
    let exits: HashMap<_, _> =
        exits.map(|&(tile, level, _)| (tile, checked.first + level)).collect();
    let markers = level.markers.iter().map(|marker| {
        let leads_to = exits.get(&marker.at).filter(|_| marker.warp.is_some());
        let name = leads_to.map_or(marker.to_string(), |&it| format!("→ {}", results.levels[it].name));
        let (at, name) = (marker.at.centre(), escape(&name));
        let is_named = level.markers.len() <= MAX_LABELS;
        let label = if is_named { format!(r#"<text y="18">{name}</text>"#) } else { String::new() };
        let shape = if marker.needs.is_empty() { r#"circle r="6""# } else { r#"path d="M-6-6h12v12h-12z""# };
        let drawn = format!(
            r#"<g class="marker" transform="translate({} {}) scale({})"><title>{name}</title><{shape} fill="{}"/>{label}</g>"#,
            at.x, at.y, radius / 10.0, colour(marker)
        );
        leads_to.map_or(drawn.clone(), |level| format!(r##"<a href="#level{level}">{drawn}</a>"##))
    });
    let zones = level.markers.iter().filter(|it| it.area.is_some() || it.on_touch).map(|marker| {
        let ((min, max), colour) = (marker.extent().corners(marker.at), colour(marker));
        format!(
            r#"<path class="zone" stroke="{colour}" d="M{} {}H{}V{}H{}z"/>"#,
            min.x, min.y, max.x, max.y, min.x
        )
    });
    zones.chain(links).chain(markers).collect()
}

fn picture(level: &Level, side: u32, with_art: bool) -> String {
    let mut bare = level.clone();
    bare.markers.clear();
    bare.grid.retain_links(|_| false);
    let canvas = Canvas::of_level(&bare, Canvas::scale_to_fit(&level.grid, side), with_art);
    let (class, png) = (if with_art { "art" } else { "" }, BASE64_STANDARD.encode(canvas.png()));
    let (width, height) = (level.grid.width(), level.grid.height());
    format!(
        r#"<image class="{class}" width="{width}" height="{height}" href="data:image/png;base64,{png}"/>"#
    )
}

fn area((index, finding): (usize, &Finding)) -> String {
    let Finding { severity, kind, .. } = finding;
    let (area, fix) = (squares(&finding.tiles), squares(&finding.fix_tiles));
    format!(
        r#"<g class="area {severity} {kind}" data-key="f{index}"><path d="{area}"/><path class="fix" d="{fix}"/></g>"#
    )
}

/// A numbered drop whose tip is on the finding's tile.
fn pin((index, finding): (usize, &Finding), radius: f32) -> String {
    let Finding { severity, kind, .. } = finding;
    let (at, number) = (finding.at.centre(), index + 1);
    // Near the top edge it hangs down instead.
    let up = if at.y < 3.0 * radius { -1.0 } else { 1.0 };
    format!(
        r#"<g class="pin {severity} {kind}" data-key="f{index}" transform="translate({} {}) scale({})"><path d="M0 0L-8-12A10 10 0 1 1 8-12Z" transform="scale(1 {up})"/><text y="{}">{number}</text></g>"#,
        at.x,
        at.y,
        radius / 10.0,
        -18.0 * up
    )
}

fn changes(changes: &Changes) -> String {
    let routes = changes.routes.iter().enumerate().map(|(index, route)| {
        let [before, after] = route.paths.each_ref().map(|path| line(path));
        format!(
            r#"<g class="route" data-key="r{index}"><polyline class="before" points="{before}"/><polyline points="{after}"/></g>"#
        )
    });
    format!(r#"<path class="edit" d="{}"/>{}"#, squares(&changes.tiles), routes.collect::<String>())
}

fn line(tiles: &[Tile]) -> String {
    tiles.iter().map(|tile| format!("{}.5,{}.5 ", tile.x, tile.y)).collect()
}

/// A path that covers `tiles`, a rectangle for each run along a row.
fn squares(tiles: &[Tile]) -> String {
    let mut tiles = tiles.to_vec();
    tiles.sort_unstable_by_key(|tile| (tile.y, tile.x));
    let runs = tiles.chunk_by(|left, right| left.offset(1, 0) == *right);
    runs.map(|run| format!("M{}h{1}v1h-{1}z", run[0], run.len())).collect()
}
