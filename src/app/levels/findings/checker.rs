//! Runs the checks off the main thread, and the crowd a slice in each frame.

use std::time::Duration;

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use web_time::Instant;

use crate::analysis::{self, Congestion, CrowdRun, Report};
use crate::app::levels::{Shown, shown::Revision};

/// How long the crowd may run in one frame.
const SLICE: Duration = Duration::from_millis(6);
/// While the crowd runs, its map is drawn again after this long.
const REDRAW_EVERY: Duration = Duration::from_millis(300);

/// One check runs at a time. The last report stays until the next is done.
#[derive(Default)]
pub(super) struct Checker {
    /// What the newest check was started on, and whether with a crowd.
    asked: Option<(Revision, bool)>,
    task: Option<Task<(Report, Option<Congestion>)>>,
    report: Option<Report>,
    /// The crowd that is still on its way, and when its map was last taken.
    crowd: Option<(Congestion, Instant)>,
    run: Option<CrowdRun>,
    /// A number that grows whenever there is something new to draw.
    news: u64,
}

impl Checker {
    pub(super) fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// How the crowd has fared so far, if there is one.
    pub(super) fn run(&self) -> Option<&CrowdRun> {
        self.run.as_ref()
    }

    pub(super) fn is_crowd_on_its_way(&self) -> bool {
        self.crowd.is_some()
    }

    pub(super) fn news(&self) -> u64 {
        self.news
    }

    pub(super) fn keep_up(&mut self, shown: &Shown, with_crowd: bool) {
        if let Some((report, crowd)) = self.task.as_mut().and_then(check_ready) {
            (self.task, self.report) = (None, Some(report));
            self.run = crowd.as_ref().map(Congestion::run);
            self.crowd = crowd.map(|crowd| (crowd, Instant::now()));
            self.news += 1;
        }
        let wanted = Some((shown.revision(), with_crowd));
        if self.asked == wanted {
            self.run_crowd();
        } else if self.task.is_none()
            && let Some(level) = shown.snapshot()
        {
            let check = async move {
                (analysis::check(&level), with_crowd.then(|| Congestion::new(&level, None)))
            };
            self.task = Some(AsyncComputeTaskPool::get().spawn(check));
            (self.asked, self.crowd) = (wanted, None);
        }
    }

    fn run_crowd(&mut self) {
        let (Some((crowd, drawn)), Some(report)) = (&mut self.crowd, &mut self.report) else {
            return;
        };
        let began = Instant::now();
        let mut goes_on = true;
        while goes_on && began.elapsed() < SLICE {
            goes_on = crowd.step();
        }
        if !goes_on || drawn.elapsed() > REDRAW_EVERY {
            (self.run, *drawn) = (Some(crowd.run()), began);
            self.news += 1;
        }
        if !goes_on {
            report.add(crowd.findings());
            self.crowd = None;
        }
    }
}
