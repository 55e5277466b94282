//! Labels the regions of a whole map, a run of open tiles at a time.

use std::ops::Range;

use super::{Layout, Region};

/// The region of every tile, and a label that none is above.
pub(super) fn label(layout: Layout, costs: &[u8], squeezes: bool) -> (Vec<Region>, Region) {
    let runs = open_runs(costs);
    let (stride, slack) = (layout.stride() as u32, u32::from(squeezes));
    let mut leaders: Vec<u32> = (0..runs.len() as u32).collect();
    let mut first_above = 0;
    for (id, run) in runs.iter().enumerate() {
        let touched = run.start - stride - slack..run.end - stride + slack;
        while runs[first_above].end <= touched.start {
            first_above += 1;
        }
        for above in (first_above..id).take_while(|&above| runs[above].start < touched.end) {
            let (one, other) = (leader(&mut leaders, above), leader(&mut leaders, id));
            leaders[one.max(other)] = one.min(other) as u32;
        }
    }
    let mut labels = vec![Region::NONE; costs.len()];
    for (id, run) in runs.iter().enumerate() {
        let region = Region(leader(&mut leaders, id) as u32 + 1);
        labels[run.start as usize..run.end as usize].fill(region);
    }
    (labels, Region(runs.len() as u32))
}

/// The border keeps a run from going on into the next row.
fn open_runs(costs: &[u8]) -> Vec<Range<u32>> {
    let mut end = 0;
    let runs = costs.chunk_by(|left, right| (*left > 0) == (*right > 0)).filter_map(|run| {
        let start = end;
        end += run.len() as u32;
        (run[0] > 0).then_some(start..end)
    });
    runs.collect()
}

/// The run that stands for all those joined to `id`.
fn leader(leaders: &mut [u32], mut id: usize) -> usize {
    while leaders[id] as usize != id {
        leaders[id] = leaders[leaders[id] as usize];
        id = leaders[id] as usize;
    }
    id
}
