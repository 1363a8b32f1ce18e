//! The messages of the language in use, through Fluent.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::browser::intl;

/// The message with this key: `t!("undo")`, `t!("clue-count", count = 12)`.
///
/// `tests/source` checks each key and its arguments against `locales/`.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::words::message($key, &[$((stringify!($name), $value.into())),*])
    };
}

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static BUNDLE: RefCell<Bundle> = RefCell::new(FluentBundle::default());
}

/// From here on, messages come from `source`, with the plural rules of the language `code`.
pub fn use_messages(code: &str, source: String) {
    let mut bundle = bundle(code, source);
    bundle.set_formatter(Some(|value, _| match value {
        // Other numbers are the same in every locale, and `Intl` takes time to start.
        FluentValue::Number(number) if number.value >= 1_000.0 || number.value.fract() != 0.0 => {
            Some(intl::number(number.value))
        }
        _ => None,
    }));
    BUNDLE.set(bundle);
}

fn bundle(code: &str, source: String) -> Bundle {
    let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
    // The isolation marks would end up in copied text, and no language here runs right to left.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source);
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    bundle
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
    let folder = format!("{}/locales/{code}", env!("CARGO_MANIFEST_DIR"));
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|it| it == "ftl"));
    BUNDLE.set(bundle(code, files.map(|path| std::fs::read_to_string(path).unwrap()).collect()));
}
