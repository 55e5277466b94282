//! An image with a pixel for each tile, laid over the board.

use bevy::{
    image::{ImageFilterMode, ImageSamplerDescriptor},
    prelude::*,
    sprite::Anchor,
};
use bevy_egui::egui::Color32;

use crate::app::render::art::{self, Layer};
use crate::editing::shapes::tiles_between;
use crate::grid::{Grid, Tile};

/// Spawn one with `DespawnOnExit`. It is sent to the renderer in each frame that changes it.
#[derive(Component)]
#[require(Sprite, Anchor::TOP_LEFT)]
pub(crate) struct Overlay {
    size: IVec2,
    pixels: Vec<[u8; 4]>,
    pub layer: Layer,
    /// The point where its top-left corner lies.
    pub corner: Vec2,
    /// Whether colours blend from one tile into the next.
    pub smooth: bool,
}

impl Overlay {
    /// One with the size of `grid`, in [`Layer::Tint`].
    pub(crate) fn new(grid: &Grid, colour: impl FnMut(Tile) -> Color32) -> Self {
        Self::sized(IVec2::new(grid.width(), grid.height()), colour)
    }

    pub(crate) fn sized(size: IVec2, colour: impl FnMut(Tile) -> Color32) -> Self {
        let tiles = tiles_between(Tile::new(0, 0), Tile::new(size.x - 1, size.y - 1));
        let pixels = tiles.map(colour).map(|colour| colour.to_srgba_unmultiplied()).collect();
        Self { size, pixels, layer: Layer::Tint, corner: Vec2::ZERO, smooth: false }
    }

    pub(crate) fn in_layer(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    /// The tiles that are not clear.
    #[cfg(test)]
    pub(crate) fn coloured(&self) -> impl Iterator<Item = Tile> {
        let seen = (0..).zip(&self.pixels).filter(|(_, pixel)| pixel[3] > 0);
        seen.map(|(index, _)| Tile::new(index % self.size.x, index / self.size.x))
    }

    pub(crate) fn clear(&mut self) {
        self.pixels.fill([0; 4]);
    }

    /// Colours a tile. Off the map, it does nothing.
    pub(crate) fn set(&mut self, tile: Tile, colour: Color32) {
        if (0..self.size.x).contains(&tile.x) && (0..self.size.y).contains(&tile.y) {
            self.pixels[(tile.y * self.size.x + tile.x) as usize] = colour.to_srgba_unmultiplied();
        }
    }
}

pub(super) fn upload(
    mut overlays: Query<(&Overlay, &mut Sprite, &mut Transform), Changed<Overlay>>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    for (overlay, mut sprite, mut transform) in &mut overlays {
        let mag_filter =
            if overlay.smooth { ImageFilterMode::Linear } else { ImageFilterMode::Nearest };
        let sampler = ImageSamplerDescriptor { mag_filter, ..ImageSamplerDescriptor::linear() };
        let pixels = overlay.pixels.as_flattened().to_vec();
        if sprite.image == Handle::default() {
            sprite.image = images.reserve_handle();
        }
        images.insert(&sprite.image, art::texture(overlay.size.as_uvec2(), pixels, sampler))?;
        sprite.custom_size = Some(overlay.size.as_vec2());
        transform.translation = overlay.layer.place(overlay.corner);
    }
    Ok(())
}
