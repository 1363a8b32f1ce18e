//! What one device owes the player.
//!
//! A debt ends in four ways only:
//! - The player removes the thing, or a later state of it. A removal that is still under way also
//!   wins over an import, or the other tab's Undo, that brings the same thing back.
//! - Its tab is killed before storage ever had it, while the tab shows a warning or, for what goes
//!   to the database alone, while it still waits for that.
//! - A kill undoes the very write to local storage that was its only copy.
//! - The device has the same solve, move for move, with other times.

use std::rc::Rc;

use nuleen_game::play::game::GameData;
use rustc_hash::FxHashMap;

use super::facts::{Fact, moves};
use crate::device::Table;
use crate::storage::format::fingerprint;
use crate::tests::fakes::Texts;
use crate::tests::tab::{Phone, Tab};

/// How far a fact has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    /// This tab was to write it at once.
    Played(usize),
    /// This tab has to ask the database.
    Queued(usize),
    /// It has outlived its tab, but a kill could still undo its write.
    Written,
    Safe,
}

struct Removal {
    tab: usize,
    fact: Fact,
    /// The step at which both tabs had finished with it.
    settled_at: Option<usize>,
}

pub struct Ledger {
    phone: Phone,
    owed: Vec<(Fact, Safety)>,
    removals: Vec<Removal>,
    /// The facts in each stored text. Its address stands for it, and is kept from being reused.
    parsed: FxHashMap<*const str, (Rc<str>, Rc<[Fact]>)>,
    /// Results in the order of solving. A kill that undoes writes begins a new list.
    solves: Vec<Vec<Fact>>,
    /// Every solve: its moves without their times, its game and its result.
    solves_by_moves: Vec<(String, Fact, Fact)>,
    pub forgiven: usize,
}

impl Ledger {
    pub fn new(phone: Phone) -> Self {
        let (parsed, solves) = (FxHashMap::default(), vec![Vec::new()]);
        Self {
            phone,
            owed: Vec::new(),
            removals: Vec::new(),
            parsed,
            solves,
            solves_by_moves: Vec::new(),
            forgiven: 0,
        }
    }

    pub fn owed(&self) -> impl Iterator<Item = &Fact> {
        self.owed.iter().map(|(fact, _)| fact)
    }

    /// What no kill can take any more.
    pub fn safe(&self) -> Vec<Fact> {
        let safe = self.owed.iter().filter(|(_, safety)| *safety == Safety::Safe);
        safe.map(|(fact, _)| fact.clone()).collect()
    }

    pub fn owe(&mut self, fact: Fact, safety: Safety) {
        if !self
            .owed
            .iter()
            .any(|(known, at)| *known == fact && [safety, Safety::Safe].contains(at))
        {
            self.owed.push((fact, safety));
        }
    }

    /// The tabs agree on the order through local storage, so it is owed only while that works.
    pub fn note_solve(&mut self, game: &GameData, result: Fact) {
        self.solves_by_moves.push((moves(game), Fact::game(game), result.clone()));
        if self.phone.local.fault.get().is_none() {
            self.solves.last_mut().unwrap().push(result);
        }
    }

    pub fn is_among(&self, held: &[Fact], fact: &Fact) -> bool {
        self.stand_ins(fact).iter().any(|wanted| held.iter().any(|it| it.includes(wanted)))
    }

    /// The fact itself, and its like in each double of a solve that it is part of.
    fn stand_ins(&self, fact: &Fact) -> Vec<Fact> {
        let all = &self.solves_by_moves;
        let own = all.iter().filter(|(_, game, result)| game.includes(fact) || result == fact);
        let doubles = own.flat_map(|own| all.iter().filter(move |it| it.0 == own.0));
        let is_result = matches!(fact, Fact::Result { .. });
        let likes = doubles.map(|(_, game, result)| if is_result { result } else { game });
        likes.chain([fact]).cloned().collect()
    }

    pub fn agrees_with_order(&self, results: &[Fact]) -> bool {
        let place = |solve| results.iter().position(|result| result == solve);
        self.solves.iter().all(|solves| solves.iter().filter_map(place).is_sorted())
    }

    pub fn remove(&mut self, tab: usize, fact: Fact) {
        self.owed.retain(|(owed, _)| !fact.includes(owed));
        self.removals.push(Removal { tab, fact, settled_at: None });
    }

