//! The pictures in `assets/arena.png`, as sprites in the world and as images on panels.

use bevy::{prelude::*, sprite::Anchor};
use bevy_egui::egui::{self, Color32, Context, Painter, Sense, TextureHandle, TextureOptions, Ui};

use crate::app::render::{Layer, art};
use crate::moba::{Ability, Class, Kind, Perk, Rank, Side};

const SHEET: &[u8] = include_bytes!("../../../../assets/arena.png");
const PIXELS_PER_TILE: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Props>();
}

/// `assets/generator/arena.py` draws them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prop {
    Tower(Side),
    Core(Side),
    Paving(Side),
    Rubble,
    Altar,

    Shrine,
    Heart,
    Shards(Side),
    Recall,
    Ping,
    Perk(Perk),
    Minion(Side, Rank),

    Icon(Ability),
    Portrait(Side, Class),
}

impl Prop {
    /// The picture that stands for a fighter.
    pub(super) fn of(side: Side, kind: Kind) -> Self {
        match kind {
            Kind::Hero(class) => Self::Portrait(side, class),
            Kind::Minion(rank) => Self::Minion(side, rank),
            Kind::Tower => Self::Tower(side),
            Kind::Core => Self::Core(side),
        }
    }

    /// Its pixels on the sheet.
    pub(super) fn cell(self) -> Rect {
        let (row, column) = match self {
            Self::Tower(side) => (0, side as u8),
            Self::Core(side) => (0, 2 + side as u8),
            Self::Paving(side) => (0, 4 + side as u8),
            Self::Rubble => (0, 6),
            Self::Altar => (0, 7),

            Self::Shrine => (1, 0),
            Self::Heart => (1, 1),
            Self::Shards(side) => (1, 2 + side as u8),
            Self::Recall => (1, 4),
            Self::Ping => (1, 5),
            Self::Perk(perk) => (1, 6 + perk as u8),
            Self::Minion(side, Rank::Guard | Rank::Champion) => (1, 9 + side as u8 * 3),
            Self::Minion(side, Rank::Archer) => (1, 10 + side as u8 * 3),
            Self::Minion(side, Rank::Giant) => (1, 11 + side as u8 * 3),

            Self::Icon(ability) => (2, ability as u8),
            Self::Portrait(side, class) => (2, 7 + side as u8 * 3 + class as u8),
        };
        let (top, side) = [(0.0, 256.0), (256.0, 128.0), (384.0, 128.0)][row];
        let corner = Vec2::new(f32::from(column) * side, top);
        Rect::from_corners(corner, corner + side)
    }

    /// How far below the middle of its cell it touches the ground, in tiles.
    fn foot(self) -> f32 {
        match self {
            Self::Tower(_) | Self::Rubble => 0.85,
            Self::Core(_) => 0.65,
            Self::Shards(_) => 0.25,
            Self::Heart => 0.5,
            _ => 0.0,
        }
    }
}

#[derive(Resource)]
pub(super) struct Props {
    image: Handle<Image>,
    /// The same for egui, once there is a context to load it into.
    texture: Option<TextureHandle>,
}

impl FromWorld for Props {
    fn from_world(world: &mut World) -> Self {
        let image =
            world.resource_mut::<Assets<Image>>().add(art::with_mipmaps(art::decode(SHEET), 4));
        Self { image, texture: None }
    }
}

impl Props {
    /// A sprite that stands on `point`, at `scale` times its usual size.
    pub(super) fn sprite(
        &self,
        prop: Prop,
        layer: Layer,
        point: Vec2,
        scale: f32,
    ) -> (Sprite, Anchor, Transform) {
        let size = prop.cell().size() / PIXELS_PER_TILE;
        (
            Sprite {
                image: self.image.clone(),
                rect: Some(prop.cell()),
                custom_size: Some(size),
                ..default()
            },
            Anchor(Vec2::new(0.0, -prop.foot() / size.y)),
            Transform::from_translation(layer.place(point))
                .with_scale(Vec2::splat(scale).extend(1.0)),
        )
    }

    pub(super) fn load_into(&mut self, context: &Context) {
        self.texture.get_or_insert_with(|| {
            context.load_texture("arena", art::for_panels(SHEET), TextureOptions::LINEAR)
        });
    }

    /// Puts a square picture into a panel's layout.
    pub(super) fn add(&self, ui: &mut Ui, prop: Prop, side: f32) {
        let (place, _) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::hover());
        self.paint(ui.painter(), prop, place, Color32::WHITE);
    }

    pub(super) fn paint(&self, painter: &Painter, prop: Prop, place: egui::Rect, tint: Color32) {
        let Some(texture) = &self.texture else { return };
        let share = |pixel: Vec2| (egui::vec2(pixel.x, pixel.y) / texture.size_vec2()).to_pos2();
        let cell = egui::Rect::from_min_max(share(prop.cell().min), share(prop.cell().max));
        painter.image(texture.id(), place, cell, tint);
    }
}
