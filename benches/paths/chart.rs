//! The speeds as an SVG picture: a row for each map, and a dot for each search.

use crate::{race::Race, tables::times};

const WIDTH: f64 = 760.0;
const LEFT: f64 = 160.0;
const RIGHT: f64 = WIDTH - 50.0;
const TOP: f64 = 76.0;
const ROW: f64 = 30.0;
const INK: &str = "#333c44";
const RULE: &str = "#dde2e6";

/// Each search's name, colour and seconds.
const SEARCHES: [(&str, &str, fn(&Race) -> Option<f64>); 3] = [
    ("grid_pathfinding", "#8a949c", |race| Some(race.cutting?.grid_pathfinding)),
    ("Footwork astar", "#d9822b", |race| Some(race.astar)),
    ("Footwork fast", "#1f6fb2", |race| Some(race.fast)),
];

pub fn draw(races: &[Race]) -> String {
    let dots = |race| speeds(race).map(|(speed, _)| speed.log10());
    let low = races.iter().flat_map(dots).fold(0.0, f64::min).floor();
    let high = races.iter().flat_map(dots).fold(1.0, f64::max).ceil();
    let x_of = |speed: f64| LEFT + (speed.log10() - low) / (high - low) * (RIGHT - LEFT);
    let bottom = TOP + ROW * races.len() as f64;

    let title = "Times faster than the pathfinding crate's A* (log scale)";
    let mut shapes = vec![text(16.0, 26.0, r#"font-size="15" font-weight="bold""#, title)];
    for ((name, colour, _), x) in SEARCHES.iter().zip([LEFT, LEFT + 150.0, LEFT + 300.0]) {
        shapes.extend([dot(x, 52.0, colour), text(x + 10.0, 56.0, "", name)]);
    }
    for speed in (low as i32..=high as i32).map(|power| 10_f64.powi(power)) {
        let x = x_of(speed);
        shapes.push(line((x, TOP), (x, bottom)));
        shapes.push(text(x, bottom + 18.0, r#"text-anchor="middle""#, &format!("{speed}×")));
    }
    for (row, race) in races.iter().enumerate() {
        let y = TOP + ROW * (row as f64 + 0.5);
        shapes.push(line((LEFT, y), (RIGHT, y)));
        shapes.push(text(LEFT - 12.0, y + 4.0, r#"text-anchor="end""#, &race.map));
        shapes.extend(speeds(race).map(|(speed, colour)| dot(x_of(speed), y, colour)));
        let fast = race.pathfinding / race.fast;
        shapes.push(text(x_of(fast) + 9.0, y - 4.0, "", &times(fast)));
    }
    let (height, shapes) = (bottom + 32.0, shapes.join("\n"));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-family="sans-serif" font-size="12" fill="{INK}">
<rect width="100%" height="100%" rx="6" fill="white"/>
{shapes}
</svg>
"#
    )
}

/// How many times faster than the `pathfinding` crate each search is, and its colour.
fn speeds(race: &Race) -> impl Iterator<Item = (f64, &'static str)> {
    SEARCHES.iter().filter_map(|(_, colour, time)| Some((race.pathfinding / time(race)?, *colour)))
}

fn dot(x: f64, y: f64, colour: &str) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y}" r="5" fill="{colour}"/>"#)
}

fn line((x1, y1): (f64, f64), (x2, y2): (f64, f64)) -> String {
    format!(r#"<path d="M{x1:.1} {y1}L{x2:.1} {y2}" stroke="{RULE}"/>"#)
}

fn text(x: f64, y: f64, style: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y}" {style}>{}</text>"#, html_escape::encode_text(words))
}
