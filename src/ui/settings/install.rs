//! How to put the app on an iPhone's home screen. iOS has no prompt for it.

use crate::ui::prelude::*;

const STEPS: [&str; 4] = [
    "1. In Safari, tap Share, then Add to Home Screen. If you see “Open as Web App”, leave it on.",
    "2. Open Nuleen from its icon once while you are online. It says “Ready offline” when it is.",
    "Do it early: the app and Safari keep separate data, and progress moves between them only by a backup, under Settings.",
    "Safari erases a site’s games after 7 days of use without a visit. It leaves Home Screen apps alone.",
];

pub fn explain() {
    app().open_sheet("Add to Home Screen", || each(STEPS, |step| paragraph("", step)));
}
