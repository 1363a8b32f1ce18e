//! The device's languages, and dates and numbers as a locale writes them.

use std::cell::RefCell;

use js_sys::{Array, Date, Function, JsString, Reflect};
use nuleen_game::day::{Day, Weekday};
use nuleen_words::DateFields;
use wasm_bindgen::{JsCast, JsValue};

use super::{call, object, property, window};

#[derive(Default)]
struct Formats {
    tag: String,
    /// Making a format is slow, and using it quick. The one without fields is for numbers.
    made: Vec<(DateFields, JsValue)>,
}

thread_local! {
    static FORMATS: RefCell<Formats> = RefCell::default();
}

/// The preferred one first.
pub fn device_locales() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn set_locale(tag: &str) {
    FORMATS.set(Formats { tag: tag.to_owned(), made: Vec::new() });
}

pub fn number(number: f64) -> String {
    format("NumberFormat", &[], &number.into()).unwrap_or_else(|| number.to_string())
}

pub fn date(day: Day, fields: DateFields) -> String {
    const NOON: i32 = 12;
    let (month, of_month) = (i32::from(day.month()) - 1, day.of_month().into());
    let date = Date::new_with_year_month_day_hr(day.year().unsigned_abs(), month, of_month, NOON);
    format("DateTimeFormat", fields, &date).map_or_else(|| day.to_string(), with_ordinal)
}

/// French says "1er mai" but "2 mai", which `Intl` does not know.
fn with_ordinal(date: String) -> String {
    if FORMATS.with_borrow(|formats| formats.tag.starts_with("fr")) {
        date.split_inclusive(' ').map(|word| if word == "1 " { "1er " } else { word }).collect()
    } else {
        date
    }
}

/// With each letter and its accents as one character, however they were typed.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

/// Monday, where the browser does not say.
pub fn first_weekday() -> Weekday {
    let locale = FORMATS.with_borrow(|formats| construct("Locale", &formats.tag, &[]));
    // Safari 16 has the property, and later browsers the method.
    let week = call(&locale, "getWeekInfo", &JsValue::UNDEFINED)
        .unwrap_or_else(|_| property(&locale, "weekInfo"));
    let from_monday = property(&week, "firstDay").as_f64().map_or(0, |day| day as u8 - 1);
    Weekday::Monday.nth_next(from_monday)
}

fn format(class: &str, fields: DateFields, value: &JsValue) -> Option<String> {
    let format = FORMATS.with_borrow_mut(|Formats { tag, made }| {
        if let Some((_, format)) = made.iter().find(|(made_for, _)| *made_for == fields) {
            return format.clone();
        }
        let format = construct(class, tag, fields);
        made.push((fields, format.clone()));
        format
    });
    call(&format, "format", value).ok()?.as_string()
}

/// Undefined if `Intl` refuses the tag, as it does some that devices give, such as `en-US@posix`.
fn construct(class: &str, tag: &str, fields: DateFields) -> JsValue {
    let options: Vec<_> = fields.iter().map(|&(field, style)| (field, style.into())).collect();
    let arguments = Array::of2(&tag.into(), &object(&options));
    let class = property(&property(&window(), "Intl"), class).dyn_into::<Function>();
    class.and_then(|class| Reflect::construct(&class, &arguments)).unwrap_or_default()
}
