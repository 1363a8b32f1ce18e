//! The stored rare families. They can be built again, so a bad copy is simply left out.

use idb::{Request, Transaction, TransactionMode};
use js_sys::{Array, Uint8Array};
use nuleen_engine::RareFamilies;
use wasm_bindgen::{JsCast, JsValue};

use super::database::connection::{RARE_TABLE, transact};

pub async fn load() -> Vec<RareFamilies> {
    let get_all = |it: &Transaction| it.object_store(RARE_TABLE)?.get_all(None, None);
    let request = transact(&[RARE_TABLE], TransactionMode::ReadOnly, get_all).await;
    let rows = request.ok().and_then(|it| it.result().ok()).map(|rows| Array::from(&rows));
    let read = |row: JsValue| RareFamilies::from_bytes(&row.dyn_ref::<Uint8Array>()?.to_vec());
    rows.into_iter().flatten().filter_map(read).collect()
}

/// If this fails, the next launch builds them again.
pub async fn save(families: &RareFamilies) {
    let bytes = Uint8Array::from(&families.to_bytes()[..]);
    let key = families.size().rows().to_string().into();
    let put = |it: &Transaction| it.object_store(RARE_TABLE)?.put(&bytes, Some(&key));
    let _ = transact(&[RARE_TABLE], TransactionMode::ReadWrite, put).await;
}
