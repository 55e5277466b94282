//! The errors and warnings that a game is known to have, so that only new ones fail it.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::Checked;
use crate::{
    analysis::Case,
    files::{self, FileError},
    level::Level,
};

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Baseline {
    footwork_baseline: u32,
    /// By the path from the baseline to each file, with `#name` for one of its several levels.
    levels: BTreeMap<String, BTreeSet<String>>,
    #[serde(skip)]
    file: PathBuf,
}

impl Baseline {
    pub(super) fn read(file: PathBuf) -> Result<Self, FileError> {
        let read: Self = serde_json::from_str(&files::read_text(&file)?)
            .map_err(|error| FileError::new(&file, format!("this is not a baseline: {error}")))?;
        match read.footwork_baseline {
            VERSION => Ok(Self { file, ..read }),
            other => Err(FileError::new(
                &file,
                format!("this is version {other}, and Footwork reads version {VERSION}"),
            )),
        }
    }

    /// The baseline of `all`, to be saved in `file`.
    pub(super) fn text(all: &[Checked], file: &Path) -> String {
        let mut baseline = Self { footwork_baseline: VERSION, ..Self::default() };
        for checked in all.iter().filter(|checked| !checked.report.faults.is_empty()) {
            let known = baseline.levels.entry(key(checked.file.as_ref(), checked.level, file));
            known.or_default().extend(checked.report.faults.iter().map(line));
        }
        serde_json::to_string_pretty(&baseline).expect("it is plain data") + "\n"
    }

    /// Tells the known cases of one level.
    pub(super) fn of(
        &self,
        file: &Path,
        level: Option<&Level>,
    ) -> impl Fn(&Case) -> bool + use<'_> {
        let known =
            (!self.levels.is_empty()).then(|| self.levels.get(&key(file, level, &self.file)));
        move |case| known.flatten().is_some_and(|known| known.contains(&line(case)))
    }
}

fn key(file: &Path, level: Option<&Level>, baseline: &Path) -> String {
    let path = if level.is_some_and(|it| it.files().is_empty()) {
        file.display().to_string()
    } else {
        files::relative(file, baseline)
    };
    let one_of_several = level.and_then(|level| level.source.options.level.as_ref());
    one_of_several.map_or(path.clone(), |name| format!("{path}#{name}"))
}

/// A warning that has become an error is new.
fn line(case: &Case) -> String {
    format!("{} {case}", case.severity)
}
