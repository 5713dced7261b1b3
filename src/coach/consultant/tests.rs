use super::*;
use crate::model::fen;

#[test]
fn an_analysis_ends_once_a_mate_is_proven() {
    let subject = Subject {
        start: fen::read("7k/8/6K1/8/8/8/8/R7 w").unwrap(),
        moves: Vec::new(),
    };
    let never = AtomicBool::new(false);
    let report = Consultant::default()
        .analyse(
            &Choice::Builtin,
            &subject,
            (1, Effort::Usual),
            &never,
            &drop,
        )
        .unwrap();
    assert_eq!(
        (report.lines[0].score.mate_in(), report.depth),
        (Some(1), 12)
    );
}
