//! The languages, and which one a player gets.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "nl")]
    Dutch,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "de")]
    German,
    /// The device's. A language that only a later release has is read as this too.
    #[serde(rename = "device", other)]
    Device,
}

/// Each language with its folder in `locales/`, and the locale for a device that names none for it.
/// The first is for a device that has none of them.
const SPOKEN: [(Language, &str, &str); 4] = [
    (Language::English, "en", "en-GB"),
    (Language::Dutch, "nl", "nl"),
    (Language::French, "fr", "fr"),
    (Language::German, "de", "de"),
];

impl Language {
    pub fn with_codes() -> impl Iterator<Item = (Self, &'static str)> {
        SPOKEN.into_iter().map(|(language, code, _)| (language, code))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locale {
    /// The language of the messages, such as `de`.
    pub code: &'static str,
    /// What dates and numbers follow, such as `de-CH`.
    pub tag: String,
}

impl Locale {
    /// `device` has the device's locales, the preferred one first.
    pub fn choose(setting: Language, device: &[String]) -> Self {
        let is_of = |tag: &str, code: &str| {
            tag.split('-').next().is_some_and(|language| language.eq_ignore_ascii_case(code))
        };
        let chosen = SPOKEN.into_iter().find(|&(language, ..)| language == setting);
        let preferred =
            || device.iter().find_map(|tag| SPOKEN.into_iter().find(|it| is_of(tag, it.1)));
        let (_, code, usual_tag) = chosen.or_else(preferred).unwrap_or(SPOKEN[0]);
        let tag = device.iter().find(|tag| is_of(tag, code)).map_or(usual_tag, String::as_str);
        Self { code, tag: tag.to_owned() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(setting: Language, device: &str) -> (&'static str, String) {
        let device: Vec<_> = device.split_whitespace().map(str::to_owned).collect();
        let Locale { code, tag } = Locale::choose(setting, &device);
        (code, tag)
    }

    #[test]
    fn the_device_gets_the_first_language_that_it_shares_with_us() {
        assert_eq!(chosen(Language::Device, "it-CH fr-CH de-CH"), ("fr", "fr-CH".into()));
        assert_eq!(chosen(Language::Device, "NL-be"), ("nl", "NL-be".into()));
        assert_eq!(chosen(Language::Device, "en-US de"), ("en", "en-US".into()));
        for without_ours in ["", "ja-JP", "fry-NL den"] {
            assert_eq!(chosen(Language::Device, without_ours), ("en", "en-GB".into()));
        }
    }

    #[test]
    fn a_chosen_language_keeps_the_region_that_the_device_has_for_it() {
        assert_eq!(chosen(Language::German, "fr-CH de-CH"), ("de", "de-CH".into()));
        assert_eq!(chosen(Language::German, "en-US"), ("de", "de".into()));
    }

    #[test]
    fn a_language_is_stored_as_its_code_and_an_unknown_one_follows_the_device() {
        // The page reads the stored setting before the wasm starts.
        for (language, code) in Language::with_codes() {
            assert_eq!(serde_json::to_value(language).ok(), Some(code.into()));
        }
        assert_eq!(serde_json::from_str(r#""it""#).ok(), Some(Language::Device));
    }
}
