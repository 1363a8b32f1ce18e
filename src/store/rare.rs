//! The stored rare families. They can be built again, so a bad copy is simply left out.

use js_sys::Uint8Array;
use nuleen_engine::RareFamilies;
use wasm_bindgen::JsCast;

use super::database::{self, Change, Table};

pub async fn load() -> Vec<RareFamilies> {
    let rows = database::read_all(Table::Rare).await.unwrap_or_default();
    rows.iter()
        .filter_map(|row| RareFamilies::from_bytes(&row.dyn_ref::<Uint8Array>()?.to_vec()))
        .collect()
}

/// If this fails, the next launch builds them again.
pub async fn save(families: &RareFamilies) {
    let bytes = Uint8Array::from(&families.to_bytes()[..]);
    let _ = database::write(&[Change::Put(
        Table::Rare,
        families.size().side().to_string(),
        bytes.into(),
    )])
    .await;
}
