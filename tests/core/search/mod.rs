//! The searches, and the `path` and `scen` commands.

mod kinds;
mod landmarks;
mod limits;
mod oracle;
mod path;
mod properties;
mod scen;

const ALGORITHMS: [&str; 3] = ["astar", "dijkstra", "fast"];
