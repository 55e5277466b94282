//! Refuses numbers with which a match could not be played, or would take all day.

use std::{ops::RangeInclusive, path::Path};

use toml::de::{DeTable, DeValue};

use crate::files::{self, FileError};

/// What a key allows, by how its name ends. The first that fits counts.
const LIMITS: [(&str, RangeInclusive<f64>); 14] = [
    ("version", 1.0..=1.0),
    ("every_seconds", 5.0..=3600.0),
    ("seconds", 0.0..=3600.0),
    ("range", 0.5..=30.0),
    ("radius", 0.0..=8.0),
    ("length", 1.0..=30.0),
    ("speed", 0.5..=60.0),
    ("chance", 0.0..=1.0),
    ("retreat_health", 0.0..=0.8),
    ("health", 1.0..=1e6),
    ("per_wave", 0.0..=10.0),
    ("factor", 1.0..=4.0),
    ("stride", 0.0..=1.0),
    ("", 0.0..=1e6),
];

pub(in crate::moba) fn check(file: &Path, text: &str) -> Result<(), FileError> {
    let table = DeTable::parse(text).map_err(|error| FileError::from_toml(file, text, &error))?;
    match first_fault(table.get_ref()) {
        Some((offset, cause)) => Err(FileError::at(file, files::line_at(text, offset), cause)),
        None => Ok(()),
    }
}

fn first_fault(table: &DeTable) -> Option<(usize, String)> {
    table.iter().find_map(|(key, value)| {
        let number = match value.get_ref() {
            DeValue::Table(inner) => return first_fault(inner),
            DeValue::Integer(whole) => {
                i64::from_str_radix(whole.as_str(), whole.radix()).ok()? as f64
            }
            DeValue::Float(fraction) => fraction.as_str().parse().ok()?,
            _ => return None,
        };
        let (_, allowed) = LIMITS.iter().find(|limit| key.get_ref().ends_with(limit.0))?;
        let (least, most) = (allowed.start(), allowed.end());
        let wanted =
            if least == most { least.to_string() } else { format!("from {least} to {most}") };
        let cause = format!("`{}` must be {wanted}, not {number}", key.get_ref());
        (!allowed.contains(&number)).then(|| (value.span().start, cause))
    })
}
