//! The chart of times over time.

use std::fmt::Write;

use crate::game::records::Record;
use crate::game::scores::Category;
use crate::platform::clock::local_day;
use crate::ui::prelude::*;

const MOST_SOLVES: usize = 60;
const LEFT: u64 = 52;
const WIDTH: u64 = 296;
const TOP: u64 = 12;
const HEIGHT: u64 = 110;

pub fn chart(category: Category, all: &[Record]) -> AnyView {
    let mut solves: Vec<&Record> = category.solves(all).rev().take(MOST_SOLVES).collect();
    solves.reverse();
    let [first, .., last] = solves[..] else {
        return paragraph(
            "detail",
            "After two solves of this size, level and type, a chart of your times appears here.",
        );
    };
    let slowest =
        solves.iter().map(|solve| u64::from(solve.ms)).max().unwrap_or_default().max(1_000);
    let (bottom, right) = (TOP + HEIGHT, LEFT + WIDTH);
    let mut markup = String::new();
    for (y, ms) in [(TOP, slowest), (TOP + HEIGHT / 2, slowest / 2), (bottom, 0)] {
        let time = words::time(ms);
        let _ = write!(
            markup,
            r#"<path class="rule" d="M{LEFT} {y}H{right}"/><text class="end" x="{}" y="{}">{time}</text>"#,
            LEFT - 8,
            y + 4
        );
    }
    let (mut line, mut dots) = (String::new(), String::new());
    for (solve, index) in solves.iter().zip(0..) {
        let x = LEFT + WIDTH * index / (solves.len() as u64 - 1);
        let y = bottom - HEIGHT * u64::from(solve.ms) / slowest;
        let class = if solve.could_set_best() { "dot" } else { "dot marked" };
        let _ = write!(line, "{x},{y} ");
        let _ = write!(dots, r#"<circle class="{class}" cx="{x}" cy="{y}" r="3.5"/>"#);
    }
    let [from, to] = [first, last].map(|solve| words::date(local_day(solve.at)));
    let _ = write!(
        markup,
        r#"<polyline points="{line}"/>{dots}<text x="{LEFT}" y="144">{from}</text><text class="end" x="{right}" y="144">{to}</text>"#
    );
    let label = format!(
        "Your last {} times, from {} to {}",
        solves.len(),
        words::result(first),
        words::result(last)
    );
    view! {
        <Block class="card">
            {drawing("chart", Some(label), "0 0 360 150".into(), markup)}
            {paragraph("detail", "Hollow dots are hinted solves and replays, which set no best.")}
        </Block>
    }
    .into_any()
}
