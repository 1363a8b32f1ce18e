//! Sharing a puzzle as a link, a code or plain text.

use nuleen_engine::{Grid, share_code};

use super::prelude::*;
use super::state::Topic;
use crate::platform::page;
use crate::platform::share::{self, Sending};

pub fn open(clues: Grid) {
    app().open_sheet("Share puzzle", move || {
        let code = share_code(&clues);
        let link = page::address() + &Route::Shared(code.clone()).hash();
        view! {
            <Shareable name="link" text=link />
            <Shareable name="code" text=code />
            {paragraph(
                "detail",
                "On an iPhone a link opens in Safari. To play in the Home Screen app, paste the code under Enter puzzle.",
            )}
            <Shareable name="text" text=format!("{clues:#}") />
        }
    });
}

/// A text that can be selected, copied or sent to the share sheet.
#[component]
pub fn Shareable(name: &'static str, text: String) -> impl IntoView {
    let outcome = RwSignal::new(String::new());
    let send = |send: fn(&str) -> Sending, done: &'static str| {
        let text = text.clone();
        move || {
            let sending = send(&text);
            spawn_local(async move {
                let said = sending.outcome().await.map(|worked| {
                    if worked { done } else { "That did not work. Select the text and copy it." }
                });
                outcome.try_set(said.unwrap_or_default().to_owned());
            });
        }
    };
    let (copy, share) = (send(share::copy, "Copied."), send(share::share_text, ""));
    view! {
        <Block class="shareable">
            {paragraph(&["selectable ", name].concat(), text)} <Block class="actions">
                <Button label=format!("Copy {name}") icon="copy" on_press=copy />
                {only(
                    share::has_share_sheet(),
                    || {
                        view! {
                            <Button label=format!("Share {name}") icon="share" on_press=share />
                        }
                    },
                )}
            </Block> <div class="detail" aria-live="polite">
                {live(move || outcome.get())}
            </div>
        </Block>
    }
}

/// A link never opens the installed app on an iPhone, so Safari offers the way across.
pub fn offer_code(code: String) {
    let copy = move || {
        let (copying, code) = (share::copy(&code), code.clone());
        spawn_local(async move {
            match copying.outcome().await {
                Some(true) => {
                    app().notices.tell("Copied. In the app, paste it under Enter puzzle.")
                }
                _ => app().open_sheet(
                    "Puzzle code",
                    move || view! { <Shareable name="code" text=code.clone() /> },
                ),
            }
        });
    };
    app().notices.show(
        Topic::Link,
        "Have Nuleen on your Home Screen? Take this puzzle there.",
        Some(("Copy code", copy.into())),
    );
}
