//! Brings a list in a TOML file up to date, and keeps each comment with its entry.

use std::collections::{HashMap, VecDeque};

use toml_edit::{Array, ArrayOfTables, RawString, Table, Value};

/// Spells an entry of the old file as a new one would be spelled.
type Respell = fn(Value) -> Option<String>;

/// Which old entry a new one continues.
#[derive(Clone, Copy)]
enum Heir {
    Same(usize),
    Changed(usize),
    New,
}

/// Pairs equal entries first, then those that agree in their first two keys, then in their first:
/// a marker that has moved is still that marker.
fn heirs(old: &[Option<String>], new: &[Value]) -> Vec<Heir> {
    let mut heirs = vec![Heir::New; new.len()];
    let mut taken = vec![false; old.len()];
    for keys in [usize::MAX, 2, 1] {
        let start = |text: &str| text.split(" = ").take(keys.saturating_add(1)).collect::<String>();
        let mut waiting: HashMap<String, VecDeque<usize>> = HashMap::new();
        for (index, text) in old.iter().enumerate().filter(|&(index, _)| !taken[index]) {
            waiting.entry(start(text.as_deref().unwrap_or(""))).or_default().push_back(index);
        }
        for (heir, entry) in heirs.iter_mut().zip(new).filter(|pair| matches!(pair.0, Heir::New)) {
            let queue = waiting.get_mut(&start(&entry.to_string()));
            if let Some(index) = queue.and_then(VecDeque::pop_front) {
                taken[index] = true;
                *heir = if keys == usize::MAX { Heir::Same(index) } else { Heir::Changed(index) };
            }
        }
    }
    heirs
}

/// Updates a list written as `key = [{ … }, { … }]`.
pub(super) fn update_array(list: &mut Array, new: Vec<Value>, respell: Respell) {
    let old: Vec<Value> = list.iter().cloned().collect();
    let heirs = heirs(&old.iter().cloned().map(respell).collect::<Vec<_>>(), &new);
    let unchanged =
        |(place, heir): (usize, &Heir)| matches!(heir, Heir::Same(was) if *was == place);
    if old.len() == new.len() && heirs.iter().enumerate().all(unchanged) {
        return;
    }
    // The parser hands the comment after an entry's comma to whatever comes next.
    let gaps = old.iter().map(|entry| entry.decor().prefix()).chain([Some(list.trailing())]);
    let gaps: Vec<_> = gaps.map(split_gap).collect();
    let mut line_end = gaps[0].0.clone();
    list.clear();
    for (heir, mut entry) in heirs.into_iter().zip(new) {
        let (mut above, mut after) = ("\n    ".to_owned(), String::new());
        if let Heir::Same(was) | Heir::Changed(was) = heir {
            let suffix = split_gap(old[was].decor().suffix()).0;
            (above, after) = (gaps[was].1.clone(), suffix + &gaps[was + 1].0);
        }
        if let Heir::Same(was) = heir {
            entry = old[was].clone();
        }
        list.push_formatted(entry.decorated(line_end + &above, ""));
        line_end = after;
    }
    list.set_trailing_comma(true);
    list.set_trailing(line_end + gaps[old.len()].1.trim_end_matches(' '));
}

/// Splits the space between entries into the rest of one line, and the lines above the next.
fn split_gap(gap: Option<&RawString>) -> (String, String) {
    let gap = gap.and_then(RawString::as_str).unwrap_or("");
    let (rest, above) = gap.split_once('\n').unwrap_or(("", "    "));
    (rest.to_owned(), format!("\n{above}"))
}

/// Updates a list written as `[[key]]` tables.
pub(super) fn update_tables(list: &mut ArrayOfTables, new: Vec<Value>, respell: Respell) {
    let old: Vec<Table> = list.iter().cloned().collect();
    let spelled = old.iter().map(|table| respell(table.clone().into_inline_table().into()));
    let heirs = heirs(&spelled.collect::<Vec<_>>(), &new);
    list.clear();
    for (heir, entry) in heirs.into_iter().zip(new) {
        let Value::InlineTable(entry) = entry else { continue };
        list.push(match heir {
            Heir::Same(was) => old[was].clone(),
            Heir::Changed(was) => with_values(old[was].clone(), entry.into_table()),
            Heir::New => entry.into_table(),
        });
    }
}

fn with_values(mut table: Table, new: Table) -> Table {
    table.retain(|key, _| new.contains_key(key));
    for (key, mut item) in new {
        if let (Some(value), Some(old)) = (item.as_value_mut(), table.get(&key)) {
            *value.decor_mut() = old.as_value().map(Value::decor).cloned().unwrap_or_default();
        }
        table[&key] = item;
    }
    table
}
