//! Dates and numbers as a locale writes them.

use js_sys::Intl::{DateTimeFormat, NumberFormat};
use js_sys::{Array, Date, Function};
use wasm_bindgen::JsValue;

use super::object;
use crate::game::day::Day;

/// Making one is slow, and using it quick.
pub struct Formatter(Function);

impl Formatter {
    pub fn of_numbers(locale: &str) -> Self {
        Self(NumberFormat::new(&Array::of1(&locale.into()), &object(&[])).format())
    }

    /// `fields` are options of `Intl.DateTimeFormat`, such as `("month", "long")`.
    pub fn of_dates(locale: &str, fields: &[(&str, &str)]) -> Self {
        let options: Vec<_> = fields.iter().map(|&(field, style)| (field, style.into())).collect();
        Self(DateTimeFormat::new(&Array::of1(&locale.into()), &object(&options)).format())
    }

    pub fn number(&self, number: f64) -> String {
        self.format(&number.into())
    }

    pub fn date(&self, day: Day) -> String {
        const NOON: i32 = 12;
        let (month, of_month) = (i32::from(day.month()) - 1, day.of_month().into());
        self.format(&Date::new_with_year_month_day_hr(
            day.year().unsigned_abs(),
            month,
            of_month,
            NOON,
        ))
    }

    fn format(&self, value: &JsValue) -> String {
        self.0
            .call1(&JsValue::NULL, value)
            .ok()
            .and_then(|text| text.as_string())
            .unwrap_or_default()
    }
}
