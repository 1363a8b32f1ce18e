//! Taps, slides and clicks on the board.

use leptos::ev::{Event, MouseEvent, PointerEvent, TouchEvent};
use leptos::prelude::*;
use nuleen_engine::Cell;
use nuleen_game::play::gesture::{Gesture, Point};
use nuleen_game::play::pinch::Fingers;
use nuleen_game::play::position::Input;
use wasm_bindgen::JsCast;

use super::input::BoardInput;
use super::zoom::Zoom;
use crate::browser::events::listen_first;
use crate::browser::page;

/// With this many cells in a line, a fingertip hides more than one cell of a phone's board.
const MANY_CELLS: usize = 11;

#[derive(Clone, Copy)]
pub struct Pointers {
    input: BoardInput,
    pub zoom: Zoom,
    /// What a tap does. Where it writes a picked digit, a slide paints; otherwise it aims.
    tap: Signal<Input>,
    /// By pointer, since quick taps overlap.
    gestures: StoredValue<Vec<(i32, Gesture)>>,
    fingers: StoredValue<Fingers>,
    /// The cell to show above the finger that hides it.
    pub aim: RwSignal<Option<Cell>>,
    /// The press has had its effect, so the click that may follow has none.
    is_spent: StoredValue<bool>,
}

impl Pointers {
    pub fn new(input: BoardInput, tap: Signal<Input>, zoom: Zoom) -> Self {
        let (gestures, is_spent) = (StoredValue::default(), StoredValue::new(false));
        Self {
            input,
            zoom,
            tap,
            gestures,
            fingers: follow_fingers(zoom),
            aim: RwSignal::new(None),
            is_spent,
        }
    }

    pub fn on_down(self, event: &PointerEvent) {
        self.is_spent.set_value(false);
        self.end(event);
        let is_followed = event.button() == 0 && (is_finger(event) || self.paints());
        if let Some(cell) = self.input.cell_of(event).filter(|_| is_followed) {
            self.gestures.write_value().push((event.pointer_id(), Gesture::on(cell)));
            self.aim_at(
                Some(cell)
                    .filter(|_| is_finger(event) && self.input.size().longest() >= MANY_CELLS),
            );
        }
    }

    pub fn on_move(self, event: &PointerEvent) {
        if self.fingers.read_value().are_several() || self.is_pinch(event) {
            return self.aim_at(None);
        }
        let Some(before) = self.take(event).filter(|_| event.buttons() != 0) else { return };
        let mut gesture = before;
        let entered = self.point(event).map(|point| gesture.move_to(point, self.input.size()));
        self.gestures.write_value().push((event.pointer_id(), gesture));
        if gesture == before {
            return;
        }
        self.aim_at(gesture.cell.filter(|_| is_finger(event)));
        if let Input::Set(digit) = self.tap.get_untracked() {
            if let Some(first) = before.cell.filter(|_| !before.has_slid) {
                self.input.enter(first, Input::Paint { digit, is_first: true });
            }
            for cell in entered.unwrap_or_default() {
                self.input.enter(cell, Input::Paint { digit, is_first: false });
            }
            self.is_spent.set_value(true);
        }
    }

    /// A finger acts here, since browsers send no click for overlapping taps.
    pub fn on_up(self, event: &PointerEvent) {
        if let Some(gesture) = self.end(event).filter(|_| is_finger(event)) {
            let is_tap = !(self.is_pinch(event) || (gesture.has_slid && self.paints()));
            if let Some(cell) = gesture.cell.filter(|_| is_tap) {
                self.input.enter(cell, self.tap.get_untracked());
            }
            self.is_spent.try_set_value(true);
        }
    }

    pub fn end(self, event: &PointerEvent) -> Option<Gesture> {
        self.aim_at(None);
        self.take(event)
    }

    /// iOS can zoom on a quick second tap.
    pub fn on_touch_end(event: &TouchEvent) {
        if event.cancelable() {
            event.prevent_default();
        }
    }

    pub fn on_click(self, event: &MouseEvent) {
        let is_pointer = event.ctrl_key() || event.detail() > 0;
        let is_echo = std::mem::take(&mut *self.is_spent.write_value()) && is_pointer;
        if let Some(cell) = self.input.cell_of(event).filter(|_| !is_echo) {
            self.input.enter(cell, self.tap.get_untracked());
        }
    }

    /// A right click or a long press. A finger that is taking aim, or pinching, means neither.
    pub fn on_context_menu(self, event: &MouseEvent) {
        event.prevent_default();
        let is_meant =
            self.aim.get_untracked().is_none() && !self.fingers.read_value().are_several();
        if let Some(cell) = self.input.cell_of(event).filter(|_| is_meant) {
            self.gestures.write_value().clear();
            self.is_spent.set_value(true);
            self.input.enter(cell, Input::CycleBack);
        }
    }

    fn is_pinch(self, event: &PointerEvent) -> bool {
        is_finger(event) && self.fingers.read_value().is_pinch()
    }

    fn paints(self) -> bool {
        !self.tap.get_untracked().cycles()
    }

    fn aim_at(self, cell: Option<Cell>) {
        self.aim.maybe_update(|aim| std::mem::replace(aim, cell) != cell);
    }

    fn take(self, event: &PointerEvent) -> Option<Gesture> {
        let mut gestures = self.gestures.write_value();
        let index = gestures.iter().position(|&(id, _)| id == event.pointer_id())?;
        Some(gestures.swap_remove(index).1)
    }

    fn point(self, event: &PointerEvent) -> Option<Point> {
        let board = page::closest(event as &Event, "[role=grid]")?.get_bounding_client_rect();
        let cell = board.width() / self.input.size().columns() as f64;
        let [x, y] = self.zoom.within_view(place(event));
        Some(Point { across: (x - board.left()) / cell, down: (y - board.top()) / cell })
    }
}

/// For as long as the calling component is shown. It hears of each finger before the board does.
fn follow_fingers(zoom: Zoom) -> StoredValue<Fingers> {
    let fingers = StoredValue::new(Fingers::default());
    let on = |name, follow: fn(&mut Fingers, &PointerEvent)| {
        listen_first(name, move |event| {
            if let Some(event) = event.dyn_ref().filter(|event| is_finger(event)) {
                let before = fingers.read_value().grip().filter(|_| name == "pointermove");
                follow(&mut fingers.write_value(), event);
                if let Some(((from, apart), (to, now_apart))) =
                    before.zip(fingers.read_value().grip())
                {
                    zoom.move_by(from, to, now_apart / apart);
                }
            }
        })
    };
    StoredValue::new_local([
        on("pointerdown", |all, it| all.press(it.pointer_id(), place(it), it.is_primary())),
        on("pointermove", |all, it| all.slide(it.pointer_id(), place(it))),
        on("pointerup", |all, it| all.lift(it.pointer_id())),
        on("pointercancel", |all, it| all.lift(it.pointer_id())),
    ]);
    fingers
}

fn place(event: &PointerEvent) -> [f64; 2] {
    [event.client_x(), event.client_y()].map(f64::from)
}

fn is_finger(event: &PointerEvent) -> bool {
    matches!(&*event.pointer_type(), "touch" | "pen")
}
