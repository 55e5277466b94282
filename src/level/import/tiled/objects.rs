//! What a Tiled object is, and where.

use glam::{Affine2, Vec2};

use super::{
    model::{self, Point},
    project::Project,
    tileset::Tileset,
};
use crate::level::{
    details::Tags,
    import::{
        drawing::{Kind, Look, Object},
        outline::Outline,
    },
};

/// Tiled 1.9 wrote `class` where all other versions write `type`.
pub(super) fn class<'a>(first: &'a str, second: &'a str) -> &'a str {
    if first.is_empty() { second } else { first }
}

/// An object has the class and the properties of its tile, unless it says otherwise.
pub(super) fn tags(object: &model::Object, tile: Option<&model::Tile>, project: &Project) -> Tags {
    let inherited = tile.map_or("", |tile| class(&tile.class, &tile.r#type));
    let class = class(class(&object.class, &object.r#type), inherited);
    let levels: Vec<_> =
        tile.map(|it| &it.properties).into_iter().chain([&object.properties]).collect();
    Tags {
        name: object.name.clone().unwrap_or_default(),
        class: class.to_owned(),
        properties: project.resolve(class, &levels),
    }
}

fn size(object: &model::Object) -> Vec2 {
    Vec2::new(object.width.unwrap_or(0.0), object.height.unwrap_or(0.0))
}

/// Takes the object's own coordinates to its layer's.
pub(super) fn placing(object: &model::Object) -> Affine2 {
    let angle = object.rotation.unwrap_or(0.0).to_radians();
    Affine2::from_angle_translation(angle, Vec2::new(object.x, object.y))
}

/// Its shape, in its own coordinates.
pub(super) fn outline(object: &model::Object) -> Outline {
    let size = if object.point { Vec2::ZERO } else { size(object) };
    let points = object.polygon.as_ref().or(object.polyline.as_ref());
    match points.filter(|points| !points.is_empty()) {
        Some(points) => Outline {
            corners: points.iter().map(|&Point { x, y }| Vec2::new(x, y)).collect(),
            is_closed: object.polygon.is_some(),
        },
        None if object.ellipse => Outline::rounded(size, size / 2.0),
        None if object.capsule => Outline::rounded(size, Vec2::splat(size.min_element() / 2.0)),
        None => Outline::rectangle(Vec2::ZERO, size),
    }
}

/// Takes the unit square to where the tile of a tile object is shown on its layer.
pub(super) fn image_placing(
    object: &model::Object,
    look: Look,
    tileset: Option<&Tileset>,
) -> Affine2 {
    let size = Vec2::select(size(object).cmpgt(Vec2::ZERO), size(object), look.size);
    let anchor = tileset.map_or(Vec2::Y, Tileset::anchor);
    let image = look.within(size, object.gid.unwrap_or(0));
    placing(object) * Affine2::from_translation(-anchor * size) * image
}

/// Gives an object the body, the feet and the collision shapes of a tile that `image` places.
pub(super) fn show(object: &mut Object, kind: &Kind, image: Affine2) {
    object.body = Outline::rectangle(Vec2::ZERO, Vec2::ONE).moved(image);
    object.shapes = kind.shapes.iter().map(|shape| shape.moved(image)).collect();
    let (min, max) = object.body.bounds();
    object.pivot = Some(Vec2::new(min.x.midpoint(max.x), max.y));
}
