//! Two devices with two tabs each, and all that befalls them.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::facts::Fact;
use super::ledger::{Ledger, Safety};
use crate::backup::import::{ImportFailure, Imported};
use crate::device::{Chance, Table};
use crate::problem::Fault;
use crate::tests::backup::Backup;
use crate::tests::fakes::{DAY_MS, Dice, START, WRITES_AT_RISK};
use crate::tests::tab::{MOST_POLLS, Outcome, Phone, Tab};
use crate::{App, Event, Removal, SavedGames};

/// A tab, with what its page holds.
pub struct Page {
    pub tab: Tab,
    /// It hears nothing and does nothing.
    pub is_asleep: bool,
    /// The other tab has written to these tables, and word is on its way.
    news: Vec<Table>,
    writes_heard: usize,
    /// The list of games as it was last read, however long ago.
    pub list: Outcome<SavedGames>,
    pub undoable: Vec<Removal>,
    pub exports: Vec<Job<(Backup, bool)>>,
    pub imports: Vec<Job<Result<Imported, ImportFailure>>>,
}

/// An export or import under way.
pub struct Job<T> {
    pub outcome: Outcome<T>,
    pub since: usize,
    /// What it has to carry.
    pub facts: Vec<Fact>,
}

impl Page {
    fn new(tab: Tab) -> Self {
        Self {
            writes_heard: tab.phone.local.writes.get(),
            tab,
            is_asleep: false,
            news: Vec::new(),
            list: Outcome::default(),
            undoable: Vec::new(),
            exports: Vec::new(),
            imports: Vec::new(),
        }
    }

    fn is_idle(&self) -> bool {
        let has_heard_all =
            self.news.is_empty() && self.writes_heard == self.tab.phone.local.writes.get();
        !self.is_asleep && !self.tab.is_busy() && has_heard_all
    }
}

pub struct World {
    pub dice: Dice,
    pub step: usize,
    /// Pages 0 and 1 are on the first device, 2 and 3 on the second.
    pub pages: [Page; 4],
    pub ledgers: [Ledger; 2],
    /// All that the player has ever brought about.
    pub history: BTreeSet<Fact>,
    pub files: Vec<Rc<Backup>>,
}

pub fn facts_of(removal: &Removal) -> Vec<Fact> {
    match removal {
        Removal::Favorites(all) => all.iter().map(|it| Fact::favorite(&it.puzzle.clues)).collect(),
        Removal::OwnPuzzle(own) => vec![Fact::OwnPuzzle(own.name.clone())],
        Removal::Game(game) => vec![Fact::game(game.data())],
    }
}

impl World {
    pub fn new(seed: u64) -> Self {
        let dice = Dice::new(seed);
        let phones = [Phone::new(dice.seed()), Phone::new(dice.seed())];
        Self {
            dice,
            step: 0,
            pages: [0, 1, 2, 3].map(|page| Page::new(phones[page / 2].start(Rc::default()))),
            ledgers: phones.map(Ledger::new),
            history: BTreeSet::new(),
            files: Vec::new(),
        }
    }

    /// One thing happens in or to a page, and then the tasks get on by a little or a lot.
    pub fn take_step(&mut self, page: usize) {
        self.step += 1;
        let phone = self.pages[page].tab.phone.clone();
        phone.time.pass(1 + self.dice.below(5_000) as u64);
        match self.dice.below(100) {
            0..3 => self.kill(page),
            3 => self.kill_device(page / 2),
            4..7 => self.break_storage(&phone),
            7..11 => phone.set_fault(None),
            11..13 => self.set_clock(&phone),
            13..16 => self.suspend(page ^ 1),
            _ if self.pages[page].is_asleep => self.wake(page),
            16..21 => self.pages[page].tab.act(App::retry),
            _ => self.let_player_act(page),
        }
        self.follow_events(page);
        for _ in 0..self.dice.pick(&[0, 0, 3, 10, 40, 150]).unwrap() {
            self.advance(self.dice.below(4));
        }
        for device in 0..2 {
            self.ledgers[device].note_what_is_safe();
            let is_at_rest = |page: &Page| page.is_idle() && page.tab.problems().is_empty();
            if self.pages[2 * device..][..2].iter().all(is_at_rest) {
                self.ledgers[device].settle_removals(self.step);
            }
        }
    }

    /// Lets all pages that are awake work until they have nothing more to tell each other.
    pub fn settle(&mut self) {
        for _ in 0..MOST_POLLS / 10 {
            (0..4).for_each(|page| self.follow_events(page));
            if self.pages.iter().all(|page| page.is_asleep || page.is_idle()) {
                return;
            }
            (0..4).for_each(|page| self.advance(page));
        }
        panic!("the tabs never come to rest");
    }

