//! The findings as SARIF 2.1.0, which code-scanning tools read.

use std::{collections::BTreeSet, path::Path};

use serde_json::{Value, json};

use super::Checked;
use crate::{
    analysis::{Finding, Severity},
    files::{FileError, SARIF_OPENING},
    level::folder::tidy,
};

/// Errors and warnings are its results. Files that could not be read make it a failed run.
pub(super) fn of(levels: &[Checked], unread: &[FileError]) -> String {
    let faults = || {
        let all =
            levels.iter().flat_map(|level| level.report.findings.iter().map(move |it| (level, it)));
        all.filter(|entry| entry.1.severity < Severity::Note)
    };
    let kinds: BTreeSet<_> = faults().map(|entry| entry.1.kind).collect();
    let rules = kinds.iter().map(|kind| json!({ "id": kind, "shortDescription": { "text": kind.to_string().replace('-', " ") } }));
    let notice = |level: &str, text: String| json!({ "level": level, "message": { "text": text } });
    let unlisted = levels.iter().flat_map(|checked| {
        checked
            .report
            .unlisted_in_words()
            .map(|it| notice("note", format!("{}: {it}", checked.label())))
    });
    let notices: Vec<_> =
        unread.iter().map(|it| notice("error", it.to_string())).chain(unlisted).collect();
    let invocations = json!([{ "executionSuccessful": unread.is_empty(), "toolExecutionNotifications": notices }]);
    let results: Value = faults().map(|(level, finding)| result(level, finding)).collect();
    format!(
        r#"{SARIF_OPENING},"version":"{}","rules":{}}}}},"invocations":{invocations},"results":{results}}}]}}"#,
        env!("CARGO_PKG_VERSION"),
        rules.collect::<Value>(),
    ) + "\n"
}

fn result(checked: &Checked, finding: &Finding) -> Value {
    let Finding { severity, kind, case, at, message, fix, .. } = finding;
    // Brackets would make links of a level's names.
    let text = format!("{} at {at}: {message}. Fix: {fix}.", checked.name);
    let text = text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]");
    json!({
        "ruleId": kind,
        "level": severity,
        "message": { "text": text },
        "locations": [{
            "physicalLocation": { "artifactLocation": { "uri": uri(checked.file.as_ref()) }, "region": { "startLine": 1 } },
            "logicalLocations": [{ "name": checked.name }],
        }],
        "partialFingerprints": { "footwork/v1": format!("{} {case}", checked.name) },
        "properties": { "at": at },
    })
}

fn uri(file: &Path) -> String {
    let path = tidy(file).display().to_string().replace('\\', "/");
    let spell = |byte: u8| match byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    let scheme = if path.starts_with('/') { "file://" } else { "" };
    scheme.to_owned() + &path.bytes().map(spell).collect::<String>()
}
