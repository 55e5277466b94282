//! Turns a press, a drag and a release into one step of the history.

use super::{Draft, Edit, shapes};
use crate::grid::{Cost, Link, Terrain, Tile};
use crate::level::{Level, Marker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Marker,
    Link,
    Key,
    Door,
}

impl Tool {
    pub fn paints(self) -> bool {
        !matches!(self, Self::Marker | Self::Link | Self::Key | Self::Door)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Draw,
    /// Paint plain ground, or remove a marker or a link.
    Erase,
}

/// The tool in hand, and how it is set.
pub struct Pen {
    pub tool: Tool,
    pub terrain: Terrain,
    /// In tiles, for the brush, a line and a rectangle's outline.
    pub width: u8,
    pub fills_rectangles: bool,
    pub marker_name: String,
    /// Empty for no team.
    pub marker_team: String,
    /// What a key gives, or a door needs.
    pub item: String,
    pub uses_up: bool,
    pub link_cost: Cost,
    pub links_both_ways: bool,
    gesture: Option<Gesture>,
}

/// What is being drawn is on the level already, so there is no preview to keep in step with it.
#[derive(Clone, Copy)]
struct Gesture {
    tool: Tool,
    intent: Intent,
    from: Tile,
    to: Tile,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            terrain: Terrain::Wall,
            width: 1,
            fills_rectangles: false,
            marker_name: Marker::GOAL.into(),
            marker_team: String::new(),
            item: "small key".into(),
            uses_up: true,
            link_cost: Cost::STRAIGHT,
            links_both_ways: true,
            gesture: None,
        }
    }
}

impl Pen {
    pub const MAX_WIDTH: u8 = 15;

    /// Where the gesture under way began, and where it has got to.
    pub fn reach(&self) -> Option<(Tile, Tile)> {
        self.gesture.map(|gesture| (gesture.from, gesture.to))
    }

    /// The corners of the square that a press on `tile` would cover.
    pub fn nib(&self, tile: Tile) -> (Tile, Tile) {
        let is_wide = matches!(self.tool, Tool::Brush | Tool::Line);
        shapes::nib(tile, if is_wide { self.width } else { 1 })
    }

    pub fn press(&mut self, draft: &mut Draft, tile: Tile, intent: Intent) {
        self.release(draft);
        let grid = &draft.level().grid;
        // A shape may be begun beside the map, to reach its edge without careful aim.
        if grid.contains(tile) || matches!(self.tool, Tool::Brush | Tool::Line | Tool::Rectangle) {
            self.draw(draft, Gesture { tool: self.tool, intent, from: tile, to: tile });
        }
    }

    pub fn drag(&mut self, draft: &mut Draft, to: Tile) {
        let Some(gesture) = self.gesture.filter(|gesture| gesture.to != to) else { return };
        match gesture.tool {
            Tool::Fill => {}
            Tool::Brush => self.draw(draft, Gesture { from: gesture.to, to, ..gesture }),
            _ => {
                draft.roll_back();
                self.draw(draft, Gesture { to, ..gesture });
            }
        }
    }

    pub fn release(&mut self, draft: &mut Draft) {
        self.gesture = None;
        draft.commit();
    }

    /// Takes back the gesture under way, and tells whether there was one.
    pub fn cancel(&mut self, draft: &mut Draft) -> bool {
        draft.roll_back();
        self.gesture.take().is_some()
    }

    /// Takes up what is on `tile`, to draw more of it.
    pub fn pick(&mut self, level: &Level, tile: Tile) {
        let marker = level.markers.iter().rfind(|marker| marker.at == tile);
        let link = level.grid.links().iter().rfind(|link| link.from == tile || link.to == tile);
        if let Some((door, item)) = marker.and_then(|it| Some((it, it.needs.first()?))) {
            (self.tool, self.item, self.uses_up) = (Tool::Door, item.clone(), door.uses_up);
        } else if let Some(item) = marker.and_then(|marker| marker.gives.first()) {
            (self.tool, self.item) = (Tool::Key, item.clone());
        } else if let Some(marker) = marker {
            self.marker_name.clone_from(&marker.name);
            self.marker_team = marker.team.clone().unwrap_or_default();
            self.tool = Tool::Marker;
        } else if let Some(link) = link {
            (self.link_cost, self.links_both_ways) = (link.cost, link.two_way);
            self.tool = Tool::Link;
        } else {
            self.load(level.bare_terrain(tile));
        }
    }

