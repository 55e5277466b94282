//! What the command reports about one level, in every form of output.

use serde::Serialize;

use crate::{
    analysis::{Changes, CrowdRun, Report, Severity, words},
    level::Level,
};

/// One level, with all that was found.
#[derive(Serialize)]
pub(super) struct Checked {
    pub file: String,
    pub name: String,
    pub width: i32,
    pub height: i32,
    pub blocked: usize,
    /// How the file was read.
    pub notes: Vec<String>,
    #[serde(flatten)]
    pub report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crowd: Option<CrowdRun>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changes: Option<Changes>,
    #[serde(skip)]
    pub level: Level,
}

/// The sentences that the text and the page share.
impl Checked {
    pub(super) fn facts(&self) -> String {
        let Self { width, height, blocked, level, .. } = self;
        format!("{width} × {height} tiles, {blocked} blocked, corners {}", level.corners)
    }

    pub(super) fn tally(&self, severity: Severity) -> String {
        words::count(self.report.count(severity), &severity.to_string())
    }

    pub(super) fn fairness(&self) -> Option<String> {
        let all = &self.report.fairness;
        let alike = all.iter().filter(|comparison| comparison.is_fair).count();
        let (verdict, total) = (if alike == all.len() { "Fair" } else { "Not fair" }, all.len());
        (total > 0).then(|| format!("{verdict}: {alike} of {total} measures agree between teams"))
    }
}