    /// Undo brings a thing back, unless the other tab is removing it at the same time.
    pub fn restore(&mut self, tab: usize, fact: Fact) {
        if !self.is_other_tab_removing(tab, &fact) {
            self.owe(fact, Safety::Queued(tab));
        }
    }

    fn is_other_tab_removing(&self, tab: usize, fact: &Fact) -> bool {
        let mut theirs = self.removals.iter().filter(|it| it.tab != tab && it.settled_at.is_none());
        theirs.any(|removal| removal.fact.includes(fact))
    }

    /// Whether a removal of it has been under way at any time from `step` on.
    pub fn was_removed_since(&self, step: usize, fact: &Fact) -> bool {
        let mut open = self.removals.iter().filter(|it| it.settled_at.is_none_or(|at| at >= step));
        open.any(|removal| removal.fact.includes(fact))
    }

    pub fn settle_removals(&mut self, step: usize) {
        for removal in &mut self.removals {
            removal.settled_at.get_or_insert(step);
        }
    }

    /// Looks in storage for what has become safe. From then on, nothing excuses its loss.
    pub fn note_what_is_safe(&mut self) {
        let mut owed = std::mem::take(&mut self.owed);
        let mut states = None;
        for (fact, safety) in owed.iter_mut().filter(|(_, safety)| *safety != Safety::Safe) {
            let states = states.get_or_insert_with(|| {
                Vec::from_iter(self.phone.local.possible_states().into_iter().map(untaken))
            });
            let is_stored =
                self.is_in_database(fact) || states.iter().all(|it| self.is_in(it, fact));
            if is_stored && !self.was_removed_since(usize::MAX, fact) {
                *safety = Safety::Safe;
            }
        }
        self.owed = owed;
    }

    /// Call this just before the tab is dropped.
    pub fn kill(&mut self, index: usize, tab: &Tab) {
        let has_warned = tab.app.lock().problems().passing().is_some();
        for (fact, safety) in std::mem::take(&mut self.owed) {
            if ![Safety::Played(index), Safety::Queued(index)].contains(&safety) {
                self.owed.push((fact, safety));
                continue;
            }
            let is_excused = has_warned || (safety == Safety::Queued(index) && tab.is_busy());
            let is_stored = self.is_stored(&fact);
            assert!(is_stored || is_excused, "unsaved without a warning: {fact:?}");
            // What storage has may be only the older copy that the other tab is removing.
            if is_excused && (!is_stored || self.is_other_tab_removing(index, &fact)) {
                self.forgiven += 1;
            } else {
                self.owed.push((fact, Safety::Written));
            }
        }
    }

    pub fn roll_back(&mut self, writes: usize) {
        let before = untaken(self.phone.local.texts());
        self.phone.local.roll_back(writes);
        if writes > 0 {
            self.solves.push(Vec::new());
        }
        for (fact, safety) in std::mem::take(&mut self.owed) {
            if safety == Safety::Written && self.is_in(&before, &fact) && !self.is_stored(&fact) {
                self.forgiven += 1;
            } else {
                self.owed.push((fact, safety));
            }
        }
    }

    fn is_stored(&mut self, fact: &Fact) -> bool {
        let local = untaken(self.phone.local.texts());
        self.stand_ins(fact)
            .iter()
            .any(|fact| self.is_in(&local, fact) || self.is_in_database(fact))
    }

    fn is_in_database(&mut self, fact: &Fact) -> bool {
        let tables: &[Table] = match fact {
            Fact::Game { .. } => &[Table::Games, Table::Solved],
            Fact::Result { .. } => &[Table::Results],
            Fact::Favorite(_) => &[Table::Favorites],
            Fact::OwnPuzzle(_) => &[Table::Puzzles],
        };
        tables.iter().any(|&table| self.is_in(&self.phone.database.texts(table), fact))
    }

    fn is_in(&mut self, texts: &Texts, fact: &Fact) -> bool {
        texts.values().any(|text| {
            let parse = || (text.clone(), Fact::all_in_text(text));
            let (_, facts) = self.parsed.entry(Rc::as_ptr(text)).or_insert_with(parse);
            facts.iter().any(|stored| stored.includes(fact))
        })
    }
}

/// A copy that is noted as taken keeps nothing safe, since no list or export reads it.
fn untaken(mut local: Texts) -> Texts {
    if let Some(taken) = local.remove("taken") {
        local.retain(|key, text| {
            key.starts_with("game.") && !taken.contains(&fingerprint(&&**text))
        });
    }
    local
}
