//! Paints the search over the board, with its titles, rulers and the sum of the tile pointed at.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Stroke, StrokeKind, pos2, vec2};

use super::{Mode, SearchView, letter, pen::ScreenPen};
use crate::app::input::{Actions, Pointer, SELECT};
use crate::app::render::{View, palette};
use crate::app::ui::{Gui, widgets};
use crate::explain::{Detail, Moment, draw::Drawing};
use crate::grid::Tile;

/// The least pixels per tile at which columns and rows are numbered.
const RULER_ZOOM: f32 = 30.0;
const RULER: f32 = 20.0;
/// How long the cursor rests on a tile before its sum shows.
const HOVER_SECONDS: f64 = 0.35;
/// For a tile that a lesson points at.
const SPOTLIGHT: Color32 = Color32::from_rgb(0xff, 0x2e, 0x9a);

pub(crate) fn paint(gui: Gui, view: Res<View>, search: Res<SearchView>) {
    let painter = gui.painter().with_clip_rect(view.free());
    let on_screen =
        |area: Rect| egui::Rect { min: view.to_screen(area.min), max: view.to_screen(area.max) };
    if search.spread.sides() > 1 {
        let [first, second] = [0, 1].map(|side| search.spread.area(side));
        let gap = on_screen(Rect::from_corners(first.max, second.min));
        painter.rect_filled(gap, 0, palette::NIGHT);
    }
    for (side, moment) in search.sides().filter(|_| !search.has_units()) {
        let (area, grid) = (search.spread.area(side), search.study.grid());
        let seen = view.to_points(view.free());
        let sight = [seen.min, seen.max].map(|point| grid.clamp(Tile::under(point - area.min)));
        let mut pen = ScreenPen::at(&painter, view.to_screen(area.min), view.zoom());
        let drawing = Drawing { sight, ..search.drawing(moment) };
        drawing.draw(&mut pen);
        if search.study.shows_smoothed && moment.is_last() {
            drawing.smoothed(&mut pen);
        }
        if !matches!(search.mode, Mode::LastSearch) && !seen.intersect(area).is_empty() {
            let is_ruled = view.zoom() >= RULER_ZOOM && search.spread.sides() == 1;
            let top = if is_ruled { rulers(&painter, &view, sight) } else { on_screen(area).top() };
            let shown = on_screen(area).intersect(view.free());
            title(&painter, pos2(shown.center().x, top), &title_of(&search, side, moment));
        }
    }
    for tile in spotlit(&search) {
        let place = on_screen(Rect::from_center_size(tile.centre(), Vec2::ONE));
        painter.rect_stroke(place, 6, Stroke::new(3.5, SPOTLIGHT), StrokeKind::Middle);
    }
}

/// The tiles that a lesson speaks of, or has got to.
fn spotlit(search: &SearchView) -> Vec<Tile> {
    let Some(attempt) = search.attempt() else { return Vec::new() };
    let tiles = |text| attempt.tell(text, &search.study).tiles();
    match attempt.is_done() {
        true => tiles(&attempt.page.then),
        false => {
            let named = tiles(&attempt.page.text).into_iter().chain(tiles(&attempt.page.todo));
            named
                .filter(|_| attempt.clicked.is_empty())
                .chain(attempt.traced_to(&search.study))
                .collect()
        }
    }
}

fn title_of(search: &SearchView, side: usize, moment: Moment) -> String {
    let trial = moment.trial;
    let name = match search.spread.sides() {
        1 if search.attempt().is_some_and(|it| it.page.tools.is_empty()) => String::new(),
        1 => format!("{}: ", trial.method()),
        _ => format!("{}.  {}: ", letter(side), trial.method()),
    };
    match trial.path() {
        Some(path) if search.detail() == Detail::Path => format!("cost {}", path.cost),
        None if search.detail() == Detail::Path => "no path".into(),
        _ if moment.is_last() || !trial.is_finished() => name + &trial.outcome(),
        _ => format!("{name}{} examined so far", moment.step),
    }
}

