//! From what a subject printed to what is wrong with it.

use std::time::Duration;

use mazelab_formats::answer::{self, Answer, AnswerError, Style};
use mazelab_formats::move_list::MoveReader;
use mazelab_grid::{Dir, Maze, Moves};
use mazelab_hanoi::Puzzle;
use mazelab_judge::hanoi::Replay;
use mazelab_judge::{Census, Listing, ListingFault};
use mazelab_plugin_api::{BigUint, Task};

use crate::case::{Case, Question};
use crate::{AnswerStyle, Appraisal, Ending, FailureKind, Run, Settings, Standing, hints};

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) kind: FailureKind,
    pub(crate) reason: String,
    pub(crate) help: Option<String>,
    pub(crate) path: Option<Box<Appraisal>>,
}

impl Fault {
    fn new(kind: FailureKind, reason: impl ToString) -> Fault {
        Fault { kind, reason: reason.to_string(), help: None, path: None }
    }

    fn with_help(self, help: impl ToString) -> Fault {
        Fault { help: Some(help.to_string()), ..self }
    }

    fn with_hint(self, hint: Option<&str>) -> Fault {
        Fault { help: hint.map(str::to_owned), ..self }
    }

    fn of_path(kind: FailureKind, path: Appraisal) -> Fault {
        Fault { kind, reason: path.reason.clone(), help: None, path: Some(Box::new(path)) }
    }
}

pub(crate) fn grade(
    case: &Case,
    run: &Run,
    limit: Duration,
    settings: &Settings,
) -> Result<(), Fault> {
    match &run.ending {
        Ending::Finished => {}
        Ending::Crashed(how) => {
            let hint = "the exit status must be 0, even where there is no path";
            let hint = answer::says_no_path(&run.stdout).then_some(hint);
            return Err(Fault::new(FailureKind::Crash, how).with_hint(hint));
        }
        Ending::TimedOut => {
            let reason = format!("it did not end within {} s", limit.as_secs_f64());
            return Err(Fault::new(FailureKind::Timeout, reason)
                .with_help("if it is only slow, raise --timeout"));
        }
        Ending::Flooded => {
            let reason = format!("it printed more than {} MiB", case.most_output_bytes() >> 20);
            return Err(Fault::new(FailureKind::BadOutput, reason));
        }
    }
    let text = run.stdout.as_str();
    match (&case.question, settings.task) {
        (&Question::Disks(disks), _) => tower(text, disks),
        (Question::Maze(maze), Task::CountPaths) => count(text, maze),
        (Question::Maze(maze), Task::AllPaths) => listing(text, maze, settings),
        (Question::Maze(maze), _) => match settings.answer.of_path() {
            Some(style) => path(text, style, maze, settings),
            None => length(text, maze, settings),
        },
    }
}

fn path(text: &str, style: Style, maze: &Maze, settings: &Settings) -> Result<(), Fault> {
    let answer = answer::read_as(text, style, maze, settings.moves);
    let answer = answer.map_err(|error| unreadable(&error, 0, text, maze))?;
    let appraisal = Appraisal::of(&answer, maze, settings.moves);
    match appraisal.standing {
        Standing::Invalid => {
            let hint = hints::for_invalid(&answer, style, &appraisal, maze, settings.moves);
            Err(Fault::of_path(FailureKind::Wrong, appraisal).with_hint(hint))
        }
        Standing::Longer | Standing::Undecided if settings.task == Task::ShortestPath => {
            let fault = Fault::of_path(FailureKind::NotShortest, appraisal);
            Err(fault.with_help("if any path will do, pass --task any-path"))
        }
        _ => Ok(()),
    }
}

fn unreadable(error: &AnswerError, lines_before: usize, text: &str, maze: &Maze) -> Fault {
    let reason = format!("line {} of its output: {}", lines_before + error.line, error.problem);
    Fault::new(FailureKind::BadOutput, reason).with_help(hints::for_unreadable(error, text, maze))
}

