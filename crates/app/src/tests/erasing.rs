//! Erase everything leaves nothing, whatever another tab is doing.

use nuleen_game::settings::Theme;

use super::player::{add_favorite, puzzle};
use super::tab::Phone;
use crate::problem::Fault;
use crate::{App, Event};

#[test]
fn a_solve_that_another_tab_is_writing_does_not_come_back() {
    let empty = Phone::new(1).open().export();
    for (erasing_ahead, playing_ahead) in (0..8).flat_map(|polls| [(polls, 0), (0, polls)]) {
        let phone = Phone::new(1);
        let (mut playing, mut erasing) = (phone.open(), phone.open());
        playing.begin(1);
        playing.solve();
        playing.act(|app| add_favorite(app, puzzle(2)));
        erasing.spawn(async |app| app.erase().await.unwrap());
        (0..erasing_ahead).for_each(|_| erasing.poll());
        (0..playing_ahead).for_each(|_| playing.poll());
        erasing.settle();
        playing.does(App::catch_up);
        assert!(playing.events.contains(&Event::Erased) && erasing.events.contains(&Event::Erased));
        assert_eq!(phone.open().export(), empty, "{erasing_ahead} and {playing_ahead} polls ahead");
    }
}

#[test]
fn a_tab_that_slept_through_it_writes_nothing_of_what_it_held_back() {
    let phone = Phone::new(1);
    let mut asleep = phone.open();
    let empty = asleep.export();
    phone.set_fault(Some(Fault::Full));
    asleep.begin(1);
    asleep.solve();
    asleep.does(|app| app.choose(|choices| choices.theme = Some(Theme::Dark)));
    phone.set_fault(None);
    phone.open().run(async |app| app.erase().await.unwrap());
    asleep.does(App::refresh);
    assert_eq!(phone.open().export(), empty);
}

#[test]
fn an_earlier_erasure_takes_nothing_from_a_tab_that_began_with_storage_blocked() {
    let phone = Phone::new(1);
    phone.open().run(async |app| app.erase().await.unwrap());
    phone.set_fault(Some(Fault::Blocked));
    let mut tab = phone.open();
    tab.begin(1);
    phone.set_fault(None);
    tab.does(App::retry);
    assert_eq!(phone.open().unfinished().len(), 1);
}
