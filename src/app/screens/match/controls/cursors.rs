//! The cursor shows what a click would do.

use bevy::{
    prelude::*,
    window::{CursorIcon, CustomCursor, CustomCursorImage, PrimaryWindow},
};

use super::{Aim, enemy_at};
use crate::app::input::Pointer;
use crate::app::render::art;
use crate::app::screen::{Phase, Screen};
use crate::app::screens::r#match::CurrentMatch;

const SHEET: &[u8] = include_bytes!("../../../../../assets/cursors.png");
/// The side of a cursor in the first row. Those in the second are twice as large.
const SIDE: u16 = 32;

pub(super) fn plugin(app: &mut App) {
    let sheet = app.world_mut().add_asset(art::with_mipmaps(art::decode(SHEET), 1));
    let reset = |mut commands: Commands, window: Single<Entity, With<PrimaryWindow>>| {
        commands.entity(*window).remove::<CursorIcon>();
    };
    app.insert_resource(Sheet(sheet))
        .add_systems(Update, choose.pipe(show).in_set(Phase::Draw).run_if(in_state(Screen::Match)))
        .add_systems(OnExit(Screen::Match), reset);
}

#[derive(Resource)]
struct Sheet(Handle<Image>);

/// `assets/generator/cursors.py` draws them in this order.
#[derive(Clone, Copy, PartialEq)]
enum Cursor {
    Walk,
    Attack,
    Aim,
}

fn choose(current: Res<CurrentMatch>, aim: Res<Aim>, pointer: Res<Pointer>) -> Option<Cursor> {
    pointer.target().filter(|_| current.is_played())?;
    let is_on_enemy = pointer.point().is_some_and(|point| enemy_at(&current, point).is_some());
    Some(match *aim {
        Aim::None if !is_on_enemy => Cursor::Walk,
        Aim::None | Aim::AttackMove => Cursor::Attack,
        _ => Cursor::Aim,
    })
}

fn show(
    In(cursor): In<Option<Cursor>>,
    mut commands: Commands,
    sheet: Res<Sheet>,
    window: Single<(Entity, &Window, Option<&CursorIcon>), With<PrimaryWindow>>,
) {
    let (entity, window, shown) = *window;
    let row = u16::from(window.scale_factor() >= 1.5 && !system_scales_cursors());
    let icon = cursor.map_or(CursorIcon::default(), |cursor| {
        let side = SIDE << row;
        let corner = UVec2::new((cursor as u16 * side).into(), (row * SIDE).into());
        let tip = if cursor == Cursor::Aim { side / 2 } else { side / 16 };
        CursorIcon::Custom(CustomCursor::Image(CustomCursorImage {
            handle: sheet.0.clone(),
            rect: Some(URect::from_corners(corner, corner + u32::from(side))),
            hotspot: (tip, tip),
            ..default()
        }))
    });
    if shown != Some(&icon) {
        commands.entity(entity).insert(icon);
    }
}

/// Windows and X11 show a cursor pixel for pixel.
fn system_scales_cursors() -> bool {
    cfg!(any(target_os = "macos", target_arch = "wasm32"))
        || std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty())
}
