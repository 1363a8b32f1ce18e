//! No wording outside `locales/`.
//!
//! Where a literal is known to be shown, one letter is too many. Elsewhere in `src/ui` it is judged
//! by its looks, so a lone lower-case word that reaches the page by a detour goes unnoticed.

use std::collections::BTreeSet;

use crate::assert_none;
use crate::files::{Source, read_all};
use crate::literals::{Purpose, literals};

fn faults(source: &Source, classes: &BTreeSet<&str>) -> Vec<String> {
    let is_ui = source.path.starts_with("src/ui/");
    let wording = literals(&source.syntax).into_iter().filter(|literal| {
        let text = empty_placeholders(&literal.text);
        match literal.purpose {
            Purpose::Shown => text.contains(char::is_alphabetic),
            Purpose::Unknown => is_ui && looks_like_words(&text) && !is_class_list(&text, classes),
            Purpose::Hidden => false,
        }
    });
    wording
        .map(|it| format!("{}: {:?} belongs in locales/", source.place(it.span), it.text))
        .collect()
}

/// `{count:>2} left` becomes `{} left`.
fn empty_placeholders(text: &str) -> String {
    let parts = text.split('{').map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    parts.collect::<Vec<_>>().join("{}")
}

/// A capitalised word, or a word beside another word or a placeholder.
fn looks_like_words(text: &str) -> bool {
    let pieces: Vec<_> = text.split_whitespace().map(without_punctuation).collect();
    let words: Vec<_> = pieces.iter().filter(|piece| is_word(piece)).collect();
    match words[..] {
        [] => false,
        [word] => word.starts_with(char::is_uppercase) || pieces.contains(&"{}"),
        _ => true,
    }
}

/// A full stop in front stays: it marks a selector.
fn without_punctuation(piece: &str) -> &str {
    let piece = piece.trim_start_matches(['(', '“', '"']);
    piece.trim_end_matches([')', '”', '"', '.', ',', ':', ';', '!', '?', '…'])
}

/// Not a symbol such as `X`, nor a name such as `ArrowDown`, `en-GB` or `learn/levels`.
fn is_word(piece: &str) -> bool {
    let rest = || piece.chars().skip(1).filter(|it| !"-'’".contains(*it));
    piece.starts_with(char::is_alphabetic)
        && rest().next().is_some()
        && (rest().all(char::is_lowercase) || rest().all(char::is_uppercase))
}

/// Only the style sheets can tell `button primary` from `no solution`.
fn is_class_list(text: &str, classes: &BTreeSet<&str>) -> bool {
    text.split_whitespace().all(|piece| classes.contains(piece))
}

fn classes_in(css: &str) -> impl Iterator<Item = &str> {
    let ends_name = |it: char| !it.is_alphanumeric() && it != '-';
    css.split('.').skip(1).filter_map(move |rest| rest.split(ends_name).next())
}

#[test]
fn no_wording_stands_outside_locales() {
    let sheets = read_all("style", "css");
    let classes = sheets.iter().flat_map(|(_, css)| classes_in(css)).collect();
    assert_none(&Source::all().iter().flat_map(|it| faults(it, &classes)).collect::<Vec<_>>());
}

fn faults_in(path: &str, body: &str) -> Vec<String> {
    let classes = classes_in(".button.primary { top: 0 }").collect();
    faults(&Source::new(path, &format!("fn sample() {{ {body} }}")), &classes)
}

#[test]
fn wording_is_found() {
    for body in [
        r#"view! { <p>"x"</p> }"#,
        r#"view! { <p>unquoted</p> }"#,
        r#"view! { <p>{move || if done { "done" } else { "" }}</p> }"#,
        r#"view! { <Show fallback=|| view! { <b>"none"</b> } /> }"#,
        r#"view! { <a aria-label="back" /> }"#,
        r#"view! { <Button label=format!("{seconds}s") /> }"#,
        r#"view! { <input on:focus=move |_| tell("Type here") /> }"#,
        r#"Statement { title: "solved".into() }"#,
        r#"let caption = "best";"#,
        r#"cell.set_attribute("aria-label", "empty")"#,
        r#"tell("Saved.")"#,
        r#"tell("no solution")"#,
        r#"format!("{count} clues")"#,
        r#"vec!["Undo"; 2]"#,
        r#"t!("verdict", cause = "too few clues")"#,
    ] {
        assert_eq!(faults_in("src/ui/sample.rs", body).len(), 1, "{body}");
    }
    assert_eq!(
        faults_in("src/browser/sample.rs", r#"document().set_title("Nuleen")"#),
        [r#"src/browser/sample.rs:1: "Nuleen" belongs in locales/"#]
    );
}

#[test]
fn other_literals_are_not_wording() {
    for body in [
        r#"view! { <p class="very muted" role="status">{t!("place", unit = "step")} " · "</p> }"#,
        r#"view! { <p title=format!("{done}/{all}") /> }"#,
        r#"match variant { Primary => "button primary" }"#,
        r#"closest(event, "input, textarea"); find(".notice .button")"#,
        r#"match key { "Escape" => key == "Enter" }"#,
        r#"["ArrowDown", "en-GB", "learn/levels", "X"]"#,
        r#"value.expect("It was provided")"#,
        "/// Some words.\nfn inner() {}",
        r#"} #[cfg(test)] mod tests { const TITLE: &str = "Some words";"#,
    ] {
        assert_none(&faults_in("src/ui/sample.rs", body));
    }
}
