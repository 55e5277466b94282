//! Keeps the heat map up to date, a part of it in each frame.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::SearchView;
use crate::app::render::{Overlay, View, palette};
use crate::explain::{Moment, draw};
use crate::grid::Cost;

/// The steps whose tiles are painted again in one frame, for each side.
const STEPS_PER_FRAME: usize = 60_000;

/// What the overlay of one side shows.
#[derive(Component)]
pub(crate) struct Heat {
    area: Rect,
    edition: u64,
    step: usize,
    hottest: Cost,
    /// The steps whose tiles may have the wrong colour.
    stale: Range<usize>,
}

impl Heat {
    /// For an overlay that is still clear.
    fn new(area: Rect, edition: u64, moment: Moment) -> Self {
        let Moment { step, .. } = moment;
        Self { area, edition, step, hottest: moment.hottest(), stale: 0..step + 1 }
    }

    fn catch_up(&mut self, moment: Moment) {
        let (low, high) = (self.step.min(moment.step), self.step.max(moment.step));
        let changed =
            if self.hottest == moment.hottest() { low + 1..high + 1 } else { 0..high + 1 };
        if self.stale.is_empty() {
            self.stale = changed;
        } else if !changed.is_empty() {
            self.stale = self.stale.start.min(changed.start)..self.stale.end.max(changed.end);
        }
        (self.step, self.hottest) = (moment.step, moment.hottest());
    }

    fn repaint(&mut self, overlay: &mut Overlay, moment: Moment) {
        let end = self.stale.end.min(self.stale.start + STEPS_PER_FRAME);
        for tile in moment.touched_by(self.stale.start..end) {
            let colour = moment.node(tile).map(|node| palette::on_screen(draw::heat(moment, node)));
            overlay.set(tile, colour.unwrap_or(Color32::TRANSPARENT));
        }
        self.stale.start = end;
    }
}

pub(crate) fn paint(
    mut commands: Commands,
    search: Option<Res<SearchView>>,
    view: Res<View>,
    mut maps: Query<(Entity, &mut Heat, &mut Overlay)>,
) {
    let Some(search) = search else {
        return maps.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
    };
    let shows_heat = |moment| !search.has_units() && search.drawing(moment).shows_heat(view.zoom());
    let (edition, sides) = (search.study.edition(), search.sides());
    let hot_sides = sides.filter(|&(_, moment)| shows_heat(moment));
    let mut wanted: Vec<_> = hot_sides.map(|(side, it)| (search.spread.area(side), it)).collect();
    for (entity, mut heat, mut overlay) in &mut maps {
        let Some((area, moment)) = wanted.extract_if(.., |it| it.0 == heat.area).next() else {
            commands.entity(entity).despawn();
            continue;
        };
        if heat.edition != edition {
            overlay.clear();
            *heat = Heat::new(area, edition, moment);
        }
        heat.catch_up(moment);
        if !heat.stale.is_empty() {
            heat.repaint(&mut overlay, moment);
        }
    }
    for (area, moment) in wanted {
        let mut heat = Heat::new(area, edition, moment);
        let mut overlay = Overlay::new(search.study.grid(), |_| Color32::TRANSPARENT);
        overlay.corner = area.min;
        heat.repaint(&mut overlay, moment);
        commands.spawn((heat, overlay));
    }
}
