//! The pictures in `assets/`, which the binary carries with it, and the order they are drawn in.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::{Color32, ColorImage};
use image::{DynamicImage, RgbaImage};

use super::palette::TeamColour;

/// What covers what, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Overview,
    Tiles,
    /// Colour over the tiles, and under what grows on them.
    Wash,
    Plants,
    /// An imported map's own art.
    Scenery,
    /// Tiles that differ from that art.
    Patches,
    /// Above the tiles and below all that stands on them.
    Tint,
    /// Pictures that lie flat on the ground.
    Decals,
    Sketch,
    /// Within this layer, what is further south is in front.
    Figures,
    Fog,
}

impl Layer {
    /// The translation of something at `point` in this layer.
    pub(crate) fn place(self, point: Vec2) -> Vec3 {
        let southness = if self == Self::Figures { point.y / 1000.0 } else { 0.0 };
        Vec3::new(point.x, -point.y, f32::from(self as u8) * 10.0 + southness)
    }
}

/// The sheets. `assets/generator` draws them, and says how each is laid out.
#[derive(Resource)]
pub(crate) struct Art {
    pub tiles: Handle<Image>,
    pub plants: Handle<ColorMaterial>,
    /// The figures' sheet once for each [`TeamColour`], one below the other.
    pub figures: Handle<Image>,
    pub marks: Handle<ColorMaterial>,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let mut add = |sheet, levels| world.add_asset::<Image>(with_mipmaps(sheet, levels));
        let tiles = add(decode(include_bytes!("../../../assets/tiles.png")), 4);
        let plants = add(decode(include_bytes!("../../../assets/plants.png")), 4);
        let figures =
            add(in_every_team_colour(&decode(include_bytes!("../../../assets/figures.png"))), 4);
        let marks = add(decode(include_bytes!("../../../assets/marks.png")), 5);
        Self { tiles, plants: world.add_asset(plants), figures, marks: world.add_asset(marks) }
    }
}

/// A picture for egui.
pub(crate) fn for_panels(png: &[u8]) -> ColorImage {
    let picture = decode(png);
    ColorImage::from_rgba_unmultiplied(
        [picture.width() as usize, picture.height() as usize],
        &picture,
    )
}

/// A texture of sRGB pixels with straight alpha.
pub(crate) fn texture(size: UVec2, pixels: Vec<u8>, sampler: ImageSamplerDescriptor) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let blank = Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::default());
    Image { data: Some(pixels), sampler: ImageSampler::Descriptor(sampler), ..blank }
}

pub(crate) fn decode(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).expect("the embedded art is valid").into_rgba8()
}

/// Smaller copies keep a picture from sparkling when the view is zoomed out.
pub(crate) fn with_mipmaps(picture: RgbaImage, levels: u32) -> Image {
    let size = UVec2::from(picture.dimensions());
    let mut level = DynamicImage::from(picture);
    let mut pixels = level.as_bytes().to_vec();
    for _ in 1..levels {
        level = level.thumbnail_exact(level.width() / 2, level.height() / 2);
        pixels.extend_from_slice(level.as_bytes());
    }
    let sampler = ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    };
    let mut image = texture(size, pixels, sampler);
    image.texture_descriptor.mip_level_count = levels;
    image
}

fn in_every_team_colour(sheet: &RgbaImage) -> RgbaImage {
    let mut pixels = sheet.repeat(TeamColour::ALL.len());
    for (copy, team_colour) in pixels.chunks_mut(sheet.len()).zip(TeamColour::ALL) {
        for pixel in copy.as_chunks_mut().0 {
            replace_magenta(pixel, team_colour.colour());
        }
    }
    let height = sheet.height() * TeamColour::ALL.len() as u32;
    RgbaImage::from_raw(sheet.width(), height, pixels).expect("the copies fill it")
}

fn replace_magenta(pixel: &mut [u8; 4], colour: Color32) {
    let [red, green, blue, alpha] = *pixel;
    if red > green && blue > green {
        let magenta = red.min(blue) - green;
        let share = |channel: u8| (u16::from(channel) * u16::from(magenta) / 255) as u8;
        let [red, blue] = [red - magenta + share(colour.r()), blue - magenta + share(colour.b())];
        *pixel = [red, green + share(colour.g()), blue, alpha];
    }
}
