//! Zooming and panning a board whose cells are too small for a finger.

use leptos::ev::WheelEvent;
use leptos::html::Div;
use leptos::prelude::*;
use nuleen_engine::{Cell, Size};
use nuleen_game::play::viewport::Viewport;

use crate::ui::components::keys::{is_command, on_key};

/// The pixels of a wheel's way that double the size of the cells.
const WHEEL_PER_DOUBLING: f64 = 400.0;
/// What a key, or a wheel that counts in lines, does at a time.
const KEY_FACTOR: f64 = 1.5;
const PIXELS_PER_LINE: f64 = 32.0;

#[derive(Clone, Copy)]
pub struct Zoom {
    pub viewport: RwSignal<Viewport>,
    /// An element that is as large as the cells in view.
    pub frame: NodeRef<Div>,
    size: Memo<Size>,
}

impl Zoom {
    pub fn new(size: Memo<Size>) -> Self {
        Self { viewport: RwSignal::new(Viewport::WHOLE), frame: NodeRef::new(), size }
    }

    /// Keeps the cursor in view, and the whole board while `is_explained` points at lines of it.
    /// Another size or `game` starts with the whole board.
    pub fn follow(self, cursor: Signal<Cell>, is_explained: Memo<bool>, game: Signal<usize>) {
        let (cursor, put_aside) = (Memo::new(move |_| cursor.get()), StoredValue::new(None));
        let show_cursor = move |viewport: Viewport| {
            self.set(viewport.showing(cursor.get_untracked(), self.size.get_untracked()));
        };
        Effect::watch(
            move || cursor.get(),
            move |_, _, _| show_cursor(self.viewport.get_untracked()),
            false,
        );
        Effect::watch(
            move || is_explained.get(),
            move |&is_explained, _, _| {
                let now = self.viewport.get_untracked();
                let earlier = put_aside.write_value().replace(now);
                self.set(if is_explained {
                    Viewport::WHOLE
                } else {
                    earlier.filter(|_| !now.is_zoomed()).unwrap_or(now)
                });
            },
            false,
        );
        Effect::watch(
            move || (self.size.track(), game.track()),
            move |_, _, _| {
                put_aside.set_value(None);
                self.set(Viewport::WHOLE);
            },
            false,
        );
        on_key(move |key, event| {
            let factor = match key {
                _ if is_command(event) => return false,
                "+" => KEY_FACTOR,
                "-" => KEY_FACTOR.recip(),
                _ => return false,
            };
            let Some(([left, top], _)) = self.frame() else { return false };
            self.move_by([left, top], [left, top], factor);
            show_cursor(self.viewport.get_untracked());
            true
        });
    }

    /// A wheel zooms about the pointer. Turned sideways, or with Shift, it pans.
    pub fn on_wheel(self, event: &WheelEvent) {
        let unit =
            if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { PIXELS_PER_LINE };
        let (across, down) = (unit * event.delta_x(), unit * event.delta_y());
        let [x, y] = [event.client_x(), event.client_y()].map(f64::from);
        let has_moved = match event.shift_key() || across != 0.0 {
            true => self.move_by([x, y], [x - across, y - down], 1.0),
            false => self.move_by([x, y], [x, y], (-down / WHEEL_PER_DOUBLING).exp2()),
        };
        if has_moved || self.viewport.get_untracked().is_zoomed() {
            event.prevent_default();
        }
    }

    /// What was at `from` on the screen comes to `to`. Tells whether that changed the view.
    pub fn move_by(self, from: [f64; 2], to: [f64; 2], factor: f64) -> bool {
        let Some((start, extent)) = self.frame() else { return false };
        let share = |at: [f64; 2]| [0, 1].map(|axis| (at[axis] - start[axis]) / extent[axis]);
        let cell = extent[0] / self.size.get_untracked().columns() as f64;
        self.set(self.viewport.get_untracked().moved(share(from), share(to), factor, cell))
    }

    /// The nearest point on the screen at which cells are in view, if some are out of view.
    pub fn within_view(self, at: [f64; 2]) -> [f64; 2] {
        let frame = self.viewport.get_untracked().is_zoomed().then(|| self.frame()).flatten();
        frame.map_or(at, |(start, extent)| {
            [0, 1].map(|axis| at[axis].min(start[axis] + extent[axis] - 1.0).max(start[axis]))
        })
    }

    /// The frame's top left corner on the screen, and its width and height.
    fn frame(self) -> Option<([f64; 2], [f64; 2])> {
        let frame = self.frame.get_untracked()?.get_bounding_client_rect();
        (frame.width() > 0.0)
            .then(|| ([frame.left(), frame.top()], [frame.width(), frame.height()]))
    }

    fn set(self, viewport: Viewport) -> bool {
        let has_changed = viewport != self.viewport.get_untracked();
        if has_changed {
            self.viewport.set(viewport);
        }
        has_changed
    }
}
