//! The one notice under the board: the app's, a remark on the position, or an offer.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_app::GameRequest;
use nuleen_app::route::Learn;
use nuleen_game::play::session::{Action, Remark};
use nuleen_game::puzzles::deal::Origin;

use super::overlay::{OpenSheet, PlaySheet};
use crate::browser::page;
use crate::browser::share::{self, Sent};
use crate::browser::time::local_day;
use crate::ui::components::{NoticeBar, NoticeButton};
use crate::ui::context::{
    Dealer, Environment, Notice, Notices, PlayerData, Playing, Preferences, Router,
};
use crate::ui::notices::AppNotice;

#[derive(Clone, PartialEq)]
enum Topmost {
    App(Notice),
    Remark(Remark),
    /// A link never opens the installed app on an iPhone, so Safari offers the way across.
    CodeOffer(String),
    DailyOffer,
    SignsOffer,
    TutorialOffer,
    InstallOffer,
}

#[component]
pub fn PlayNotices() -> impl IntoView {
    let (playing, notices) = (expect_context::<Playing>(), expect_context::<Notices>());
    let (dealer, settings) = (expect_context::<Dealer>(), expect_context::<Preferences>().settings);
    let is_safari_tab = page::is_ios_browser_tab();
    let remark = move || playing.remark.get().map(Topmost::Remark);
    let environment = expect_context::<Environment>();
    let is_daily_waiting = expect_context::<PlayerData>().is_daily_waiting(environment);
    // Whoever finished a daily puzzle on an earlier day would want to know of today's.
    let is_morning_after = move || {
        let finished = playing.game(|game| (game.data().origin, local_day(game.data().at)));
        matches!(finished, Some((Origin::Daily(_), day)) if day < environment.today.get())
            && is_daily_waiting.get()
    };
    let has_unexplained_signs = move || {
        settings.read().explain_signs && playing.game_is(|it| it.data().puzzle.clues.has_signs())
    };
    let offer = move || match dealer.linked_code.get() {
        _ if playing.hint.read().is_some() => None,
        _ if playing.phase.read().is_over && is_morning_after() => Some(Topmost::DailyOffer),
        _ if playing.phase.read().is_solved && is_safari_tab && settings.read().offer_install => {
            Some(Topmost::InstallOffer)
        }
        _ if playing.phase.read().is_over => None,
        Some(code) if is_safari_tab => Some(Topmost::CodeOffer(code)),
        _ if has_unexplained_signs() => Some(Topmost::SignsOffer),
        _ => settings.read().offer_tutorial.then_some(Topmost::TutorialOffer),
    };
    let shown = Memo::new(move |_| {
        let lasting = || notices.lasting().map(Topmost::App);
        notices.urgent().map(Topmost::App).or_else(remark).or_else(lasting).or_else(offer)
    });
    view! {
        <div class="notices" aria-live="polite">
            {move || shown.get().map(|shown| view! { <PlayNotice shown /> })}
        </div>
    }
}

#[component]
fn PlayNotice(shown: Topmost) -> impl IntoView {
    let (playing, preferences) = (expect_context::<Playing>(), expect_context::<Preferences>());
    let (router, sheet) = (expect_context::<Router>(), expect_context::<OpenSheet>());
    match shown {
        Topmost::App(notice) => view! { <AppNotice notice /> }.into_any(),
        Topmost::CodeOffer(code) => view! { <CodeOffer code /> }.into_any(),
        Topmost::DailyOffer => view! { <DailyOffer /> }.into_any(),
        Topmost::Remark(remark) => {
            let text = match remark {
                Remark::Checked { mistakes: 0, has_pencil: true } => t!("checked-with-pencil"),
                Remark::Checked { mistakes, .. } => t!("checked", count = mistakes),
                Remark::Restarted => t!("restarted"),
            };
            view! { <NoticeBar text on_dismiss=move || playing.play(Action::CloseHelp) /> }
                .into_any()
        }
        Topmost::SignsOffer => view! {
            <NoticeBar
                text=t!("offer-signs")
                on_dismiss=move || preferences.choose(|it| it.explain_signs = Some(false))
            >
                <NoticeButton label=t!("show-me") on_press=move || sheet.open(PlaySheet::Signs) />
            </NoticeBar>
        }
        .into_any(),
        Topmost::TutorialOffer => view! {
            <NoticeBar
                text=t!("offer-tutorial")
                on_dismiss=move || preferences.choose(|it| it.offer_tutorial = Some(false))
            >
                <NoticeButton
                    label=t!("tutorial")
                    on_press=move || router.go(Learn::Tutorial.into())
                />
            </NoticeBar>
        }
        .into_any(),
        Topmost::InstallOffer => {
            let answered = move || preferences.choose(|it| it.offer_install = Some(false));
            let explain = move || {
                sheet.open(PlaySheet::Install);
                answered();
            };
            view! {
                <NoticeBar text=t!("offer-install") on_dismiss=answered>
                    <NoticeButton label=t!("offer-install-how") on_press=explain />
                </NoticeBar>
            }
            .into_any()
        }
    }
}

#[component]
fn CodeOffer(code: String) -> impl IntoView {
    let (dealer, notices) = (expect_context::<Dealer>(), expect_context::<Notices>());
    let sheet = expect_context::<OpenSheet>();
    let copy = move || {
        let copying = share::copy(&code);
        dealer.forget_link();
        spawn_local(async move {
            match copying.outcome().await {
                Sent::Done => notices.tell(t!("offer-code-copied")),
                _ => sheet.open(PlaySheet::Share),
            }
        });
    };
    view! {
        <NoticeBar text=t!("offer-code") on_dismiss=move || dealer.forget_link()>
            <NoticeButton label=t!("copy-form", form = "code") on_press=copy />
        </NoticeBar>
    }
}

#[component]
fn DailyOffer() -> impl IntoView {
    let (dealer, today) = (expect_context::<Dealer>(), expect_context::<Environment>().today);
    view! {
        <NoticeBar text=t!("daily-waiting")>
            <NoticeButton
                label=t!("daily-play-short")
                on_press=move || dealer.play(GameRequest::daily(today.get()))
            />
        </NoticeBar>
    }
}
