//! The screens that have no tab of their own.

use super::prelude::*;

#[component]
pub fn More() -> impl IntoView {
    let rows = [
        (Route::Daily, "calendar", "Daily puzzle", "One a day, the same for everyone"),
        (Route::Enter, "pencil", "Enter puzzle", "Type, paste or compose your own"),
        (Route::Favorites, "heart", "Favorites", "Puzzles that you gave a heart"),
        (Route::Settings, "settings", "Settings", "Look, input, backup"),
    ];
    view! {
        <Page title="More">
            <Block class="list">
                {each(
                    rows,
                    |(to, icon, label, detail)| view! { <Link to icon label detail class="item" /> },
                )}
            </Block>
        </Page>
    }
}
