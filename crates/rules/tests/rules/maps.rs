//! Maps: their text, their faults and their limits.

use tabuleiro_rules::disc::{LimitError, Map, MapDraft, MapError, Mark, MarkCounts, Symmetry};

/// The plain board with one of its ten rows, from 1, replaced.
fn with_row(row: usize, text: &str) -> Result<Map, MapError> {
    let plain = MapDraft::default().to_string();
    let mut rows: Vec<&str> = plain.split('/').collect();
    rows[row - 1] = text;
    rows.join("\n").parse()
}

#[test]
fn a_faulty_map_is_refused_with_its_row_and_reason() {
    for (row, text, expected) in [
        (3, "", MapError::RowCount(9)),
        (3, "-.......-", MapError::RowLength { row: 3, found: 9 }),
        (
            4,
            "-..é.....-",
            MapError::UnknownMark {
                row: 4,
                col: 4,
                found: 'é',
            },
        ),
        (
            1,
            "--#-------",
            MapError::NotInRing {
                row: 1,
                col: 3,
                found: '#',
            },
        ),
        (
            9,
            "-.J......-",
            MapError::NotOnBoard {
                row: 9,
                col: 3,
                found: 'J',
            },
        ),
    ] {
        assert_eq!(with_row(row, text), Err(expected));
    }
    assert_eq!(MapDraft::blank().build(), Err(MapError::NoFirstMove));
    assert_eq!(
        with_row(3, "-.......-").unwrap_err().to_string(),
        "row 3 of the map has 9 marks instead of 10"
    );
}

#[test]
fn every_built_in_map_loads_and_round_trips_in_both_forms() {
    for name in Map::names() {
        let map = Map::named(name).expect(name);
        assert_eq!(map.name(), Some(name));
        assert_eq!(map.to_string().parse().as_ref(), Ok(&map));
        assert_eq!(
            format!("\u{feff}{map:#}\n").replace('\n', "\r\n").parse(),
            Ok(map)
        );
    }
}

#[test]
fn random_maps_can_be_started_and_keep_their_symmetry_and_limits() {
    for (symmetry, seed) in Symmetry::ALL.into_iter().cycle().zip(0..200) {
        let map = Map::random(seed, MarkCounts::new(8, 8, 8), symmetry);
        assert_eq!(map.to_draft().build().as_ref(), Ok(&map));
        assert_eq!(map.check_limits(), Ok(()));
        for (col, row) in (0..100).map(|place| (place % 10, place / 10)) {
            let mark = map.mark(col, row);
            let is_kept = |(col, row)| map.mark(col, row) == mark;
            assert!(
                matches!(mark, Mark::Black | Mark::White)
                    || symmetry.images(col, row).into_iter().all(is_kept)
            );
        }
    }
}

#[test]
fn the_setter_s_limits_bind_only_the_set_up() {
    let mut draft = with_row(2, "-########-").unwrap().to_draft();
    assert_eq!(draft.check_limits(), Ok(()));
    draft.set(1, 8, Mark::Wall, Symmetry::None).unwrap();
    assert_eq!(
        draft.build().unwrap().check_limits(),
        Err(LimitError::TooManyWalls(9))
    );
    assert_eq!(
        with_row(2, "-B.......-").unwrap().check_limits(),
        Err(LimitError::StartingDiscs)
    );
}
