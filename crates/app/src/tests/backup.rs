//! A backup with every item read, to look into and to change.

use nuleen_game::editor::draft::Draft;
use nuleen_game::learn::learning::Learning;
use nuleen_game::play::game::GameData;
use nuleen_game::puzzles::saved::{Favorite, OwnPuzzle};
use nuleen_game::scores::records::Record;
use nuleen_game::settings::Choices;
use serde::Serialize;

use crate::SharedApp;
use crate::backup::Tally;
use crate::backup::export::FILE_BYTES;
use crate::backup::file::{BackupText, Refusal};
use crate::storage::format::json;
use crate::storage::set_aside::SetAside;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Backup {
    kind: &'static str,
    version: u32,
    pub settings: Choices,
    pub draft: Draft,
    pub learning: Learning,
    pub games: Vec<GameData>,
    pub results: Vec<Record>,
    pub favorites: Vec<Favorite>,
    pub puzzles: Vec<OwnPuzzle>,
    pub solved: Vec<GameData>,
    pub set_aside: Vec<SetAside>,
}

impl Backup {
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, Refusal> {
        let text = BackupText::of(bytes.as_ref());
        let (file, mut bounded) = text.read()?;
        let results = file.results.iter().map(|item| file.solve(item, &mut bounded));
        let results = results.collect::<Result<_, _>>()?;
        let solved = file.solved.iter().map(|item| file.solve(item, &mut bounded));
        Ok(Self {
            kind: "nuleen-backup",
            version: 3,
            solved: solved.collect::<Result<_, _>>()?,
            results,
            settings: file.settings,
            draft: file.draft,
            learning: file.learning,
            games: file.games,
            favorites: file.favorites,
            puzzles: file.puzzles,
            set_aside: file.set_aside,
        })
    }

    /// Also says whether it is whole.
    pub async fn export(app: &SharedApp) -> (Self, bool) {
        let export = app.export(FILE_BYTES, str::to_owned).await;
        let [pieces] = &export.files[..] else { panic!("a small store makes one file") };
        let backup = Self::read(pieces.concat()).unwrap();
        assert_eq!((backup.to_json(), backup.tally()), (pieces.concat(), export.tally));
        (backup, export.is_whole)
    }

    pub fn to_json(&self) -> String {
        json(self)
    }

    pub fn tally(&self) -> Tally {
        Tally {
            results: self.results.len(),
            favorites: self.favorites.len(),
            puzzles: self.puzzles.len(),
            unfinished_games: self.games.iter().filter(|game| !game.revealed).count(),
        }
    }
}
