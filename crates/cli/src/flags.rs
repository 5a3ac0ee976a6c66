//! Values that several commands take as flags.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mazelab_grid::Moves;
use mazelab_plugin_api::Task;
use rand::TryRng;

use crate::exit::print_note;

/// A parser for one of `all`, each known by its `name`. Help and completions list them.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).map(move |typed| {
        *all.iter().find(|&&value| name(value) == typed).expect("clap checked the name")
    })
}

pub(crate) fn task() -> impl TypedValueParser<Value = Task> {
    one_of(Task::ALL, Task::name)
}

pub(crate) fn moves() -> impl TypedValueParser<Value = Moves> {
    one_of(&[Moves::Four, Moves::Eight], |moves| if moves == Moves::Four { "4" } else { "8" })
}

/// `--timeout SECONDS`.
pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    const YEAR: f64 = 365.0 * 24.0 * 3600.0;
    match text.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= YEAR => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("give a number of seconds above 0 and up to a year, such as 2 or 0.5".to_owned()),
    }
}

/// `--max-memory MIB`, as bytes.
pub(crate) fn mebibytes(text: &str) -> Result<usize, String> {
    let bytes = text.parse::<usize>().ok().and_then(|mib| mib.checked_mul(1 << 20));
    bytes.filter(|&bytes| bytes > 0).ok_or_else(|| "give a whole number of MiB above 0".to_owned())
}

/// The seed that was given, or a fresh one, which is said so that the run can be repeated.
pub(crate) fn seed_or_draw(given: Option<u64>) -> anyhow::Result<u64> {
    given.map(Ok).unwrap_or_else(|| {
        let seed = rand::rngs::SysRng.try_next_u64()?;
        print_note(format_args!("drew a seed; pass --seed {seed} to get the same again"));
        Ok(seed)
    })
}
