//! Pictures. The browser decodes them, and turns a photo upright.

use std::sync::Arc;

use gloo_file::{Blob, File, ObjectUrl};
use js_sys::Promise;
use nuleen_paper::{MAX_MEGAPIXELS, RgbaImage, WORKING_SIDE};
use wasm_bindgen::{Clamped, JsCast};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageData};

use super::document;
use super::events::first_event;

/// Red, green, blue and alpha, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub bytes: Arc<[u8]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NoPicture,
    TooLarge,
}

/// The picture in a file, scaled down. A picture that is too large is refused by its header.
pub async fn decode(file: File) -> Result<Pixels, Unreadable> {
    let address = ObjectUrl::from(file);
    let image = load(&address).await.ok_or(Unreadable::NoPicture)?;
    let [width, height] = [image.natural_width(), image.natural_height()].map(f64::from);
    if width * height > f64::from(MAX_MEGAPIXELS) * 1e6 {
        return Err(Unreadable::TooLarge);
    }
    let scale = (f64::from(WORKING_SIDE) / width.max(height)).min(1.0);
    scaled(&image, [width, height].map(|side| (side * scale).round().max(1.0)))
        .ok_or(Unreadable::NoPicture)
}

async fn load(address: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    let outcome = first_event(&image, ["load", "error"]);
    image.set_src(address);
    (outcome.await?.type_() == "load").then_some(image)
}

fn scaled(image: &HtmlImageElement, [width, height]: [f64; 2]) -> Option<Pixels> {
    let canvas = new_canvas()?;
    let context = context_of(&canvas, width as u32, height as u32)?;
    // Whatever is transparent counts as paper.
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, width, height);
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    context
        .draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)
        .ok()?;
    let data = context.get_image_data(0.0, 0.0, width, height).ok()?;
    Some(Pixels { width: data.width(), height: data.height(), bytes: data.data().0.into() })
}

fn new_canvas() -> Option<HtmlCanvasElement> {
    document().create_element("canvas").ok()?.dyn_into().ok()
}

fn context_of(
    canvas: &HtmlCanvasElement,
    width: u32,
    height: u32,
) -> Option<CanvasRenderingContext2d> {
    canvas.set_width(width);
    canvas.set_height(height);
    canvas.get_context("2d").ok()??.dyn_into().ok()
}

impl From<RgbaImage> for Pixels {
    fn from(image: RgbaImage) -> Self {
        Self { width: image.width(), height: image.height(), bytes: image.into_raw().into() }
    }
}

impl Pixels {
    pub async fn to_png(&self, name: &str) -> Option<File> {
        let canvas = new_canvas()?;
        self.draw_on(&canvas);
        let encoded = Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve));
        let blob: web_sys::Blob = JsFuture::from(encoded).await.ok()?.dyn_into().ok()?;
        Some(File::new_with_options(name, Blob::from(blob), Some("image/png"), None))
    }

    pub fn draw_on(&self, canvas: &HtmlCanvasElement) {
        let data = ImageData::new_with_u8_clamped_array(Clamped(&self.bytes), self.width);
        if let Some((context, data)) = context_of(canvas, self.width, self.height).zip(data.ok()) {
            let _ = context.put_image_data(&data, 0.0, 0.0);
        }
    }
}
