//! The sheet in which the player shows where the grid is in a picture.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Canvas;
use leptos::prelude::*;
use nuleen_engine::{Rules, Size};
use nuleen_words::Statement;

use crate::browser::page;
use crate::browser::paper::Corners;
use crate::browser::picture::Pixels;
use crate::ui::components::{Button, Message, MoreSizes, Sheet, SizeChoice, Variant};

/// How far an arrow key moves a corner, as a share of the picture.
const KEY_STEP: f32 = 0.01;

/// A picture, and the grid that is to be read in it.
#[derive(Clone, PartialEq)]
pub struct Framing {
    pub pixels: Pixels,
    pub corners: Corners,
    pub size: Size,
    pub rules: Rules,
}

#[component]
pub fn CornersSheet(
    framing: Framing,
    /// Why the player is asked.
    statement: Statement,
    on_read: Callback<Framing>,
    on_close: Callback<()>,
) -> impl IntoView {
    let (corners, size) = (RwSignal::new(framing.corners), RwSignal::new(framing.size));
    let pixels = framing.pixels.clone();
    let read = Callback::from(move || {
        on_read.run(Framing { corners: corners.get(), size: size.get(), ..framing.clone() });
    });
    let on_choose = Callback::new(move |chosen| size.set(chosen));
    let footer = move || {
        view! {
            <div class="stack sheet-foot">
                <SizeChoice chosen=size on_choose />
                <Button label=t!("corners-read") variant=Variant::Primary on_press=read />
            </div>
        }
    };
    view! {
        <Sheet title=t!("corners-title") on_close footer>
            <Message statement />
            <FramedPicture pixels outlines=Signal::derive(move || vec![corners.get()])>
                {(0..4).map(|index| view! { <Handle index corners /> }).collect_view()}
            </FramedPicture>
            <MoreSizes chosen=size on_choose has_sides=true />
        </Sheet>
    }
}

/// A picture with grids outlined in it. The children are placed by `--across` and `--down`.
#[component]
pub fn FramedPicture(
    pixels: Pixels,
    outlines: Signal<Vec<Corners>>,
    children: Children,
) -> impl IntoView {
    let shape = (f64::from(pixels.width) / f64::from(pixels.height)).to_string();
    let polygon = |corners: Corners| {
        let points = corners.map(|[across, down]| format!("{across},{down}")).join(" ");
        view! { <polygon points=points /> }
    };
    view! {
        <div class="framing" style=("--shape", shape)>
            <PictureCanvas pixels label=t!("your-picture") />
            <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                {move || outlines.get().into_iter().map(polygon).collect_view()}
            </svg>
            {children()}
        </div>
    }
}

#[component]
fn Handle(index: usize, corners: RwSignal<Corners>) -> impl IntoView {
    let move_to =
        move |place: [f32; 2]| corners.write()[index] = place.map(|it| it.clamp(0.0, 1.0));
    // The grip keeps its distance from the corner, so that the finger need not hide it.
    let grip = StoredValue::new(None::<[f32; 2]>);
    let take = move |event: PointerEvent| {
        let [across, down] = corners.get()[index];
        grip.set_value(place_of(&event).map(|[x, y]| [across - x, down - y]));
        let _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
    };
    let drag = move |event: PointerEvent| {
        if let Some(([x, y], [across, down])) = place_of(&event).zip(grip.get_value()) {
            move_to([x + across, y + down]);
        }
    };
    let nudge = move |event: KeyboardEvent| {
        let [across, down] = corners.get()[index];
        match &*event.key().to_lowercase() {
            "arrowleft" => move_to([across - KEY_STEP, down]),
            "arrowright" => move_to([across + KEY_STEP, down]),
            "arrowup" => move_to([across, down - KEY_STEP]),
            "arrowdown" => move_to([across, down + KEY_STEP]),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <button
            type="button"
            class="handle"
            aria-label=t!("corner", corner = index)
            style=("--across", move || corners.get()[index][0].to_string())
            style=("--down", move || corners.get()[index][1].to_string())
            on:pointerdown=take
            on:pointermove=drag
            on:lostpointercapture=move |_| grip.set_value(None)
            on:keydown=nudge
        ></button>
    }
}

/// As shares of the picture's width and height.
fn place_of(event: &PointerEvent) -> Option<[f32; 2]> {
    let picture = page::closest(event, ".framing")?.get_bounding_client_rect();
    let across = (f64::from(event.client_x()) - picture.left()) / picture.width();
    let down = (f64::from(event.client_y()) - picture.top()) / picture.height();
    Some([across as f32, down as f32])
}

#[component]
pub fn PictureCanvas(pixels: Pixels, label: String) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    canvas.on_load(move |canvas| pixels.draw_on(&canvas));
    view! { <canvas role="img" aria-label=label node_ref=canvas></canvas> }
}
