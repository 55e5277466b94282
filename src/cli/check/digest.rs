//! The findings of many levels, gathered by their kind.

use std::collections::BTreeMap;

use super::{Checked, Results};
use crate::analysis::{Finding, Kind, Severity, words};

/// All findings of one severity and kind.
#[derive(Default)]
pub(super) struct Group<'a> {
    /// Listed or not.
    pub count: usize,
    /// Each with the place of its level among the results, and its own in that level's report.
    pub findings: Vec<(usize, usize, &'a Finding)>,
}

impl Results<'_> {
    /// The gravest first.
    pub(super) fn groups(&self) -> BTreeMap<(Severity, Kind), Group<'_>> {
        let mut groups = BTreeMap::<_, Group>::new();
        for (level, Checked { report, .. }) in self.levels.iter().enumerate() {
            report
                .counts
                .iter()
                .for_each(|(&sort, count)| groups.entry(sort).or_default().count += count);
            for (index, it) in report.findings.iter().enumerate() {
                groups.entry((it.severity, it.kind)).or_default().findings.push((level, index, it));
            }
        }
        groups
    }

    /// How the levels were read and joined, a sentence each.
    pub(super) fn remarks(&self) -> Vec<String> {
        let mut rules = BTreeMap::<_, usize>::new();
        for rule in
            self.levels.iter().filter_map(|it| it.notes.iter().find(|it| it.starts_with("walls ")))
        {
            *rules.entry(rule).or_default() += 1;
        }
        let mut rules: Vec<_> = rules.into_iter().collect();
        rules.sort_by_key(|entry| std::cmp::Reverse(entry.1));
        let rules = rules
            .into_iter()
            .map(|(rule, count)| format!("on {}, {rule}", words::count(count, "level")));

        let parts = || self.levels.iter().filter_map(|checked| Some((checked, checked.part?)));
        let entries: Vec<_> =
            parts().filter(|it| it.1.is_entry).map(|it| format!("`{}`", it.0.name)).collect();
        let has_start = parts()
            .any(|(it, part)| part.is_entry && it.level.is_some_and(|it| it.start().is_some()));
        let why = if has_start { "" } else { "; `start` in footwork.toml chooses the maps" };
        let entries =
            (!entries.is_empty()).then(|| format!("play begins on {}{why}", words::list(entries)));
        let others = (!self.passed_over.is_empty())
            .then(|| format!("not taken for levels: {}", words::list(&self.passed_over)));
        let removed = self.removed_levels.iter().map(|name| format!("the level `{name}` is gone"));
        rules.chain(entries).chain(others).chain(removed).collect()
    }
}
