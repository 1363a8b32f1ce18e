//! Two devices with two tabs each, under random play, kills, failing storage and clock changes.
//!
//! `NULEEN_SEEDS=0..5000` makes this a long run, and `NULEEN_SEEDS=17..18` repeats one seed.

mod acts;
mod facts;
mod ledger;
mod world;

use std::ops::Range;
use std::panic::catch_unwind;

use nuleen_game::play::game::GameData;

use self::facts::Fact;
use self::world::World;
use crate::App;
use crate::backup::Tally;
use crate::device::Table;
use crate::storage::format::decode;
use crate::tests::backup::Backup;

const SEEDS: Range<u64> = 0..12;
const STEPS: usize = 400;

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("NULEEN_SEEDS") else { return SEEDS };
    let (first, end) = text.split_once("..").expect("NULEEN_SEEDS is a range such as 0..100");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn nothing_is_lost_or_doubled() {
    let (mut made, mut forgiven) = (0, 0);
    for seed in seeds() {
        let counts = catch_unwind(|| run(seed));
        let counts = counts.unwrap_or_else(|_| panic!("repeat: NULEEN_SEEDS={seed}..{}", seed + 1));
        (made, forgiven) = (made + counts.0, forgiven + counts.1);
    }
    println!("{made} acts, results, favorites and edits; {forgiven} excused by a kill");
    assert!(forgiven * 4 < made, "the ledger excuses too much to prove anything");
}

/// Returns how many facts the player brought about, and how many of them a kill excused.
fn run(seed: u64) -> (usize, usize) {
    let mut world = World::new(seed);
    let mut page = 0;
    for _ in 0..STEPS {
        if world.dice.one_in(4) {
            page = world.dice.below(4);
        }
        world.take_step(page);
    }
    world.recover();
    for device in 0..2 {
        world.check_screens(device);
        world.check_device(device);
        // What the tabs showed must be in storage too.
        world.kill_device(device);
        world.settle();
        world.check_screens(device);
        world.check_device(device);
    }
    world.check_exchange();
    (world.history.len(), world.ledgers.iter().map(|ledger| ledger.forgiven).sum())
}

impl World {
    /// Storage comes back, and the app's own retry has to do the rest.
    fn recover(&mut self) {
        for page in 0..4 {
            if self.pages[page].is_asleep {
                self.wake(page);
            }
        }
        self.settle();
        self.pages.iter().for_each(|page| page.tab.phone.set_fault(None));
        self.pages.iter_mut().for_each(|page| page.tab.act(App::retry));
        self.settle();
        for page in &self.pages {
            assert_eq!(page.tab.problems(), [], "a warning stays");
        }
    }

    /// No tab shows as unfinished a game that was solved on its own device.
    fn check_screens(&self, device: usize) {
        for page in [2 * device, 2 * device + 1] {
            let Some(shown) = self.open_game(page) else { continue };
            let shown = Fact::game(shown.data());
            for text in self.pages[page].tab.phone.database.texts(Table::Solved).values() {
                let solved: GameData = decode(text).unwrap();
                let is_back = !solved.solved_elsewhere && Fact::game(&solved).includes(&shown);
                assert!(!is_back, "solved, but unfinished on screen: {shown:?}");
            }
        }
    }

    /// Holds what the device has against its ledger, and returns that.
    fn check_device(&mut self, device: usize) -> Vec<Fact> {
        let tab = &mut self.pages[2 * device + self.dice.below(2)].tab;
        // In this order, since listing drops the games without an act beyond the latest.
        let mut listed = tab.unfinished();
        let backup = tab.export();
        listed.retain(|game| game.is_players_own());
        self.settle();

        let mut held = Fact::all_in(&backup);
        held.sort();
        for fact in self.ledgers[device].owed() {
            assert!(self.ledgers[device].is_among(&held, fact), "missing: {fact:?}");
        }
        for fact in &held {
            assert!(self.history.contains(fact), "the player never did this: {fact:?}");
            let copies = held.iter().filter(|other| other.includes(fact)).count();
            assert_eq!(copies, 1, "doubled, or both solved and unfinished: {fact:?}");
        }
        let unfinished = backup.games.iter().filter(|game| !game.revealed).map(Fact::game);
        let listed = listed.iter().map(|game| Fact::game(game.data()));
        assert_eq!(sorted(listed), sorted(unfinished), "the list of games is not the export's");
        assert_eq!(backup.solved.len(), backup.results.len(), "a solve lacks its result or log");
        let results = Vec::from_iter(backup.results.iter().map(Fact::result));
        assert!(self.ledgers[device].agrees_with_order(&results), "results are out of order");
        held
    }

    fn check_exchange(&mut self) {
        let before = [0, 1].map(|device| self.check_device(device)).concat();
        self.exchange();
        let [ours, theirs] = [0, 1].map(|device| self.check_device(device));
        assert_eq!(ours, theirs, "the devices differ after an exchange");
        for fact in &before {
            assert!(ours.iter().any(|it| it.includes(fact)), "lost in the exchange: {fact:?}");
        }
        assert_eq!(self.exchange(), [Tally::default(); 2], "a further exchange adds something");
        assert_eq!([0, 1].map(|device| self.check_device(device)), [ours, theirs]);
    }

    /// Both export and then both import, or one imports before it exports.
    fn exchange(&mut self) -> [Tally; 2] {
        let [ours, theirs] = [self.dice.below(2), 2 + self.dice.below(2)];
        let our_file = self.export_from(ours);
        let early = self.dice.one_in(2).then(|| self.export_from(theirs));
        let added_there = self.pages[theirs].tab.import(&our_file);
        let their_file = early.unwrap_or_else(|| self.export_from(theirs));
        let added_here = self.pages[ours].tab.import(&their_file);
        self.settle();
        [added_here, added_there]
    }

    /// Without the games that have no act: only the latest are kept, so others would come back.
    fn export_from(&mut self, page: usize) -> Backup {
        let mut backup = self.pages[page].tab.export();
        backup.games.retain(|game| game.revealed || !game.log.is_empty());
        backup
    }
}

fn sorted(facts: impl Iterator<Item = Fact>) -> Vec<Fact> {
    let mut facts: Vec<Fact> = facts.collect();
    facts.sort();
    facts
}
