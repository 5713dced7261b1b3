//! Several programs add, edit and delete in one file, and are killed while they do.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};
use std::thread;
use std::time::Duration;

use fastrand::Rng;

use crate::Scratch;

const WRITERS: u64 = 3;
const LIVES: usize = 8;
const MOST_GAMES_A_LIFE: usize = 6;

/// What a game's one entry says, or that there is none.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Entry {
    Absent,
    Added,
    Edited,
    Deleted,
}

/// A game by its White's name, as it was last reported, and as it may be after a kill.
struct Promise {
    name: String,
    reported: Entry,
    under_way: Option<Entry>,
}

struct Writer {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Writer {
    fn start(scratch: &Scratch) -> Self {
        let mut process = scratch.start(&["console", "--words"]);
        let answers = BufReader::new(process.stdout.take().unwrap());
        Self { process, answers }
    }

    fn send(&mut self, lines: &str) {
        let input = self.process.stdin.as_mut().unwrap();
        writeln!(input, "{}\njson", lines.replace(';', "\n")).unwrap();
    }

    /// All that it says up to the `json`, or until it is dead.
    fn answer(&mut self) -> String {
        let lines = (&mut self.answers).lines().map(Result::unwrap);
        lines.take_while(|line| !line.starts_with('{')).collect()
    }

    fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Works until the kill, which comes in the middle of the last step.
fn live(scratch: &Scratch, life: &str, luck: &mut Rng) -> Vec<Promise> {
    let (mut writer, mut promises, mut steps) = (Writer::start(scratch), Vec::new(), Vec::new());
    for game in 0..luck.usize(1..=MOST_GAMES_A_LIFE) {
        let name = format!("{life}game{game}");
        let all = [
            (
                Entry::Added,
                "Saved",
                format!("new; e4; tag White {name}; save club.pgn"),
            ),
            (
                Entry::Edited,
                "Saved",
                "comment edited; save club.pgn".to_owned(),
            ),
            (
                Entry::Deleted,
                "Deleted 1",
                format!("library show club.pgn; find {name}; select 1; library delete"),
            ),
        ];
        steps.extend(
            all.into_iter()
                .take(luck.usize(1..=3))
                .map(|step| (game, step)),
        );
        promises.push(Promise {
            name,
            reported: Entry::Absent,
            under_way: None,
        });
    }
    let last = steps.len() - 1;
    for (index, (game, (entry, report, lines))) in steps.into_iter().enumerate() {
        writer.send(&lines);
        if index == last {
            // Not a wait for anything: it chooses the moment of the kill.
            thread::sleep(Duration::from_micros(luck.u64(..12_000)));
            writer.kill();
            promises[game].under_way = Some(entry);
        }
        let answer = writer.answer();
        if answer.contains(report) {
            promises[game].reported = entry;
        } else {
            assert!(index == last, "{lines}: {answer}");
        }
    }
    promises
}

#[test]
fn all_that_was_reported_saved_is_there_afterwards_once() {
    let scratch = &Scratch::new();
    let promises: Vec<Promise> = thread::scope(|scope| {
        let work = |writer| {
            scope.spawn(move || {
                let mut luck = Rng::with_seed(writer);
                let life = |life| live(scratch, &format!("writer{writer}life{life}"), &mut luck);
                (0..LIVES).flat_map(life).collect::<Vec<_>>()
            })
        };
        let writers: Vec<_> = (0..WRITERS).map(work).collect();
        writers
            .into_iter()
            .flat_map(|it| it.join().unwrap())
            .collect()
    });

    let (kept, deleted) = (
        scratch.text("club.pgn"),
        scratch.text("data/Deleted games.pgn"),
    );
    for Promise {
        name,
        reported,
        under_way,
    } in &promises
    {
        let entries: Vec<_> = kept
            .split("[Event ")
            .filter(|it| it.contains(name))
            .collect();
        let found = match entries[..] {
            [] if deleted.contains(name) => Entry::Deleted,
            [] => Entry::Absent,
            [entry] if entry.contains("{edited}") => Entry::Edited,
            [_] => Entry::Added,
            _ => panic!("{name} is there {} times", entries.len()),
        };
        assert!(
            found == *reported || Some(found) == *under_way,
            "{name} was {reported:?}, and is {found:?}"
        );
    }
    for entry in [Entry::Added, Entry::Edited, Entry::Deleted] {
        assert!(
            promises.iter().any(|it| it.reported == entry),
            "none was {entry:?}"
        );
    }
    assert_eq!(scratch.run(&["check", "club.pgn"], "").status, Some(0));
}
