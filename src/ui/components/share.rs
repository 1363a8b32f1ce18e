//! Sharing a puzzle as a link, a picture, a code or plain text, and a daily result.

use gloo_file::ObjectUrl;
use leptos::prelude::*;
use nuleen_app::route::Route;
use nuleen_engine::{Grid, Rules, position_code};
use nuleen_game::day::Day;
use nuleen_game::learn::review::Review;
use nuleen_game::play::game::Game;
use nuleen_game::scores::records::Record;
use nuleen_paper::draw;
use nuleen_words as words;

use super::button::Button;
use super::choice::Choice;
use super::handover::Handover;
use super::icon::IconName;
use super::pictures::Qr;
use super::sheet::Sheet;
use super::story::Story;
use crate::browser::history;
use crate::browser::picture::Pixels;
use crate::browser::share::{self, Sending, Sent};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Link,
    Code,
    Text,
    Result,
}

impl Form {
    /// Its class, and the `$form` argument of a message.
    fn key(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Code => "code",
            Self::Text => "text",
            Self::Result => "score",
        }
    }
}

/// A puzzle, or a position in it.
#[component]
pub fn ShareSheet(
    clues: Grid,
    /// Where this has more digits than the clues, they can go along.
    #[prop(optional)]
    position: Option<Grid>,
    /// They do so at first.
    #[prop(optional)]
    is_asking: bool,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (position, has_digits) = (position.filter(|it| *it != clues), RwSignal::new(is_asking));
    let choice = position.map(|_| {
        view! {
            <Choice
                label=t!("share-what")
                options=vec![(false, t!("share-clues")), (true, t!("share-position"))]
                chosen=move || has_digits.get()
                on_choose=move |chosen| has_digits.set(chosen)
            />
        }
    });
    let shared = Memo::new(move |_| position.filter(|_| has_digits.get()).unwrap_or(clues));
    view! {
        <Sheet title=if is_asking { t!("ask-a-friend") } else { t!("share-puzzle") } on_close>
            {choice}
            {move || view! { <Forms clues position=shared.get() /> }}
        </Sheet>
    }
}

#[component]
fn Forms(clues: Grid, position: Grid) -> impl IntoView {
    let code = position_code(&clues, &position);
    let link = history::address() + &Route::Shared(code.clone()).hash();
    let rows = match clues.rules().allows_equal_lines() && !clues.has_signs() {
        true => format!("{clues:#}\n{}", Rules::EQUAL_LINES_WORD),
        false => format!("{clues:#}"),
    };
    let qr_text = link.clone();
    view! {
        <Shareable form=Form::Link text=link />
        <div class="shared-pictures">
            <figure>
                <Qr text=qr_text label=t!("share-qr") />
                <figcaption class="detail">{t!("share-qr-detail")}</figcaption>
            </figure>
            <figure>
                <SharedPicture clues position />
            </figure>
        </div>
        <Shareable form=Form::Code text=code />
        <p class="detail">{t!("share-on-iphone")}</p>
        // Text cannot tell entries from clues.
        {(position == clues).then(|| view! { <Shareable form=Form::Text text=rows /> })}
    }
}

#[component]
fn SharedPicture(clues: Grid, position: Grid) -> impl IntoView {
    let picture = LocalResource::new(move || async move {
        let file = Pixels::from(draw(&clues, &position)).to_png("nuleen.png").await?;
        Some((ObjectUrl::from(file.clone()), file))
    });
    move || {
        let (address, file) = picture.get()??;
        Some(view! {
            <img src=address.to_string() alt=t!("share-picture") />
            <Handover file is_minor=true />
        })
    }
}

/// The text has the date, the level, the time and a square for each stall, and nothing of the grid.
#[component]
pub fn DailyResultSheet(
    day: Day,
    streak: usize,
    record: Record,
    /// A result of version 1 has none.
    game: Option<Game>,
    #[prop(into)] on_replay: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (clues, review) = (record.puzzle.clues.get(), game.as_ref().map(Review::of));
    let squares = review.iter().flat_map(Review::stalls).map(|(_, it)| words::square(it.escape));
    let streak = (streak > 0).then(|| t!("streak", days = streak));
    let lines = [
        Some(t!(
            "daily-shared",
            date = words::date(day),
            size = clues.size().to_string(),
            stars = words::stars(record.puzzle.level, false),
            time = words::time(record.ms),
            hints = record.hints,
        )),
        Some(String::from_iter(squares)).filter(|squares| !squares.is_empty()),
        streak,
        Some(history::address() + &Route::Daily.hash()),
    ];
    let text = StoredValue::new(Vec::from_iter(lines.into_iter().flatten()).join("\n"));
    let (shares_puzzle, game) = (RwSignal::new(false), StoredValue::new(game));
    view! {
        <Show when=move || !shares_puzzle.get()>
            <Sheet title=words::long_date(day) on_close>
                {game.get_value().map(|game| view! { <Story game /> })}
                <Shareable form=Form::Result text=text.get_value() />
                <div class="actions">
                    <Button label=t!("play-again") on_press=on_replay />
                    <Button label=t!("share-puzzle") on_press=move || shares_puzzle.set(true) />
                </div>
            </Sheet>
        </Show>
        <Show when=move || shares_puzzle.get()>
            <ShareSheet clues on_close />
        </Show>
    }
}

/// A text that can be selected, copied or sent to the share sheet.
#[component]
pub fn Shareable(form: Form, text: String) -> impl IntoView {
    let text = StoredValue::new(text);
    let sending = Action::new_local(move |(send, done): &(fn(&str) -> Sending, String)| {
        let (sending, done) = (send(&text.read_value()), done.clone());
        async move {
            match sending.outcome().await {
                Sent::Done => done,
                Sent::Cancelled => String::new(),
                Sent::Failed => t!("copy-failed"),
            }
        }
    });
    let outcome = sending.value();
    let copy = move || _ = sending.dispatch((share::copy, t!("copied")));
    let share = move || _ = sending.dispatch((share::share_text, String::new()));
    view! {
        <div class="shareable">
            <p class=format!("selectable {}", form.key())>{text.get_value()}</p>
            <div class="actions">
                <Button
                    label=t!("copy-form", form = form.key())
                    icon=IconName::Copy
                    on_press=copy
                />
                <Show when=share::has_share_sheet>
                    <Button
                        label=t!("share-form", form = form.key())
                        icon=IconName::Share
                        on_press=share
                    />
                </Show>
            </div>
            <div class="detail" aria-live="polite">
                {move || outcome.get()}
            </div>
        </div>
    }
}
