//! The fonts of printed sheets, which only Print needs.

use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use super::time::within;
use super::worker::address_beside;
use super::{call_async, property, window};

const PATIENCE_MS: u32 = 30_000;

/// The offline copy has them, once it is whole.
pub async fn fetch() -> Option<Vec<u8>> {
    within(PATIENCE_MS, bytes_at(address_beside("paper-fonts.ttc")?)).await?
}

async fn bytes_at(address: String) -> Option<Vec<u8>> {
    let response = call_async(&window(), "fetch", &address.into()).await.ok();
    let response = response.filter(|response| property(response, "ok").is_truthy())?;
    let body = call_async(&response, "arrayBuffer", &JsValue::UNDEFINED).await.ok()?;
    Some(Uint8Array::new(body.dyn_ref::<ArrayBuffer>()?).to_vec())
}
