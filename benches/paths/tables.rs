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

pub fn print_targets(races: &[Race], upkeep: Option<&Upkeep>) {
    println!("\n| | Against | Target | Measured | Met |\n|---|---|---|---|---|");
    let speeds = |what, against, mean, worst, ratio: &dyn Fn(&Race) -> Option<f64>| {
        print_speeds(what, against, mean, worst, races.iter().filter_map(ratio).collect());
    };
    speeds("`astar`", "`pathfinding`", 8.0, None, &|it| Some(it.pathfinding / it.astar));
    speeds("`fast`, uniform maps", "`pathfinding`", 100.0, Some(8.0), &|it| {
        it.cutting.map(|_| it.pathfinding / it.fast)
    });
    speeds("`fast`, uniform maps", "`grid_pathfinding`", 10.0, Some(2.0), &|it| {
        Some(it.cutting?.grid_pathfinding / it.fast)
    });
    speeds("The same, also cutting corners", "`grid_pathfinding`", 10.0, Some(2.0), &|it| {
        it.cutting.map(|it| it.grid_pathfinding / it.fast)
    });
    speeds("`fast`, mixed terrain", "`pathfinding`", 30.0, None, &|it| {
        it.cutting.is_none().then(|| it.pathfinding / it.fast)
    });
    upkeep.into_iter().for_each(print_upkeep);
}

fn print_speeds(what: &str, against: &str, mean: f64, worst: Option<f64>, ratios: Vec<f64>) {
    let Some(lowest) = ratios.iter().copied().reduce(f64::min) else { return };
    let geometric_mean = (ratios.iter().map(|it| it.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let (mut target, mut measured) = (format!("{mean}×"), times(geometric_mean));
    if let Some(worst) = worst {
        target += &format!(", worst map {worst}×");
        measured += &format!(", worst map {}", times(lowest));
    }
    let is_met = geometric_mean >= mean && worst.is_none_or(|worst| lowest >= worst);
    print_row(what, against, &target, &measured, is_met);
}

fn print_upkeep(upkeep: &Upkeep) {
    let Upkeep { map, preparing, long_query, mean_edit, bytes_per_tile, .. } = upkeep;
    let (expanded, allocations) = (upkeep.expanded_in_vain, upkeep.allocations_per_query);
    let measured = format!("{expanded} expanded");
    print_row("An unreachable goal", "", "no node expanded", &measured, expanded == 0);

    let (what, against) = (format!("Preparing {map}"), "its longest `pathfinding` query");
    let measured = format!("{} against {}", time(*preparing), time(*long_query));
    print_row(&what, against, "less time", &measured, preparing < long_query);

    let share = preparing / mean_edit;
    let measured = format!("1/{share:.0} ({})", time(*mean_edit));
    print_row(
        "One tile edit on it",
        "preparing it",
        "1/100 of the time",
        &measured,
        share >= 100.0,
    );

    let measured = format!("{bytes_per_tile:.1} bytes");
    print_row("Memory on it", "", "under 32 bytes a tile", &measured, *bytes_per_tile < 32.0);
    let measured = format!("{allocations:.2}");
    print_row("Allocations in a query", "", "1, the path", &measured, allocations <= 1.0);
}

fn print_row(what: &str, against: &str, target: &str, measured: &str, is_met: bool) {
    println!(
        "| {what} | {against} | {target} | {measured} | {} |",
        if is_met { "yes" } else { "no" }
    );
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
