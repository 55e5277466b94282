//! The files of a world, which the caller reads as it sees fit.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use glam::Vec2;

use super::{World, folder, tiled};
use crate::level::{Level, LevelError};

/// What one file holds.
type Opened = Result<Vec<Level>, LevelError>;

/// The files of a world, before any map has been read.
pub(crate) struct Plan {
    pub files: Vec<PathBuf>,
    /// The pixels that world files give to maps, a list for each.
    layouts: Vec<Vec<(PathBuf, Vec2)>>,
    pub(super) world: World,
}

impl Plan {
    /// The plan of a folder or a world file, without what `skips`. Any other name has none.
    pub(crate) fn of(
        path: &Path,
        skips: &dyn Fn(&Path) -> bool,
    ) -> Result<Option<Self>, LevelError> {
        let world = World { is_whole: true, ..World::default() };
        let mut plan = Self { files: Vec::new(), layouts: Vec::new(), world };
        if path.is_dir() {
            folder::gather(path, skips, &mut plan);
        } else if tiled::is_world(path) {
            plan.add_layout(tiled::read(path)?);
        } else {
            return Ok(None);
        }
        plan.files.retain(|file| !skips(file));
        plan.files.sort();
        plan.files.dedup();
        if plan.files.is_empty() && plan.world.unread.is_empty() {
            return Err(LevelError::new(path, "there is no level in it"));
        }
        Ok(Some(plan))
    }

    pub(super) fn add_layout(&mut self, layout: Vec<(PathBuf, Vec2)>) {
        self.files.extend(layout.iter().map(|entry| entry.0.clone()));
        self.layouts.push(layout);
    }

    /// `opened` has what came of each of its files, in order.
    pub(crate) fn into_world(self, opened: Vec<Opened>) -> World {
        let Self { files, layouts, mut world } = self;
        let mut first_of = HashMap::new();
        for (file, opened) in files.into_iter().zip(opened) {
            match opened {
                Ok(levels) => {
                    first_of.insert(file, world.levels.len());
                    world.add(levels);
                }
                Err(error) => world.unread.push((file, error)),
            }
        }
        for layout in layouts {
            let placed = layout.iter().filter_map(|(file, at)| Some((*first_of.get(file)?, *at)));
            world.lay_out(&placed.collect::<Vec<_>>());
        }
        world
    }
}
