//! Saving and removing favorites and own puzzles, and restoring whatever was removed.

use nuleen_engine::Family;
use nuleen_game::play::game::Game;
use nuleen_game::puzzles::deal::Deal;
use nuleen_game::puzzles::saved::{Favorite, OwnPuzzle, bounded_name};

use crate::device::Table;
use crate::storage::order;
use crate::storage::versions::Versioned;
use crate::{App, Event, Topic};

/// Something that the player has removed, whole, so that it can be restored.
#[derive(Clone, Debug, PartialEq)]
pub enum Removal {
    /// All the clues under one family's heart.
    Favorites(Vec<Favorite>),
    OwnPuzzle(Box<OwnPuzzle>),
    Game(Box<Game>),
}

impl App {
    /// Lights the family's heart with these clues, or adds them to those that it has.
    pub fn add_favorite(&mut self, puzzle: Deal, family: Family) {
        let (at, order) = (order::now(&self.device), self.sequence.next(&self.device));
        self.keep_favorite(Favorite { puzzle, family, at, order });
    }

    /// A tap on a heart. A second tap loses none of the clues that the first one removed.
    pub fn toggle_favorite(&mut self, puzzle: Deal, family: Family) {
        let lit = self.favorites_of(family);
        if lit.is_empty() {
            self.add_favorite(puzzle, family);
            let unlit = self.unlit.extract_if(.., |it| it.family == family).collect();
            self.restore(Removal::Favorites(unlit));
        } else {
            self.remove_favorite(family);
            self.unlit = lit;
        }
    }

    fn favorites_of(&self, family: Family) -> Vec<Favorite> {
        self.favorites().into_iter().flatten().filter(|it| it.family == family).collect()
    }

    /// Puts out the family's heart, with all of its clues.
    pub fn remove_favorite(&mut self, family: Family) {
        let removed = self.favorites_of(family);
        let Some(favorites) = &mut self.cache.favorites else { return };
        for favorite in &removed {
            favorites.remove(favorite, &mut self.cache.outbox);
        }
        if !removed.is_empty() {
            self.emit(Event::Removed(Removal::Favorites(removed)));
            self.write_soon(Topic::Favorites);
        }
    }

    /// Saves the draft's puzzle, in the place of `original` if there is one.
    pub fn save_puzzle(&mut self, name: &str, puzzle: Deal, original: Option<OwnPuzzle>) {
        let (id, replaces) = match original {
            Some(OwnPuzzle { id, revision, replaces, .. }) => {
                (id, [replaces, vec![revision]].concat())
            }
            None => (self.device.chance.id(), Vec::new()),
        };
        let own = OwnPuzzle {
            id,
            name: bounded_name(name),
            puzzle,
            at: order::now(&self.device),
            order: self.sequence.next(&self.device),
            revision: self.device.chance.id(),
            replaces,
        };
        self.edit_draft(|draft| {
            if draft.grid() == puzzle.clues {
                draft.mark_saved_as(own.key());
            }
        });
        self.cache.once_written.push(Event::PuzzleSaved(own.name.clone()));
        self.keep_puzzle(own);
    }

    pub fn remove_puzzle(&mut self, own: OwnPuzzle) {
        if let Some(puzzles) = &mut self.cache.puzzles {
            puzzles.remove(&own, &mut self.cache.outbox);
            self.emit(Event::Removed(Removal::OwnPuzzle(own.into())));
            self.write_soon(Topic::OwnPuzzles);
        }
    }

    /// Restoring twice, or what has come back by another way, changes nothing.
    pub fn restore(&mut self, removal: Removal) {
        match removal {
            Removal::Favorites(favorites) => {
                for favorite in favorites {
                    self.keep_favorite(favorite);
                }
            }
            Removal::OwnPuzzle(own) => {
                let own = *own;
                self.keep_puzzle(own);
            }
            Removal::Game(game) => {
                self.cache.outbox.put(Table::Games, game.row());
                self.write_games_soon();
            }
        }
    }

    /// Returns whether it was news.
    pub(crate) fn keep_favorite(&mut self, favorite: Favorite) -> bool {
        self.write_soon(Topic::Favorites);
        self.cache.favorites.get_or_insert_default().add(favorite, &mut self.cache.outbox)
    }

    /// Returns whether it was news.
    pub(crate) fn keep_puzzle(&mut self, own: OwnPuzzle) -> bool {
        self.write_soon(Topic::OwnPuzzles);
        self.cache.puzzles.get_or_insert_default().add(own, &mut self.cache.outbox)
    }

    pub(crate) fn write_soon(&mut self, topic: Topic) {
        self.changed(topic);
        self.emit(Event::SyncNeeded);
    }
}