/// A line of text above `below`, or as near as it can be while in sight.
fn title(painter: &Painter, below: egui::Pos2, text: &str) {
    let galley = painter.layout_no_wrap(text.into(), FontId::proportional(16.0), palette::TEXT);
    let size = galley.size() + vec2(20.0, 6.0);
    let room = painter.clip_rect();
    let is_hidden = below.y - size.y - 3.0 < room.top();
    let top = if is_hidden { room.top() + RULER + 4.0 } else { below.y - size.y - 3.0 };
    let place = Align2::CENTER_TOP.anchor_size(pos2(below.x, top), size);
    painter.rect_filled(place, 6, palette::NIGHT.gamma_multiply(0.9));
    painter.galley(place.min + vec2(10.0, 3.0), galley, palette::TEXT);
}

/// Numbers the columns and rows in sight, so that a tile's name can be found. Gives their top.
fn rulers(painter: &Painter, view: &View, [first, last]: [Tile; 2]) -> f32 {
    let width = RULER.max(6.0 + 7.5 * last.y.to_string().len() as f32);
    let corner = (view.to_screen(Vec2::ZERO) - vec2(width, RULER)).max(view.free().min);
    let end = view.to_screen(last.centre() + 0.5);
    let strips = [pos2(end.x, corner.y + RULER), pos2(corner.x + width, end.y)];
    let number = |place, number: i32| {
        widgets::write(painter, place, 13.0, palette::FAINT_TEXT, number);
    };
    for far_corner in strips {
        painter.rect_filled(egui::Rect::from_min_max(corner, far_corner), 0, palette::NIGHT);
    }
    for x in first.x..=last.x {
        number(pos2(view.to_screen(Tile::new(x, 0).centre()).x, corner.y + RULER / 2.0), x);
    }
    for y in first.y..=last.y {
        number(pos2(corner.x + width / 2.0, view.to_screen(Tile::new(0, y).centre()).y), y);
    }
    painter.rect_filled(egui::Rect::from_min_size(corner, vec2(width, RULER)), 0, palette::NIGHT);
    corner.y
}

pub(crate) fn hover(
    gui: Gui,
    (pointer, actions, time): (Res<Pointer>, Actions, Res<Time<Real>>),
    (view, search): (Res<View>, Res<SearchView>),
    mut resting: Local<(Option<Tile>, f64)>,
) -> Option<()> {
    if resting.0 != pointer.tile() || actions.pressed(SELECT) {
        *resting = (pointer.tile(), time.elapsed_secs_f64());
    }
    // In a quiz, it would cover the tiles to choose from.
    let has_sums = search.detail() > Detail::Lists && !search.has_units() && !search.is_quiz();
    let point = pointer
        .point()
        .filter(|_| has_sums && time.elapsed_secs_f64() - resting.1 > HOVER_SECONDS)?;
    let (side, inside) = search.spread.locate(point)?;
    let (tile, moment) = (Tile::under(inside), search.study.moments().nth(side)?);
    let state = if moment.node(tile)?.closed { "closed" } else { "open" };
    let terrain = widgets::terrain_name(search.study.grid().terrain(tile));
    let is_low = view.to_screen(point).y > view.free().bottom() - 170.0;
    let (pivot, away) =
        if is_low { (Align2::CENTER_BOTTOM, -1.0) } else { (Align2::CENTER_TOP, 1.0) };
    let place =
        view.to_screen(Tile::under(point).centre()) + vec2(0.0, away * (view.zoom() / 2.0 + 14.0));
    widgets::popup(gui.context(), "sum", (pivot, place), palette::EDGE, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.colored_label(palette::GOLD, format!("{tile} is {state} ({terrain})"));
        moment.sum(tile).into_iter().flatten().for_each(|line| _ = ui.label(line));
    });
    Some(())
}
