//! The sheet in which the player picks one of the grids in a picture.

use leptos::prelude::*;
use nuleen_paper::reply::Located;
use nuleen_words::Tone;

use super::corners::{FramedPicture, Framing};
use crate::ui::components::{Message, Sheet};

#[component]
pub fn GridsSheet(
    framing: Framing,
    grids: Vec<Located>,
    on_read: Callback<Framing>,
    on_close: Callback<()>,
) -> impl IntoView {
    let statement = Tone::Neutral.says(t!("grids-found", count = grids.len()), t!("grids-how"));
    let outlines = Signal::stored(grids.iter().map(|grid| grid.corners).collect());
    let (pixels, framing) = (framing.pixels.clone(), StoredValue::new(framing));
    let button = move |(Located { size, corners }, number): (Located, usize)| {
        let middle = |axis: usize| corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0;
        view! {
            <button
                type="button"
                class="handle numbered"
                aria-label=t!("grid-numbered", number = number, size = size.to_string())
                style=("--across", middle(0).to_string())
                style=("--down", middle(1).to_string())
                on:click=move |_| {
                    on_read
                        .run(Framing {
                            corners,
                            size,
                            ..framing.get_value()
                        })
                }
            >
                {number.to_string()}
            </button>
        }
    };
    view! {
        <Sheet title=t!("grids-title") on_close>
            <Message statement />
            <FramedPicture pixels outlines>
                {grids.into_iter().zip(1..).map(button).collect_view()}
            </FramedPicture>
        </Sheet>
    }
}