    fn advance(&mut self, index: usize) {
        let page = &mut self.pages[index];
        if page.is_asleep || page.is_idle() {
            return;
        }
        let writes = page.tab.phone.local.writes.get();
        if !page.news.is_empty() {
            let tables = std::mem::take(&mut page.news);
            page.tab.act(|app| app.hear_of_writes(&tables));
        } else if std::mem::replace(&mut page.writes_heard, writes) != writes {
            page.tab.act(App::catch_up);
        }
        let writes = page.tab.phone.local.writes.get();
        page.tab.poll();
        self.overlook_own_writes(index, writes);
        self.follow_events(index);
    }

    /// A tab gets no `storage` event for what it has written itself.
    pub fn overlook_own_writes(&mut self, index: usize, writes_before: usize) {
        let page = &mut self.pages[index];
        page.writes_heard += page.tab.phone.local.writes.get() - writes_before;
    }

    fn follow_events(&mut self, index: usize) {
        let ledger = &mut self.ledgers[index / 2];
        for event in std::mem::take(&mut self.pages[index].tab.events) {
            match event {
                Event::DatabaseWritten(tables) => self.pages[index ^ 1].news.extend(tables),
                Event::Removed(removal) => {
                    facts_of(&removal).into_iter().for_each(|fact| ledger.remove(index, fact));
                    self.pages[index].undoable.push(removal);
                }
                _ => {}
            }
        }
        let page = &mut self.pages[index];
        for job in page.exports.extract_if(.., |job| job.outcome.borrow().is_some()) {
            let Some((backup, true)) = job.outcome.take() else { continue };
            let held = Fact::all_in(&backup);
            for fact in job.facts.iter().filter(|it| !ledger.was_removed_since(job.since, it)) {
                assert!(ledger.is_among(&held, fact), "not in the export: {fact:?}");
            }
            self.files.push(Rc::new(backup));
        }
        for job in page.imports.extract_if(.., |job| job.outcome.borrow().is_some()) {
            match job.outcome.take().unwrap() {
                Ok(_) => {
                    for fact in job.facts {
                        if !ledger.was_removed_since(job.since, &fact) {
                            ledger.owe(fact, Safety::Played(index));
                        }
                    }
                }
                Err(ImportFailure::Storage(_)) => {}
                Err(ImportFailure::Refused(cause)) => panic!("an export was refused: {cause:?}"),
            }
        }
    }

    fn kill(&mut self, index: usize) {
        self.ledgers[index / 2].kill(index, &self.pages[index].tab);
        self.restart(index);
    }

    pub fn kill_device(&mut self, device: usize) {
        let pages = [2 * device, 2 * device + 1];
        for index in pages {
            self.ledgers[device].kill(index, &self.pages[index].tab);
        }
        self.ledgers[device].roll_back(self.dice.below(WRITES_AT_RISK + 1));
        pages.into_iter().for_each(|index| self.restart(index));
    }

    fn restart(&mut self, index: usize) {
        let old = &self.pages[index].tab;
        let is_reload = self.dice.one_in(2);
        let storage = if is_reload { old.storage.clone() } else { Rc::default() };
        self.pages[index] = Page::new(old.phone.start(storage));
    }

    fn break_storage(&self, phone: &Phone) {
        let local = [None, Some(Fault::Full), Some(Fault::Full), Some(Fault::Blocked)];
        let database = [Fault::Full, Fault::Blocked, Fault::Disconnected, Fault::TimedOut];
        phone.local.fault.set(self.dice.pick(&local).flatten());
        phone.database.fault.set(self.dice.pick(&database).filter(|_| !self.dice.one_in(3)));
        phone.database.writes_despite_time_out.set(self.dice.one_in(2));
    }

    fn set_clock(&self, phone: &Phone) {
        let days = [0, 1, 400].map(|days| days * DAY_MS);
        let jump = self.dice.pick(&days).unwrap();
        let times = [START - jump, START - jump, START + jump, 0];
        phone.time.wall.set(self.dice.pick(&times).unwrap());
    }

    fn suspend(&mut self, index: usize) {
        self.pages[index].tab.act(|app| app.set_board_in_view(false));
        self.pages[index].is_asleep = true;
    }

    pub fn wake(&mut self, index: usize) {
        let page = &mut self.pages[index];
        (page.is_asleep, page.news) = (false, Vec::new());
        page.writes_heard = page.tab.phone.local.writes.get();
        page.tab.act(App::refresh);
        page.tab.act(|app| app.set_board_in_view(true));
    }
}
