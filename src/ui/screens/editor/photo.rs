//! From a picture to the draft.

use gloo_file::File;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::{Cell, Size};
use nuleen_paper::MAX_MEGAPIXELS;

use super::corners::{CornersSheet, Framing};
use super::desk::Desk;
use crate::browser::paper::{self, Corners, Found};
use crate::browser::picture::{self, Pixels, Unreadable};
use crate::ui::context::Notices;

/// Where the handles start if no grid was found.
const MIDDLE: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

#[derive(Clone, Copy)]
pub struct PhotoReader {
    pub is_reading: RwSignal<bool>,
    /// The picture that was last read, and where its grid was taken to be.
    last: StoredValue<Option<Framing>>,
    /// The same, while the player is moving the corners.
    framing: RwSignal<Option<Framing>>,
    /// Only the latest picture counts, however slow an earlier one was.
    requests: StoredValue<u32>,
    desk: Desk,
    notices: Notices,
}

impl PhotoReader {
    pub fn new(desk: Desk) -> Self {
        Self {
            is_reading: RwSignal::new(false),
            last: StoredValue::new(None),
            framing: RwSignal::new(None),
            requests: StoredValue::new(0),
            desk,
            notices: expect_context(),
        }
    }

    pub fn read(self, file: File) {
        self.run(async move {
            let pixels = picture::decode(file).await.map_err(|cause| match cause {
                Unreadable::NoPicture => t!("picture-none"),
                Unreadable::TooLarge => t!("picture-too-large", megapixels = MAX_MEGAPIXELS),
            })?;
            let found = paper::scan(&pixels, None).await.map_err(|_| t!("picture-failed"))?;
            Ok((pixels, found))
        });
    }

    pub fn adjust(self) {
        self.framing.set(self.last.get_value());
    }

    fn read_within(self, Framing { pixels, corners, size, .. }: Framing) {
        self.framing.set(None);
        self.run(async move {
            let found = paper::scan(&pixels, Some((corners, size))).await;
            Ok((pixels, found.map_err(|_| t!("picture-failed"))?))
        });
    }

    fn run(self, work: impl Future<Output = Result<(Pixels, Option<Found>), String>> + 'static) {
        *self.requests.write_value() += 1;
        let request = self.requests.get_value();
        self.is_reading.set(true);
        spawn_local(async move {
            let outcome = work.await;
            if self.requests.try_get_value() == Some(request) {
                self.is_reading.set(false);
                match outcome {
                    Ok((pixels, found)) => self.take(pixels, found),
                    Err(cause) => self.notices.tell(cause),
                }
            }
        });
    }

    fn take(self, pixels: Pixels, found: Option<Found>) {
        let (corners, side) = found.as_ref().map_or((MIDDLE, 0), |it| (it.corners, it.side));
        let size = Size::new(side).unwrap_or(Size::TEN);
        let framing = |problem| Some(Framing { pixels: pixels.clone(), corners, size, problem });
        match found {
            Some(Found { reading: Some(reading), straightened: Some(straightened), .. }) => {
                let unsure = reading.unsure.iter().map(|&(row, at)| Cell::new(row, at)).collect();
                self.desk.load_picture(reading.puzzle, reading.position, unsure, straightened);
                self.last.set_value(framing(None));
            }
            Some(_) => self.framing.set(framing(Some(t!("picture-other-size", side = side)))),
            None => self.framing.set(framing(Some(t!("picture-no-grid")))),
        }
    }
}

#[component]
pub fn PhotoSheet(reader: PhotoReader) -> impl IntoView {
    let on_read = Callback::new(move |framing| reader.read_within(framing));
    let on_close = Callback::from(move || reader.framing.set(None));
    move || reader.framing.get().map(|framing| view! { <CornersSheet framing on_read on_close /> })
}
