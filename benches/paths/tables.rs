//! The results, as Markdown.

use crate::{race::Race, upkeep::Upkeep};

pub fn print_race_header() {
    println!(
        "| Map | Queries | `pathfinding` | `astar` | `fast` | `grid_pathfinding` | \
         `fast`, cutting corners | Preparing `fast` |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    );
}

pub fn print_race(race: &Race) {
    let against = |peer: f64, own: f64| format!("{} ({})", time(own), times(peer / own));
    let (peer, cutting) = match race.cutting {
        Some(it) => (time(it.grid_pathfinding), against(it.grid_pathfinding, it.fast)),
        None => Default::default(),
    };
    println!(
        "| {} | {} | {} | {} | {} | {peer} | {cutting} | {} |",
        race.map,
        race.queries,
        time(race.pathfinding),
        against(race.pathfinding, race.astar),
        against(race.pathfinding, race.fast),
        time(race.preparing),
    );
}

pub fn print_summary(races: &[Race]) {
    println!("\n| | Against | Times faster | On the worst map |\n|---|---|--:|--:|");
    let speeds = |what, against, ratio: &dyn Fn(&Race) -> Option<f64>| {
        print_speeds(what, against, races.iter().filter_map(ratio).collect());
    };
    speeds("`astar`", "`pathfinding`", &|it| Some(it.pathfinding / it.astar));
    speeds("`fast`, uniform maps", "`pathfinding`", &|it| {
        it.cutting.map(|_| it.pathfinding / it.fast)
    });
    speeds("`fast`, uniform maps", "`grid_pathfinding`", &|it| {
        Some(it.cutting?.grid_pathfinding / it.fast)
    });
    speeds("The same, also cutting corners", "`grid_pathfinding`", &|it| {
        it.cutting.map(|it| it.grid_pathfinding / it.fast)
    });
    speeds("`fast`, mixed terrain", "`pathfinding`", &|it| {
        it.cutting.is_none().then(|| it.pathfinding / it.fast)
    });
}

/// How many times faster this build is than another, on each map.
pub fn print_speed_ups(races: &[Race], speed_ups: &[f64]) {
    println!("\n| Map | `fast`, against the other build |\n|---|--:|");
    for (race, &speed_up) in races.iter().zip(speed_ups) {
        println!("| {} | {speed_up:.2}× |", race.map);
    }
    println!("| All | {:.2}× |", geometric_mean(speed_ups));
}

pub fn print_upkeep(upkeep: &Upkeep) {
    println!("\n| On {} | |\n|---|--:|", upkeep.map);
    let rows = [
        ("Making a `Pathfinder`", time(upkeep.making)),
        ("The same, and preparing it", time(upkeep.preparing)),
        ("The longest query, by `pathfinding`", time(upkeep.long_query)),
        ("An edit", time(upkeep.mean_edit)),
        ("An edit and then a query", time(upkeep.edit_and_query)),
        ("Bytes a tile", rounded(upkeep.bytes_per_tile)),
        ("Allocations in a query", format!("{:.2}", upkeep.allocations_per_query)),
        ("Nodes expanded for a goal out of reach", upkeep.expanded_in_vain.to_string()),
    ];
    rows.iter().for_each(|(what, value)| println!("| {what} | {value} |"));
}

fn print_speeds(what: &str, against: &str, ratios: Vec<f64>) {
    let Some(lowest) = ratios.iter().copied().reduce(f64::min) else { return };
    println!("| {what} | {against} | {} | {} |", times(geometric_mean(&ratios)), times(lowest));
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|it| it.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

fn time(seconds: f64) -> String {
    if seconds < 1e-3 {
        format!("{} µs", rounded(seconds * 1e6))
    } else {
        format!("{} ms", rounded(seconds * 1e3))
    }
}

pub fn times(ratio: f64) -> String {
    format!("{}×", rounded(ratio))
}

fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 99.95) + usize::from(value < 0.995))
}