/// A number of steps or of tiles.
fn length(text: &str, maze: &Maze, settings: &Settings) -> Result<(), Fault> {
    let (unit, extra) = (settings.answer.name(), i128::from(settings.answer == AnswerStyle::Tiles));
    let given = match text.trim().parse::<i128>() {
        _ if answer::says_no_path(text) => None,
        Ok(0) if settings.answer == AnswerStyle::Tiles && !maze.ends().is_goal(maze.start()) => {
            None
        }
        Ok(number) => Some(number),
        Err(_) => return Err(not_a_number(&format!("the number of {unit}, or -1 for no path"))),
    };
    let best = mazelab_judge::shortest_path(maze.grid(), maze.ends(), settings.moves);
    let least = best.map(|path| path.steps() as i128 + extra);
    let wrong = |reason: String| Err(Fault::new(FailureKind::Wrong, reason));
    let (given, least) = match (given, least) {
        (None, None) => return Ok(()),
        (Some(given), None) => return wrong(format!("it says {given}, but there is no path")),
        (None, Some(least)) => {
            return wrong(format!("found no path, but the least number of {unit} is {least}"));
        }
        (Some(given), Some(least)) => (given, least),
    };
    // With diagonals, a path that costs more can have fewer steps.
    let is_four = settings.moves == Moves::Four;
    let could_be_a_path = least > extra
        && (if is_four { least } else { 1 }..maze.grid().floor_tiles().count() as i128 + extra)
            .contains(&given)
        && (!is_four || maze.goals().len() > 1 || (given - least) % 2 == 0);
    let reason = format!("it says {given}, but on a shortest path the number of {unit} is {least}");
    match settings.task {
        _ if given == least => Ok(()),
        Task::AnyPath if could_be_a_path => Ok(()),
        _ if could_be_a_path => Err(Fault::new(FailureKind::NotShortest, reason)),
        _ => {
            let hint = hints::for_length(settings.answer, given.saturating_sub(least));
            Err(Fault::new(FailureKind::Wrong, reason).with_hint(hint))
        }
    }
}

fn not_a_number(wanted: &str) -> Fault {
    Fault::new(FailureKind::BadOutput, "its output is not one whole number")
        .with_help(format!("it should print {wanted}\n{}", hints::ANSWER_ALONE))
}

fn census(maze: &Maze) -> Census {
    Census::take(maze.grid(), maze.ends()).expect("a case has no more paths than can be counted")
}

fn count(text: &str, maze: &Maze) -> Result<(), Fault> {
    const MOST_DIGITS: usize = 100_000;
    let (given, count) = (text.trim(), census(maze).count);
    let digits = given.strip_prefix('-').unwrap_or(given);
    let is_number = digits.len() <= MOST_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number || digits.is_empty() {
        return Err(not_a_number("the number of paths, with all its digits"));
    }
    if given.parse::<BigUint>().is_ok_and(|number| number == count) {
        return Ok(());
    }
    let fault =
        Fault::new(FailureKind::Wrong, format!("the number of paths is {count}, not {given:.100}"));
    Err(match count.bits() {
        bits @ 32.. => {
            fault.with_help(format!("that number has {bits} bits; look for an overflow"))
        }
        _ => fault,
    })
}

fn listing(text: &str, maze: &Maze, settings: &Settings) -> Result<(), Fault> {
    let style = settings.answer.of_path().unwrap_or(Style::Moves);
    let mut listing = Listing::new(maze.grid(), maze.ends());
    let (mut has_empty_path, lines) = (false, text.lines().enumerate());
    for (index, line) in lines.filter(|_| !answer::says_no_path(text)) {
        // An empty line is the path of no steps where there is one, and otherwise spacing.
        if line.trim().is_empty()
            && (!maze.ends().is_goal(maze.start()) || std::mem::replace(&mut has_empty_path, true))
        {
            continue;
        }
        let answer = answer::read_as(line, style, maze, Moves::Four);
        let answer = answer.map_err(|error| unreadable(&error, index, line, maze))?;
        let dirs: Option<Vec<Dir>> = match &answer {
            Answer::Steps(steps) => steps.iter().map(|&step| Dir::from_delta(step)).collect(),
            _ => None,
        };
        let fault = match dirs.map(|dirs| listing.add(&dirs)) {
            Some(Ok(())) => continue,
            Some(Err(repeat @ ListingFault::Repeat { .. })) => {
                Fault::new(FailureKind::Wrong, repeat)
            }
            _ if answer == Answer::NoPath => {
                Fault::new(FailureKind::Wrong, "NO PATH stands among paths")
            }
            _ => Fault::of_path(FailureKind::Wrong, Appraisal::of(&answer, maze, Moves::Four)),
        };
        return Err(Fault {
            reason: format!("line {} of its output: {}", index + 1, fault.reason),
            ..fault
        });
    }
    listing.finish(&census(maze)).map_err(|fault| match fault {
        ListingFault::Missing { .. } => Fault::new(FailureKind::Wrong, format!("it lists {fault}")),
        _ => Fault::new(FailureKind::Wrong, fault),
    })
}

fn tower(text: &str, disks: usize) -> Result<(), Fault> {
    let puzzle = Puzzle::classic(disks);
    let mut replay = Replay::new(&puzzle);
    for written in MoveReader::new("output", text.as_bytes(), &puzzle) {
        let written = written.map_err(|error| {
            let error = error.to_string();
            let help =
                format!("write a move on each line, such as A -> C\n{}", hints::ANSWER_ALONE);
            Fault::new(FailureKind::BadOutput, error.lines().next().unwrap_or_default())
                .with_help(help)
        })?;
        replay.feed_one(written.step, written.disk);
    }
    let verdict = replay.verdict();
    let kind = if verdict.solved { FailureKind::NotShortest } else { FailureKind::Wrong };
    verdict.fault().map_or(Ok(()), |reason| Err(Fault::new(kind, reason)))
}
