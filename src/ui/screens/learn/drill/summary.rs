//! How a round went.

use leptos::prelude::*;
use nuleen_game::learn::round::{POSITIONS, Score};
use nuleen_words::{self as words, Tone};

use super::coach::Coach;
use crate::ui::components::{Button, Message, Variant};

#[component]
pub fn Summary(score: Score, coach: Coach) -> impl IntoView {
    let told = |score: Score| {
        t!("drill-score", right = score.right, count = POSITIONS, time = words::time(score.ms))
    };
    let standing = match coach.best_before.get_value() {
        None => t!("drill-first-round"),
        Some(best) if score.beats(&best) && told(score) != told(best) => {
            t!("drill-new-best", score = told(best))
        }
        Some(best) => t!("drill-best-stands", score = told(best)),
    };
    view! {
        <div role="status">
            <Message statement=Tone::Good.says(told(score), standing) />
        </div>
        <Button
            label=t!("drill-again")
            variant=Variant::Primary
            on_press=move || coach.begin(score.size)
        />
    }
}
