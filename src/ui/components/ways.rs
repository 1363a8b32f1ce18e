//! The sheet with all the ways to finish a line. A column stays upright there.

use leptos::prelude::*;
use nuleen_engine::Axis;
use nuleen_game::play::ways::{Way, Ways, in_threes};
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::board::{Strip, StripCell};
use super::sheet::Sheet;

#[component]
pub fn WaysSheet(ways: Ways, symbols: Symbols, on_close: Callback<()>) -> impl IntoView {
    let Ways { line, given, signs, forced, valid, copies, failures, further_failures } = ways;
    let strip = |label: String, way: &Way, is_struck: bool| {
        let broken = in_threes(way);
        let look = |at| match given[at] {
            _ if broken.contains(&at) => StripCell::Broken,
            Some(_) => StripCell::Given,
            None if forced.contains(&at) && !is_struck => StripCell::Ringed,
            None => StripCell::Plain,
        };
        let cells = way.iter().enumerate().map(|(at, &digit)| (Some(digit), look(at))).collect();
        view! { <Strip label cells signs=signs.clone() symbols is_struck /> }
    };
    let group = |title: String, ways: &[Way], is_struck: bool| {
        let strips = ways
            .iter()
            .zip(1..)
            .map(|(way, number)| strip(t!("way", number = number), way, is_struck));
        let strips = strips.collect_view();
        view! {
            <section>
                <h3>{title}</h3>
                <div class="strips">{strips}</div>
            </section>
        }
    };
    let mut groups = vec![group(t!("ways-valid", count = valid.len()), &valid, false)];
    for (copied, way) in copies {
        groups.push(group(t!("ways-copy", other = words::line_name(copied)), &[way], true));
    }
    if !failures.is_empty() {
        let count = failures.len() + further_failures;
        groups.push(group(
            t!("ways-failing", shown = failures.len(), count = count, more = further_failures),
            &failures,
            true,
        ));
    }
    let agreement = t!("ways-agree", cells = forced.len());
    let class = if line.axis() == Axis::Row { "ways" } else { "ways upright" };
    view! {
        <Sheet title=t!("ways-title", other = words::line_name(line)) on_close>
            <p class="detail">{agreement}</p>
            <div class=class tabindex="0">
                {groups}
            </div>
        </Sheet>
    }
}
