//! Which way to go. The [`Planner`] answers an order with the cheapest path, and the [`Guide`] then
//! bends that around the [`Traffic`].

mod guide;
pub mod legs;
mod planner;
mod presence;
mod requests;
pub mod route;
pub mod steps;
mod traffic;
mod trunks;

pub use guide::{Crowding, Guidance, Guide};
pub use planner::Planner;
pub use requests::{Request, Requests};
pub use route::Route;
pub use traffic::{Counter, Presence, Stance, Tally, Traffic, Traveller};
