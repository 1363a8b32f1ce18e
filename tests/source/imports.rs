//! Imports run one way, and never in a circle.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::assert_none;
use crate::files::Source;
use crate::modules::{Import, imports};

/// Each may import those after it.
const LAYERS: [&str; 4] = ["ui", "browser", "app", "game"];
/// With their relatives, such as `gloo_timers`.
const WEB_CRATES: [&str; 5] = ["leptos", "web_sys", "js_sys", "wasm_bindgen", "gloo"];

fn names(path: &[String]) -> Vec<&str> {
    path.iter().map(String::as_str).collect()
}

fn broken_rule(import: &Import) -> Option<&'static str> {
    let from = names(&import.from);
    let Some(to) = import.to.as_deref().map(names) else {
        let is_web = WEB_CRATES.iter().any(|name| import.written[0].starts_with(name));
        return (is_web && matches!(from[..], ["app" | "game", ..]))
            .then_some("app and game are plain Rust");
    };
    let depth = |layer| LAYERS.iter().position(|it| *it == layer);
    match (&from[..], &to[..]) {
        ([a, ..], [b, ..]) if depth(*a) > depth(*b) => Some("the layers run one way"),
        (["ui", "screens", a, ..], ["ui", "screens", b, ..]) if a != b => {
            Some("no screen imports another")
        }
        (["ui", "components", ..], ["ui", "context" | "screens", ..]) => {
            Some("components take props")
        }
        // Siblings could reach each other through it unseen.
        _ if from.starts_with(&to) && from != to && import.written.ends_with(&["*".into()]) => {
            Some("name what is taken from a parent")
        }
        _ => None,
    }
}

fn describe(import: &Import) -> String {
    format!("{}: `{}`", import.place, import.written.join("::"))
}

fn broken_rules(imports: &[Import]) -> Vec<String> {
    imports
        .iter()
        .filter_map(|it| Some(format!("{}: {}", describe(it), broken_rule(it)?)))
        .collect()
}

/// For each module, the siblings that it imports, each with the first import that does so.
type Graph<'a> = BTreeMap<&'a [String], BTreeMap<&'a [String], &'a Import>>;

/// An import counts at the level where the two paths part, so a parent and its child make none.
fn siblings(imports: &[Import]) -> Graph<'_> {
    let mut graph = Graph::new();
    for import in imports {
        if let Some(to) = &import.to
            && let Some(fork) = import.from.iter().zip(to).position(|(a, b)| a != b)
        {
            graph.entry(&import.from[..=fork]).or_default().entry(&to[..=fork]).or_insert(import);
        }
    }
    graph
}

/// Breadth first, since the shortest circle is the easiest to read.
fn circle_through<'a>(graph: &Graph<'a>, start: &'a [String]) -> Option<Vec<&'a Import>> {
    let mut seen = BTreeSet::new();
    let mut waiting = VecDeque::from([(start, Vec::new())]);
    while let Some((module, trail)) = waiting.pop_front() {
        for (&next, &import) in graph.get(module).into_iter().flatten() {
            let trail = [&trail[..], &[import]].concat();
            if next == start {
                return Some(trail);
            }
            if seen.insert(next) {
                waiting.push_back((next, trail));
            }
        }
    }
    None
}

fn circles(imports: &[Import]) -> Vec<String> {
    let graph = siblings(imports);
    // Each member finds the same circle, and sorting its steps makes the copies equal.
    let circles: BTreeSet<BTreeSet<_>> = graph
        .keys()
        .filter_map(|start| circle_through(&graph, start))
        .map(|circle| circle.into_iter().map(describe).collect())
        .collect();
    circles
        .into_iter()
        .map(|it| format!("a circle:\n  {}", Vec::from_iter(it).join("\n  ")))
        .collect()
}

#[test]
fn imports_run_one_way() {
    assert_none(&broken_rules(&imports(&Source::all())));
}

#[test]
fn no_imports_run_in_a_circle() {
    assert_none(&circles(&imports(&Source::all())));
}

/// The imports of a small app: these files, and empty ones around them.
fn sample(files: &[(&str, &str)]) -> Vec<Import> {
    let around = "lib app browser game game/a game/b game/c ui ui/components ui/context \
        ui/screens ui/screens/daily ui/screens/play";
    let files: BTreeMap<_, _> =
        around.split(' ').map(|name| (name, "")).chain(files.iter().copied()).collect();
    let source = |(name, text)| Source::new(&format!("src/{name}.rs"), text);
    imports(&files.into_iter().map(source).collect::<Vec<_>>())
}

#[test]
fn imports_that_break_a_rule_are_found() {
    for file in [
        ("game", "use crate::app::App;"),
        ("browser", "fn f() { super::ui::mount() }"),
        ("app", "use gloo_timers::callback::Timeout;"),
        ("game/a", r#"fn f() { format!("{}", js_sys::Date::now()) }"#),
        ("ui/screens/daily", "fn f() { view! { <super::play::Play /> } }"),
        ("ui/components", "use crate::ui::{context::Router};"),
        ("ui/components", "use crate::ui as up; fn f(_: up::context::Router) {}"),
        ("game/a", "use super::*;"),
    ] {
        assert_eq!(broken_rules(&sample(&[file])).len(), 1, "{file:?}");
    }
    assert_none(&broken_rules(&sample(&[
        ("ui/screens/play", "use crate::{game::a, ui::context}; use leptos::prelude::*;"),
        ("game", "#[cfg(test)] mod tests { use crate::app::App; }"),
    ])));
}

#[test]
fn circles_are_found() {
    let a = ("game/a", "use super::b::B; pub struct A;");
    for files in [
        &[a, ("game/b", "fn f(_: crate::game::a::A) {}")][..],
        &[a, ("game/b", "use super::c::C;"), ("game/c", "use super::a::A;")],
        &[a, ("game/b", "use super::First;"), ("game", "pub use self::a::A as First;")],
        &[a, ("game/b", "use super::A;"), ("game", "pub use c::*; pub use a::*;")],
        &[("game/a", "use crate::app::App;"), ("app", "use crate::game::b::B;")],
    ] {
        assert_eq!(circles(&sample(files)).len(), 1, "{files:?}");
    }
    assert_none(&circles(&sample(&[
        a,
        ("game", "pub use a::*; pub enum Game { A }"),
        ("game/b", "use super::Game; const G: Game = Game::A; #[cfg(test)] use super::a::A;"),
    ])));
}
