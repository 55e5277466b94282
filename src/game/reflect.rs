//! Lets inspectors and scenes see the components, and the engine-free types in them.

use bevy::{prelude::*, reflect::impl_reflect_opaque};

use super::{PathRequest, Selected, WalkKind, WalkMotion, WalkPath, WalkState, Walker};
use crate::{
    crowd::{Order, Team, UnitState},
    grid::{Size, TerrainCosts, Tile},
};

impl_reflect_opaque!((in footwork::grid) Tile(Clone, Debug, PartialEq, Serialize, Deserialize));
impl_reflect_opaque!((in footwork::grid) Size(Clone, Debug, PartialEq, Serialize, Deserialize));
impl_reflect_opaque!((in footwork::grid) TerrainCosts(Clone, Debug, PartialEq, Serialize, Deserialize));
impl_reflect_opaque!((in footwork::crowd) Team(Clone, Debug, PartialEq, Serialize, Deserialize));
impl_reflect_opaque!((in footwork::crowd) Order(Clone, Debug, PartialEq, Serialize, Deserialize));
impl_reflect_opaque!((in footwork::crowd) UnitState(Clone, Debug, PartialEq, Serialize, Deserialize));

pub(super) fn plugin(app: &mut App) {
    app.register_type::<(Walker, WalkKind, Selected, PathRequest, WalkPath, WalkMotion, WalkState)>();
}
