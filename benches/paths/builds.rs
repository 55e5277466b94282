//! Races `fast` against that of another build, through the `scen` command of each.

use std::{error::Error, fmt::Write, fs, path::Path, process::Command};

use serde::Deserialize;

use crate::maps::Map;

/// A run lasts about this many seconds, so that the first pass over cold memory counts for little.
const RUN: f64 = 0.1;

#[derive(Deserialize)]
struct Answers {
    costs: Vec<u64>,
    search_seconds: f64,
}

/// How many times faster this build is than `other`. A query takes this one about `seconds`.
///
/// These times are by the wall clock, so the quickest round counts.
pub fn speed_up(
    map: &Map,
    other: &Path,
    seconds: f64,
    rounds: usize,
) -> Result<f64, Box<dyn Error>> {
    let count = ((RUN / seconds) as usize).next_multiple_of(map.queries.len());
    let queries = || map.queries.iter().cycle().take(count);
    let (width, height) = (map.grid.width(), map.grid.height());
    let mut text = "version 1\n".to_owned();
    for query in queries() {
        let ([x, y], [to_x, to_y]): ([i32; 2], [i32; 2]) = (query.start.into(), query.goal.into());
        writeln!(text, "0\t{}\t{width}\t{height}\t{x}\t{y}\t{to_x}\t{to_y}\t0", map.name)?;
    }
    let scenario = tempfile::Builder::new().suffix(".scen").tempfile()?;
    fs::write(&scenario, text)?;

    let mut quickest = [f64::INFINITY; 2];
    for _ in 0..rounds {
        for (build, quickest) in
            [other, env!("CARGO_BIN_EXE_footwork").as_ref()].iter().zip(&mut quickest)
        {
            let fault =
                |why: &dyn std::fmt::Display| format!("{} on {}: {why}", build.display(), map.name);
            let mut scen = Command::new(build);
            scen.arg("scen").arg(scenario.path()).arg("--map").arg(&map.file);
            let run =
                scen.args(["--algorithm", "fast", "--json"]).output().map_err(|why| fault(&why))?;
            let answers: Answers = serde_json::from_slice(&run.stdout)
                .map_err(|_| fault(&String::from_utf8_lossy(&run.stderr)))?;
            if !queries().map(|it| it.cost.0).eq(answers.costs) {
                return Err(fault(&"a wrong cost").into());
            }
            *quickest = answers.search_seconds.min(*quickest);
        }
    }
    Ok(quickest[0] / quickest[1])
}
