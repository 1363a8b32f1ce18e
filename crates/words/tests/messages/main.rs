//! The messages and the calls of `t!` fit each other. Fluent itself would say so only on the page.

mod calls;
mod files;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::calls::calls;
use crate::files::{read, read_all};

const SHARED: &str = "locales/languages.ftl";

/// A message, or a term under its key with the `-`.
#[derive(Default)]
struct Message {
    path: String,
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
    /// The variables that stand in its text, each as `$name`.
    shown: BTreeSet<String>,
    /// The variants that are chosen by a name and not by a number, each as `[name]`.
    choices: BTreeSet<String>,
}

impl Message {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => {
                if let InlineExpression::VariableReference { id } = inline {
                    self.shown.insert(format!("${}", id.name));
                }
                self.inline(inline);
            }
            Expression::Select { selector, variants } => {
                self.inline(selector);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !["one", "other"].contains(&name)
                    {
                        self.choices.insert(format!("[{name}]"));
                    }
                    self.pattern(&variant.value);
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.to_owned());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

type Catalogue = BTreeMap<String, Message>;
/// The path and text of each file of one language, or of the code.
type Files = Vec<(String, String)>;

fn catalogue(files: &Files, faults: &mut Vec<String>) -> Catalogue {
    let mut catalogue = Catalogue::new();
    for (path, text) in files {
        let resource =
            fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(rest, errors)| {
                for error in errors {
                    let line =
                        text.bytes().take(error.pos.start).filter(|&it| it == b'\n').count() + 1;
                    faults.push(format!("{path}:{line}: {error}"));
                }
                rest
            });
        for entry in resource.body {
            let (key, value) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
                _ => continue,
            };
            // `t!` shows only values, so a message without one counts as missing.
            let Some(value) = value else { continue };
            let mut message = Message { path: path.clone(), ..Message::default() };
            message.pattern(&value);
            // A term sees no variables but those that its reference gives it.
            message.variables.retain(|_| !key.starts_with('-'));
            if let Some(first) = catalogue.insert(key.clone(), message) {
                faults.push(format!("{path}: `{key}` also stands in {}", first.path));
            }
        }
    }
    catalogue
}

/// This key, and all that its message refers to, however indirectly.
fn reach<'a>(catalogue: &'a Catalogue, key: &'a str) -> BTreeSet<&'a str> {
    let (mut reached, mut waiting) = (BTreeSet::new(), vec![key]);
    while let Some(key) = waiting.pop() {
        if reached.insert(key)
            && let Some(message) = catalogue.get(key)
        {
            waiting.extend(message.references.iter().map(String::as_str));
        }
    }
    reached
}

/// What is wrong with the files of each language, and with the calls. A language need not use every
/// argument, and may have messages of its own for others to refer to.
fn faults(languages: &[Files], sources: &Files) -> Vec<String> {
    let mut faults = Vec::new();
    let catalogues: Vec<_> = languages.iter().map(|files| catalogue(files, &mut faults)).collect();
    let mut used = vec![BTreeSet::new(); catalogues.len()];
    for (path, code) in sources {
        let place = |span: proc_macro2::Span| format!("{path}:{}", span.start().line);
        for call in calls(code.parse().expect("Rust")) {
            let call = call.unwrap_or_else(|error| panic!("{}: {error}", place(error.span())));
            let (place, key, given) = (place(call.span), call.key, call.arguments);
            let mut needed = BTreeSet::new();
            for ((catalogue, files), used) in catalogues.iter().zip(languages).zip(&mut used) {
                for key in reach(catalogue, &key) {
                    used.insert(key.to_owned());
                    match catalogue.get(key) {
                        Some(message) => needed.extend(message.variables.iter().cloned()),
                        None => faults.push(format!("{place}: no `{key}` beside {}", files[0].0)),
                    }
                }
            }
            if given != needed {
                faults.push(format!("{place}: `{key}` needs {needed:?} but is given {given:?}"));
            }
        }
    }
    for (catalogue, used) in catalogues.iter().zip(used) {
        let unused = catalogue.iter().filter(|(key, _)| !used.contains(*key));
        faults.extend(unused.map(|(key, message)| format!("{}: `{key}` is unused", message.path)));
    }
    faults
}

