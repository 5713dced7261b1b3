use super::{index_of, random};
use crate::index::{Index, Query, Sort, explore, search};
use crate::model::fen;

fn bytes_of(index: &Index) -> Vec<u8> {
    let mut bytes = Vec::new();
    index.write(&mut bytes).unwrap();
    bytes
}

#[test]
fn an_index_comes_back_from_its_bytes() {
    let tagged = "[White \"Réti\"]\n[BlackElo \"2400\"]\n\n1. Nf3 Ke7 1-0\n\n";
    let index = index_of(&(tagged.to_owned() + &random::pgn_of(&random::games(1, 30))));
    let copy = Index::from_bytes(bytes_of(&index).into()).unwrap();
    assert_eq!((copy.len(), copy.faulty()), (31, 1));
    for game in 0..index.len() {
        assert_eq!(
            (copy.row(game), copy.extent(game)),
            (index.row(game), index.extent(game))
        );
        assert!(copy.same_game_key(game) == index.same_game_key(game));
    }
}

#[test]
fn no_damage_causes_a_panic_or_an_illegal_position() {
    let original = index_of(&random::pgn_of(&random::games(2, 3)));
    let query = Query {
        position: Some(original.main_line(1).position().clone()),
        sort: Sort::White,
        ..Query::default()
    };
    let whole = bytes_of(&original);
    for at in 0..whole.len() {
        assert!(Index::from_bytes(whole[..at].to_vec().into()).is_none());
        for flipped in [0x01, 0x10, 0x50, 0x80] {
            let mut bytes = whole.clone();
            bytes[at] ^= flipped;
            let Some(index) = Index::from_bytes(bytes.into()) else {
                continue;
            };
            assert!(search(&index, &query).len() >= explore(&[&index], &query).len());
            for game in 0..index.len() {
                assert!(fen::read(&fen::write(index.main_line(game).position())).is_ok());
            }
        }
    }
}
