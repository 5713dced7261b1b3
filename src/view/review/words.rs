//! The words of a review.

use shakmaty::{Color, Position};

use crate::coach::review::{Class, Pace, Review, Verdict};
use crate::coach::why::wording;
use crate::controller::review::messages::{ReviewRefusal, ReviewReply};
use crate::controller::session::Session;
use crate::controller::shared::seats::Seat;
use crate::model::notation::{self, position_before};
use crate::model::tree::NodeId;
use crate::model::words::{capitalised, counted, printable, side};
use crate::view::wording::{Help, Said, class_name};

#[rustfmt::skip]
pub const HELP: Help = &[
    ("review", "judges every move of the game"),
    ("next", "goes to the next mistake, or the next exercise"),
    ("previous", "goes to the mistake before"),
    ("why", "gives the verdict on the move shown"),
    ("story", "tells how the game went"),
    ("show", "plays out the line behind that verdict"),
    ("retry", "lets you look for a better move"),
    ("mine", "says which side you played, so that its mistakes become cards"),
];

pub fn reply(session: &Session, reply: &ReviewReply) -> Option<Said> {
    Some(match reply {
        ReviewReply::Summary => Said::lines(&summary(session)?),
        ReviewReply::Story => Said::lines(&[story(session)?]),
        ReviewReply::Verdict => Said::lines(&verdict(session)?),
        ReviewReply::Mistake => Said::lines(&verdict(session)?).with_board(),
    })
}

pub fn refusal(refusal: &ReviewRefusal) -> String {
    let text = match refusal {
        ReviewRefusal::NoMoveYet => "there is no move to review yet",
        ReviewRefusal::Newer => {
            "this game has a review from a newer version of Tabiya, which is left as it is"
        }
        ReviewRefusal::NotRunning => "there is no review being made",
        ReviewRefusal::NoReview => "there is no review of this game yet",
        ReviewRefusal::NoVerdict => "there is no verdict on this move",
        ReviewRefusal::NoMistakeSoFar => "there is no mistake so far",
        ReviewRefusal::NoMistake => "there is no mistake in this game",
        ReviewRefusal::NoMistakeHere => "there is no reviewed mistake at this move",
        ReviewRefusal::NoBetterMove => "there is no better move to find here",
    };
    text.to_owned()
}

pub const ERRORS: [Class; 3] = [Class::Blunder, Class::Mistake, Class::Inaccuracy];

/// Such as `10. Nd4 is a blunder`.
pub fn headline(session: &Session, node: NodeId, verdict: &Verdict) -> String {
    let played = notation::printed_san(session.game().tree(), node);
    if is_past_saving(session, node, verdict) {
        return format!("{played} changes little by now");
    }
    let judgement = match verdict.class {
        Class::Book => "a book move",
        Class::Best | Class::Good if !verdict.explanation.text.is_empty() => "a strong move",
        Class::Best => "the best move",
        Class::Good => "a good move",
        Class::Inaccuracy => "an inaccuracy",
        Class::Mistake => "a mistake",
        Class::Blunder => "a blunder",
    };
    format!("{played} is {judgement}")
}

pub fn story(session: &Session) -> Option<String> {
    session
        .review()
        .story(session.context())
        .as_ref()
        .map(wording::story)
}

/// The coach's words on a move, and for an error how hard it was and the clock's part in it.
pub fn comment(session: &Session, node: NodeId, verdict: &Verdict) -> String {
    let pace = Pace::of(session.game(), node).filter(|_| verdict.class >= Class::Mistake);
    let parts = [
        Some(verdict.explanation.text.clone()),
        verdict.explanation.ease.map(wording::ease),
        pace.map(wording::pace),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

/// In a lost position any move costs few chances, and that deserves no praise.
pub fn is_past_saving(session: &Session, node: NodeId, verdict: &Verdict) -> bool {
    const LOST: f64 = 10.0;
    let mover = position_before(session.game().tree(), node).turn();
    verdict.class == Class::Good && verdict.evaluation.win_percent(mover) < LOST
}

/// The motif where there is one, and else the class.
pub fn label(verdict: &Verdict) -> String {
    match verdict.explanation.motif {
        Some(motif) if verdict.explanation.is_missed => {
            format!("Missed: {}", motif.label().to_lowercase())
        }
        Some(motif) => motif.label().to_owned(),
        None => capitalised(class_name(verdict.class)),
    }
}

/// `You`, the level's name, a name from the tags, or the colour.
pub fn player(session: &Session, color: Color) -> String {
    match session.game().tags().player(color) {
        _ if let Seat::Level(level) = session.boards().open.terms.seats[color] => {
            level.name().to_owned()
        }
        Some(name) => printable(name),
        None if session.review().own_sides(session.context())[color]
            && !session.review().own_sides(session.context())[!color] =>
        {
            "You".to_owned()
        }
        None => side(color).to_owned(),
    }
}

pub fn count(review: &Review, color: Color, class: Class) -> usize {
    let is_counted = |(index, verdict): &(usize, &Option<Verdict>)| {
        review.mover(*index) == color && verdict.as_ref().is_some_and(|it| it.class == class)
    };
    review
        .verdicts
        .iter()
        .enumerate()
        .filter(is_counted)
        .count()
}

/// Such as `1 blunder, 0 mistakes, 2 inaccuracies`.
pub fn counts(review: &Review, color: Color) -> String {
    ERRORS
        .map(|class| counted(count(review, color, class), class_name(class)))
        .join(", ")
}

fn summary(session: &Session) -> Option<Vec<String>> {
    let (reviewer, review) = (session.review(), session.review().current()?);
    let sides = Color::ALL.into_iter().filter_map(|color| {
        let accuracy = review.accuracy(color)?;
        Some(format!(
            "{}: accuracy {accuracy:.0}%; {}",
            side(color),
            counts(review, color)
        ))
    });
    let moments = review
        .turning_points()
        .into_iter()
        .filter_map(|index| explained(session, reviewer.node_at(index + 1)));
    let engine = format!("Reviewed by {}", review.engine);
    Some(
        std::iter::once(engine)
            .chain(sides)
            .chain(story(session))
            .chain(moments)
            .collect(),
    )
}

fn verdict(session: &Session) -> Option<Vec<String>> {
    let (tree, node) = (session.game().tree(), session.game().cursor());
    let why = &session.review().verdict(node)?.explanation;
    let lines = [
        ("Then", tree[node].position(), &why.line),
        ("Instead", position_before(tree, node), &why.best_line),
    ];
    let lines = lines
        .into_iter()
        .filter(|line| !line.2.is_empty())
        .map(|(name, start, moves)| {
            format!(
                "{name}: {}",
                notation::numbered_line(start, moves).join(" ")
            )
        });
    Some(
        std::iter::once(explained(session, node)?)
            .chain(lines)
            .collect(),
    )
}

pub fn explained(session: &Session, node: NodeId) -> Option<String> {
    let verdict = session.review().verdict(node)?;
    let headline = headline(session, node, verdict);
    Some(
        format!(
            "{headline} ({}). {}",
            verdict.evaluation,
            comment(session, node, verdict)
        )
        .trim_end()
        .to_owned(),
    )
}