    /// Chooses a terrain, and a tool that paints it.
    pub fn load(&mut self, terrain: Terrain) {
        self.terrain = terrain;
        if !self.tool.paints() {
            self.tool = Tool::Brush;
        }
    }

    fn draw(&mut self, draft: &mut Draft, gesture: Gesture) {
        self.gesture = Some(gesture);
        let (Gesture { tool, intent, from, to }, level) = (gesture, draft.level());
        let terrain = if intent == Intent::Draw { self.terrain } else { Terrain::GROUND };
        let (first, last) = (level.grid.clamp(from), level.grid.clamp(to));
        let is_new_door = tool == Tool::Door && intent == Intent::Draw;
        if is_new_door && !level.bare_terrain(last).is_open() {
            draft.apply(Edit::paint(shapes::line(last, last, 1), Terrain::GROUND));
        }
        let level = draft.level();
        draft.apply(match tool {
            Tool::Brush | Tool::Line => Edit::paint(shapes::line(from, to, self.width), terrain),
            // A stray click beside the map would otherwise land on its edge.
            Tool::Rectangle if !shapes::overlaps(&level.grid, from, to) => return,
            Tool::Rectangle => {
                let is_solid = self.fills_rectangles || intent == Intent::Erase;
                let border = (!is_solid).then_some(self.width);
                Edit::paint(shapes::rectangle(first, last, border), terrain)
            }
            Tool::Fill => Edit::paint(shapes::patch(&level.grid, from), terrain),
            Tool::Marker | Tool::Key | Tool::Door => {
                Edit::Markers(self.markers(level, first, self.marker(tool, last), intent))
            }
            Tool::Link => Edit::Links(self.links(level, first, last, intent)),
        });
    }

    /// What `tool` would place. Without a name, that is nothing.
    fn marker(&self, tool: Tool, at: Tile) -> Marker {
        let item = self.item.trim();
        let team = Some(self.marker_team.trim().to_owned()).filter(|team| !team.is_empty());
        match tool {
            Tool::Key => Marker { gives: vec![item.into()], ..Marker::new(item, at) },
            Tool::Door => {
                let name = if item.is_empty() { "" } else { "door" };
                Marker { needs: vec![item.into()], uses_up: self.uses_up, ..Marker::new(name, at) }
            }
            _ => Marker { team, ..Marker::new(self.marker_name.trim(), at) },
        }
    }

    /// A marker on `from` is carried to where `new` is. With none there, `new` is placed.
    fn markers(&self, level: &Level, from: Tile, new: Marker, intent: Intent) -> Vec<Marker> {
        let (mut markers, to) = (level.markers.clone(), new.at);
        let is_same_start = |old: &Marker| {
            new.name == Marker::START && (&old.name, &old.team) == (&new.name, &new.team)
        };
        let held = markers.iter().rposition(|marker| marker.at == from);
        match intent {
            Intent::Erase => markers.retain(|marker| marker.at != from),
            Intent::Draw => match held.or_else(|| markers.iter().position(is_same_start)) {
                Some(index) => markers[index].at = to,
                None if new.name.is_empty() => {}
                None => markers.push(new),
            },
        }
        markers
    }

    /// A link that is drawn again takes the place of the old one.
    fn links(&self, level: &Level, from: Tile, to: Tile, intent: Intent) -> Vec<Link> {
        let mut links = level.grid.links().to_vec();
        let new = Link { from, to, cost: self.link_cost, two_way: self.links_both_ways };
        let ends = |link: &Link| (link.from.min(link.to), link.from.max(link.to));
        match (intent, links.iter_mut().find(|old| ends(old) == ends(&new))) {
            (Intent::Erase, _) => links.retain(|link| link.from != from && link.to != from),
            (Intent::Draw, Some(old)) => *old = new,
            (Intent::Draw, None) => links.push(new),
        }
        links
    }
}
