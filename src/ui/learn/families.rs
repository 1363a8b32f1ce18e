//! Families: transform a solved grid and watch its members appear.

use nuleen_engine::{Family, Grid, Size, Transform};

use crate::platform::random_seed;
use crate::ui::board::{Board, Picture};
use crate::ui::family::symmetries;
use crate::ui::play::{Motion, TransformButtons};
use crate::ui::prelude::*;
use crate::worker;

/// What `nuleen census` computes, for the sizes in order.
const FAMILY_TABLE: [[&str; 6]; 4] = [
    ["Size", "All families", "16 members", "8 members", "4 members", "2 members"],
    ["6×6", "321", "203", "107", "7", "4"],
    ["8×8", "259,400", "254,541", "4,764", "79", "16"],
    ["10×10", "3,011,899,016", "3,011,001,482", "895,438", "1,988", "108"],
];

/// The number of families of a size, written out.
pub fn family_count(size: Size) -> &'static str {
    FAMILY_TABLE.iter().find(|row| row[0] == size.to_string()).map_or("", |row| row[1])
}

const KINDS: &[(usize, &str)] = &[(16, "16"), (8, "8"), (4, "4"), (2, "2")];

#[component]
pub fn Families() -> impl IntoView {
    let (members, motion) = (RwSignal::new(16_usize), Motion::default());
    // The members seen so far, and the one on the board.
    let seen = RwSignal::new((Vec::<Grid>::new(), Grid::empty(Size::SIX)));
    effect(move || {
        let members = members.get() as u32;
        spawn_local(async move {
            app()
                .notices
                .answer(worker::specimen(members, random_seed()).await)
                .map(|grid| seen.try_set((vec![grid], grid)));
        });
    });
    let transform = move |by: Transform| {
        let (found, shown) = &mut *seen.write();
        *shown = by.grid(shown);
        if shown.is_full() && !found.contains(shown) {
            found.push(*shown);
        }
        motion.play(by);
    };
    let gallery = move || {
        let (found, shown) = seen.get();
        let family = Family::of(&shown);
        let (count, total) = (found.len(), family.members().len());
        let progress = match count == total {
            true => message(
                "good",
                (format!("All {total} members"), found.first().map(symmetries).unwrap_or_default()),
            ),
            false => message(
                "",
                (
                    format!("{count} of {total} members found"),
                    "Use the buttons to find the others.".to_owned(),
                ),
            ),
        };
        let tiles = each(0..total, |place| match found.get(place) {
            Some(&grid) => view! { <Thumb grid /> }.into_any(),
            None => span("hidden-tile", ""),
        });
        only(count > 0, || {
            view! {
                {progress}
                <Block class="tiles small">{tiles}</Block>
            }
        })
    };
    let by_size = (0..6)
        .map(|column| FAMILY_TABLE.iter().map(|row| row[column].to_owned()).collect())
        .collect();
    view! {
        <Page title="Families" back=Learn::Home class="with-board lesson">
            {paragraph(
                "intro",
                "Turn a solved grid, mirror it or swap its colours, and it is still solved. The grids that you can reach in this way are the members of one family.",
            )}
            <div class=move || motion.class()>
                <Board picture=move || Picture::of_clues(&seen.read().1) />
            </div>
            <Block class="beside">
                <Block class="transforms">
                    <TransformButtons on_transform=transform />
                </Block>
                <div role="status" class="stack">
                    {live(gallery)}
                </div>
                {paragraph(
                    "",
                    "Most families have 16 members. A symmetric grid turns into itself, so its family has fewer. Try a family of:",
                )}
                {choice_of(
                    "Members",
                    KINDS,
                    move || members.get(),
                    move |count| members.set(count),
                )}
                {heading("What Rare means")}
                {paragraph(
                    "",
                    "Families of 2 or 4 members are rare. Choose the type Rare for a new puzzle to get one; solve it and it joins your collection. Every rare grid looks the same after a half turn, which you can use while solving.",
                )}
                {table(by_size)}
                {paragraph(
                    "detail",
                    "For scores and favorites, all members of a family count as one puzzle.",
                )}
                <Link to=Route::Collection label="See the collection" />
            </Block>
        </Page>
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::census;

    use super::*;

    #[test]
    fn the_table_is_what_the_census_counts() {
        for (&size, row) in Size::ALL.iter().zip(&FAMILY_TABLE[1..]) {
            let census = census(size, |_, _| {});
            let counts = [16, 8, 4, 2].map(|members| census.families_with(members) as usize);
            assert_eq!(row[1], words::number(counts.iter().sum()));
            assert_eq!(row[2..], counts.map(words::number));
        }
    }
}
