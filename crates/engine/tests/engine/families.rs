//! The family table and the rare families.

use std::collections::{BTreeSet, HashSet};

use nuleen_engine::{Family, Grid, RareFamilies, Size, Transform, census};

use crate::brute_force;

#[test]
fn the_census_gives_the_family_table() {
    for (size, lines, solutions, families) in [
        (Size::SIX, 14, 4_140, [203, 107, 7, 4]),
        (Size::EIGHT, 34, 4_111_116, [254_541, 4_764, 79, 16]),
    ] {
        let mut reports = Vec::new();
        let row = census(size, |done, parts| reports.push((done, parts))).unwrap();
        assert_eq!((row.lines(), row.solutions()), (lines, solutions));
        assert_eq!([16, 8, 4, 2].map(|members| row.families_with(members)), families);
        let parts = reports.len();
        assert_eq!(reports, (1..=parts).map(|done| (done, parts)).collect::<Vec<_>>());
    }
}

#[test]
fn the_solutions_of_six_by_six_fall_into_the_same_families() {
    let mut families = HashSet::new();
    for text in brute_force::solutions(&".".repeat(36), usize::MAX) {
        let solution: Grid = text.parse().unwrap();
        let images: BTreeSet<String> =
            Transform::all().map(|by| by.grid(&solution).to_string()).collect();
        let family = Family::of(&solution);
        assert_eq!(Some(&family.name().to_string()), images.first(), "{text}");
        assert_eq!(family.members().len(), images.len(), "{text}");
        assert_eq!((family.symmetries().len() + 1) * images.len(), 16, "{text}");
        families.insert(family);
    }
    assert_eq!(families.len(), 321);

    let rare = RareFamilies::construct(Size::SIX).unwrap();
    families.retain(Family::is_rare);
    assert_eq!(families, rare.with_members(2).chain(rare.with_members(4)).collect());
}

#[test]
fn every_rare_family_is_constructed_once() {
    for (size, counts) in [(Size::SIX, [4, 7]), (Size::EIGHT, [16, 79]), (Size::TEN, [108, 1_988])]
    {
        let rare = RareFamilies::construct(size).unwrap();
        for (members, count) in [2, 4].into_iter().zip(counts) {
            let names: Vec<String> =
                rare.with_members(members).map(|family| family.name().to_string()).collect();
            assert_eq!(names.len(), count, "{size}, {members} members");
            assert!(names.is_sorted_by(|earlier, later| earlier < later), "{size}");
            for family in rare.with_members(members) {
                let name = family.name();
                assert!(name.is_solution(), "{name}");
                assert_eq!((Family::of(name), family.members().len()), (family, members));
                assert_eq!(&Transform::HALF_TURN.grid(name), name);
            }
        }
    }
}

#[test]
fn rare_families_survive_storage() {
    for size in Size::with_census() {
        let rare = RareFamilies::construct(size).unwrap();
        assert_eq!(RareFamilies::from_bytes(&rare.to_bytes()), Some(rare));
    }
}

#[test]
fn damaged_bytes_are_refused() {
    let bytes = RareFamilies::construct(Size::SIX).unwrap().to_bytes();
    for index in 0..bytes.len() {
        assert_eq!(RareFamilies::from_bytes(&bytes[..index]), None, "cut at {index}");
        for bit in 0..8 {
            let mut damaged = bytes.clone();
            damaged[index] ^= 1 << bit;
            assert_eq!(RareFamilies::from_bytes(&damaged), None, "bit {bit} of byte {index}");
        }
    }
    assert_eq!(RareFamilies::from_bytes(&[bytes, vec![0]].concat()), None);
}
