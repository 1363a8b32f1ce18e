//! The messages of the language in use, through Fluent.

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use nuleen_game::day::Day;

/// The message with this key: `t!("undo")`, `t!("clue-count", clues = 12)`.
///
/// This crate's tests check each key and its arguments against `locales/`.
#[macro_export]
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message($key, &[$((stringify!($name), $value.into())),*])
    };
}

/// Options of `Intl.DateTimeFormat`, such as `("month", "long")`.
pub type DateFields = &'static [(&'static str, &'static str)];

/// How the player's region writes numbers and dates, which the browser knows.
#[derive(Clone, Copy)]
pub struct Formats {
    pub number: fn(f64) -> String,
    pub date: fn(Day, DateFields) -> String,
}

const PLAIN_FORMATS: Formats =
    Formats { number: |number| number.to_string(), date: |day, _| day.to_string() };

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::default();
    pub(crate) static FORMATS: Cell<Formats> = const { Cell::new(PLAIN_FORMATS) };
}

/// From here on, messages come from `source`, with the plural rules of the language `code`.
pub fn use_messages(code: &str, source: String, formats: Formats) {
    let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
    // The isolation marks would end up in copied text, and no language here runs right to left.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        // Other numbers are the same in every locale, and `Intl` takes time to start.
        FluentValue::Number(number) if number.value >= 1_000.0 || number.value.fract() != 0.0 => {
            Some((FORMATS.get().number)(number.value))
        }
        _ => None,
    }));
    let resource = FluentResource::try_new(source);
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    BUNDLE.set(bundle);
    FORMATS.set(formats);
}

pub fn message(key: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
    BUNDLE.with_borrow(|bundle| {
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    })
}

/// Gives this test the messages of a folder of `locales/`.
#[cfg(test)]
pub fn speak(code: &str) {
    let folder = format!("{}/../../locales/{code}", env!("CARGO_MANIFEST_DIR"));
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|it| it == "ftl"));
    let source = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    use_messages(code, source, PLAIN_FORMATS);
}
