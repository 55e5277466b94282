//! Many parts of one sheet, gathered into a mesh so that they cost one draw call.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

/// Later ones cover earlier ones.
#[derive(Default)]
pub(crate) struct Quads {
    corners: Vec<[f32; 3]>,
    texture_places: Vec<[f32; 2]>,
    colours: Vec<[f32; 4]>,
}

impl Quads {
    /// Shows `part` of the sheet, whose sides run from 0 to 1. `right` and `down` lead from the
    /// point `centre` to the middles of two edges.
    pub(crate) fn push(&mut self, centre: Vec2, right: Vec2, down: Vec2, part: Rect, tint: Color) {
        for (x, y) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)] {
            let corner = centre + right * x + down * y;
            self.corners.push([corner.x, -corner.y, 0.0]);
            self.texture_places.push((part.center() + part.half_size() * Vec2::new(x, y)).into());
        }
        self.colours.extend([tint.to_linear().to_f32_array(); 4]);
    }

    /// The renderer refuses a mesh with nothing in it.
    pub(crate) fn is_empty(&self) -> bool {
        self.corners.is_empty()
    }
}

impl From<Quads> for Mesh {
    fn from(quads: Quads) -> Self {
        let firsts = (0..quads.corners.len() as u32).step_by(4);
        let indices = firsts.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        Self::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_indices(Indices::U32(indices.collect()))
            .with_inserted_attribute(Self::ATTRIBUTE_POSITION, quads.corners)
            .with_inserted_attribute(Self::ATTRIBUTE_UV_0, quads.texture_places)
            .with_inserted_attribute(Self::ATTRIBUTE_COLOR, quads.colours)
    }
}
