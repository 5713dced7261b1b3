use super::*;
use crate::controller::job::Job;
use crate::controller::session::Session;
use crate::controller::shared::world::World;
use crate::controller::tests::table::{Table, failure};
use crate::settings::Settings;

fn table(lines: &str) -> Table {
    let world = World {
        my_games: Some("/data/My games.pgn".into()),
        ..World::default()
    };
    let mut table = Table::of(Session::new(world, Settings::default()));
    table.say(lines).unwrap();
    table
}

fn answer(table: &mut Table, stored: usize, result: JobResult<()>) -> Answer {
    let headway = Headway {
        stored,
        ..Headway::default()
    };
    let results = [OnlineDone::Headway(headway), OnlineDone::Ended(result)];
    table.report(|job| matches!(job, Job::Online(_)), results)
}

#[test]
fn a_name_that_the_site_does_not_know_leaves_nothing_behind() {
    let mut table = table("account add lichess Nobody");
    answer(&mut table, 0, Err(failure("no such user"))).unwrap_err();
    assert_eq!(*table.session.settings(), Settings::default());
}

#[test]
fn the_first_games_make_the_account_the_users_and_start_its_reviews() {
    let mut table = table("account add lichess Ada");
    answer(&mut table, 40, Err(failure("cut"))).unwrap_err();
    let settings = table.session.settings();
    assert_eq!(settings.own_names, ["ada"]);
    assert_eq!(
        settings.collections,
        [Path::new("/data/accounts/ada on Lichess.pgn")]
    );
    assert_eq!(settings.reviewing.len(), 1);
    assert_eq!(table.session.boards().tab(), Tab::You);
    table.say("account forget ADA").unwrap();
    let settings = table.session.settings();
    assert!(
        settings.accounts.is_empty()
            && settings.collections.is_empty()
            && settings.reviewing.is_empty()
    );
}

#[test]
fn an_update_goes_on_to_the_next_account_after_one_that_fails() {
    let mut table = table("account add lichess Ada");
    answer(&mut table, 1, Ok(())).unwrap();
    table.say("account watch chesscom Bo").unwrap();
    answer(&mut table, 1, Ok(())).unwrap();
    assert_eq!(table.session.settings().own_names, ["ada"]);
    table.say("account update").unwrap();
    assert_eq!(
        answer(&mut table, 0, Err(failure("busy"))),
        Ok(Reply::Quiet)
    );
    let refusal = OnlineRefusal::Failed(failure("busy"), 3);
    assert_eq!(answer(&mut table, 3, Ok(())), Err(refusal.into()));
}
