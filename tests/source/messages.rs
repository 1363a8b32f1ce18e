//! The messages and the calls of `t!` fit each other. Fluent itself would say so only on the page.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::assert_none;
use crate::calls::calls;
use crate::files::{Source, read, read_all};
use crate::literals::literals;

const LOADER: &str = "src/ui/words/messages.rs";

/// A message, or a term under its key with the `-`.
#[derive(Default)]
struct Message {
    path: String,
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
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
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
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

fn catalogue(files: &[(String, String)], faults: &mut Vec<String>) -> Catalogue {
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

fn faults(files: &[(String, String)], sources: &[Source]) -> Vec<String> {
    let mut faults = Vec::new();
    let catalogue = catalogue(files, &mut faults);
    let mut used = BTreeSet::new();
    for source in sources {
        for call in calls(&source.syntax) {
            let call =
                call.unwrap_or_else(|error| panic!("{}: {error}", source.place(error.span())));
            let place = source.place(call.span);
            let mut needed = BTreeSet::new();
            for key in reach(&catalogue, &call.key) {
                used.insert(key.to_owned());
                match catalogue.get(key) {
                    Some(message) => needed.extend(message.variables.iter().cloned()),
                    None => faults.push(format!("{place}: there is no message `{key}`")),
                }
            }
            let (key, given) = (call.key, call.arguments);
            if catalogue.contains_key(&key) && given != needed {
                faults.push(format!("{place}: `{key}` needs {needed:?} but is given {given:?}"));
            }
        }
    }
    let unused = catalogue.iter().filter(|(key, _)| !used.contains(*key));
    faults.extend(unused.map(|(key, message)| format!("{}: `{key}` is unused", message.path)));
    faults
}

fn not_included(files: &[(String, String)], loader: &Source) -> Vec<String> {
    let literals = literals(&loader.syntax);
    let paths = files.iter().map(|(path, _)| path);
    let missing = paths.filter(|path| !literals.iter().any(|it| it.text.ends_with(*path)));
    missing.map(|path| format!("{path} is not included by {}", loader.path)).collect()
}

#[test]
fn messages_and_calls_fit_each_other() {
    assert_none(&faults(&read_all("locales/en", "ftl"), &Source::all()));
}

#[test]
fn every_file_of_messages_is_included() {
    assert_none(&not_included(&read_all("locales/en", "ftl"), &Source::new(LOADER, &read(LOADER))));
}

#[test]
fn misfits_are_found() {
    let check = |messages: &str, body: &str| {
        let source = Source::new("src/a.rs", &format!("fn sample() {{ {body} }}"));
        faults(&[("a.ftl".to_owned(), messages.to_owned())], &[source]).join("\n")
    };
    let nested = "a = { $n ->\n *[other] { b }\n}\nb = { $m }";
    assert_eq!(check(nested, r#"view! { <p>{t!("a", n = f(1, 2), m = 3)}</p> }"#), "");
    for (messages, body, fault) in [
        (nested, r#"t!("a", n = 1)"#, r#"needs {"m", "n"} but is given {"n"}"#),
        ("a = A", r#"t!("a", n = 1)"#, r#"needs {} but is given {"n"}"#),
        ("a = { $n }", r#"t!("a", n = t!("b"))"#, "src/a.rs:1: there is no message `b`"),
        ("a = { b }", r#"t!("a")"#, "there is no message `b`"),
        ("a = { b }\nb = B", "", "`b` is unused"),
        ("a = A\na = B", r#"t!("a")"#, "`a` also stands in a.ftl"),
        ("a = A\nb = { $", r#"t!("a")"#, "a.ftl:2: "),
    ] {
        let found = check(messages, body);
        assert!(found.contains(fault), "wanted {fault}, found {found}");
    }
}

#[test]
fn a_forgotten_file_is_found() {
    let files = ["en/a.ftl", "en/b.ftl"].map(|path| (path.to_owned(), String::new()));
    let loader =
        Source::new("src/a.rs", r#"const A: &str = include_str!("../en/a.ftl"); // en/b.ftl"#);
    assert_eq!(not_included(&files, &loader), ["en/b.ftl is not included by src/a.rs"]);
}
