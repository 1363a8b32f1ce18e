//! The messages of `locales/`, through Fluent.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::browser::intl::Formatter;

const ENGLISH: [&str; 7] = [
    include_str!("../../../locales/en/common.ftl"),
    include_str!("../../../locales/en/editor.ftl"),
    include_str!("../../../locales/en/learn.ftl"),
    include_str!("../../../locales/en/mine.ftl"),
    include_str!("../../../locales/en/play.ftl"),
    include_str!("../../../locales/en/reasons.ftl"),
    include_str!("../../../locales/en/settings.ftl"),
];

/// For plural rules, dates and numbers.
pub const LOCALE: &str = "en-GB";

/// The message with this key: `t!("undo")`, `t!("clue-count", count = 12)`.
///
/// `tests/source` checks each key and its arguments against `locales/`.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::words::message($key, &[$((stringify!($name), $value.into())),*])
    };
}

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle();
    static NUMBERS: Formatter = Formatter::of_numbers(LOCALE);
}

fn bundle() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(LOCALE.parse().into_iter().collect());
    // The isolation marks would end up in copied text, and no language here runs right to left.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        // Smaller numbers have no separators, and `Intl` takes time to start.
        FluentValue::Number(number) if number.value >= 1_000.0 => {
            Some(NUMBERS.with(|numbers| numbers.number(number.value)))
        }
        _ => None,
    }));
    for source in ENGLISH {
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

pub fn message(key: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
    BUNDLE.with(|bundle| {
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    })
}
