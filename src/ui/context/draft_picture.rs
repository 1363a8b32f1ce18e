//! The picture that the draft was read from. It is kept in memory only.

use leptos::prelude::*;
use nuleen_engine::{Grid, Rules};
use nuleen_game::editor::place::Place;
use nuleen_signal::AppSignal;

use super::player_data::PlayerData;
use crate::browser::paper::Corners;
use crate::browser::picture::Pixels;

#[derive(Clone, PartialEq)]
pub struct ReadPicture {
    pub whole: Pixels,
    pub corners: Corners,
    pub straightened: Pixels,
    /// The cells and edges that were hard to read, less those that the player has been to since.
    pub unsure: Vec<Place>,
}

#[derive(Clone, Copy)]
pub struct DraftPicture {
    /// With the position that was read in it, and each one that the player's corrections led to.
    kept: AppSignal<Option<(ReadPicture, Vec<Grid>)>>,
    data: PlayerData,
}

impl DraftPicture {
    pub(super) fn new(data: PlayerData) -> Self {
        Self { kept: AppSignal::new(None), data }
    }

    /// `None` while the draft is of another puzzle, however that came about.
    pub fn get(self) -> Option<ReadPicture> {
        let kept = self.kept.read();
        let (picture, positions) = kept.as_ref()?;
        positions.contains(&self.position()).then(|| picture.clone())
    }

    /// The draft has just been read from `picture`.
    pub fn keep(self, picture: ReadPicture) {
        self.kept.set(Some((picture, vec![self.position()])));
    }

    /// Makes an edit of `place`, which counts as checked from then on.
    pub fn correct(self, place: Place, edit: impl FnOnce()) {
        let is_pictured = self.get().is_some();
        edit();
        if is_pictured {
            let position = self.position();
            self.kept.update(|kept| {
                if let Some((picture, positions)) = kept {
                    picture.unsure.retain(|&unsure| unsure != place);
                    positions.push(position);
                }
            });
        }
    }

    /// A picture says nothing of the rules.
    fn position(self) -> Grid {
        self.data.draft.read().position().with_rules(Rules::CLASSIC)
    }
}