/// Where a translation lacks a variable that the original shows, or one of its choices by name.
fn omissions(original: &Files, translation: &Files) -> Vec<String> {
    let [original, translation] = [original, translation].map(|it| catalogue(it, &mut Vec::new()));
    let contents = |catalogue: &Catalogue, key: &str| -> BTreeSet<String> {
        let messages = reach(catalogue, key).into_iter().filter_map(|key| catalogue.get(key));
        messages.flat_map(|it| it.shown.iter().chain(&it.choices)).cloned().collect()
    };
    let lack = |(key, message): (&String, &Message)| {
        let lacking = &contents(&original, key) - &contents(&translation, key);
        (!lacking.is_empty()).then(|| format!("{}: `{key}` lacks {lacking:?}", message.path))
    };
    translation.iter().filter_map(lack).collect()
}

/// The folders of `locales/`, by the file that each has for the page.
fn codes() -> Vec<String> {
    let pages = read_all("locales", "html");
    pages
        .iter()
        .filter_map(|(path, _)| {
            path.strip_suffix("/boot.html")?.split('/').nth(1).map(String::from)
        })
        .collect()
}

fn files_of(code: &str) -> Files {
    let mut files = read_all(&format!("locales/{code}"), "ftl");
    files.push((SHARED.to_owned(), read(SHARED)));
    files
}

/// Fails with all the faults at once, one a line.
#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn messages_and_calls_fit_each_other_in_every_language() {
    let languages: Vec<_> = codes().iter().map(|code| files_of(code)).collect();
    let sources = ["src", "crates/words/src"].map(|folder| read_all(folder, "rs")).concat();
    assert_none(&faults(&languages, &sources));
}

#[test]
fn translations_leave_nothing_out() {
    for code in codes() {
        assert_none(&omissions(&files_of("en"), &files_of(&code)));
        let page = read(&format!("locales/{code}/boot.html"));
        for part in ["<noscript lang=\"", "id=\"cannot-start-", "id=\"crashed-"] {
            assert!(page.contains(&format!("{part}{code}\"")), "{code}/boot.html lacks {part}");
        }
    }
}

#[test]
fn no_message_uses_a_trademark() {
    for (path, text) in read_all("locales", "ftl").into_iter().chain(read_all("locales", "html")) {
        let text = text.to_lowercase();
        assert!(!text.contains("binairo") && !text.contains("takuzu"), "{path}");
    }
}

fn file(path: &str, text: &str) -> Files {
    vec![(path.to_owned(), text.to_owned())]
}

#[test]
fn misfits_are_found() {
    let check = |messages: &str, body: &str| {
        let source = file("src/a.rs", &format!("fn sample() {{ {body} }}"));
        faults(&[file("a.ftl", messages)], &source).join("\n")
    };
    let nested = "a = { $n ->\n *[other] { b }\n}\nb = { $m }";
    assert_eq!(check(nested, r#"view! { <p>{t!("a", n = f(1, 2), m = 3)}</p> }"#), "");
    for (messages, body, fault) in [
        (nested, r#"t!("a", n = 1)"#, r#"needs {"m", "n"} but is given {"n"}"#),
        ("a = A", r#"t!("a", n = 1)"#, r#"needs {} but is given {"n"}"#),
        ("a = { $n }", r#"t!("a", n = t!("b"))"#, "src/a.rs:1: no `b` beside a.ftl"),
        ("a = { b }", r#"t!("a")"#, "no `b` beside a.ftl"),
        ("a = { b }\nb = B", "", "`b` is unused"),
        ("a = A\na = B", r#"t!("a")"#, "`a` also stands in a.ftl"),
        ("a = A\nb = { $", r#"t!("a")"#, "a.ftl:2: "),
    ] {
        let found = check(messages, body);
        assert!(found.contains(fault), "wanted {fault}, found {found}");
    }
}

#[test]
fn a_message_that_one_language_lacks_or_does_not_use_is_found() {
    let source = file("src/a.rs", r#"fn sample() { t!("a", n = 1); t!("b") }"#);
    let languages = [file("en.ftl", "a = A\nb = B"), file("de.ftl", "a = { $n }\nc = C")];
    assert_eq!(
        faults(&languages, &source),
        ["src/a.rs:1: no `b` beside de.ftl", "de.ftl: `c` is unused"]
    );
}

#[test]
fn omissions_are_found() {
    let original = file("en.ftl", "a = { $n } { $axis ->\n [row] R\n *[column] C\n}");
    let found = |messages| omissions(&original, &file("de.ftl", messages)).join("");
    assert_eq!(found("a = { b } { $axis ->\n *[row] Z\n [column] S\n}\nb = { $n }"), "");
    assert_eq!(found("a = { $axis ->\n *[column] S\n}"), r#"de.ftl: `a` lacks {"$n", "[row]"}"#);
}
