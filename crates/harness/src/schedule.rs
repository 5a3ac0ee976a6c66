//! Which case has its next round when.
//!
//! A shared machine has slow spells of seconds. If a case's rounds came back to back, they
//! would all fall into one spell and agree on a wrong time. So they are spaced out, with
//! other cases' rounds in between, and the spells show in each row's spread.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crate::contest::{Contest, MOST_ROUNDS};
use crate::{Update, Worker};

/// Nothing ever waits for this: with no other work, the next round comes sooner.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(1);
/// No case is begun while those under way have this many tiles.
const MOST_TILES_UNDER_WAY: usize = 1 << 26;

/// Plays all `total` contests, and reports their rows in order. After an error, Ctrl-C
/// included, the rows that were under way are reported with the turns that they had.
pub(crate) fn play(
    mut upcoming: impl Iterator<Item = Contest>,
    total: usize,
    worker: &Worker,
    listener: &mut dyn FnMut(Update) -> io::Result<()>,
) -> io::Result<()> {
    // Each with the time of its next round.
    let mut under_way: VecDeque<(Contest, Instant)> = VecDeque::new();
    let mut unbegun = total;
    loop {
        while under_way.front().is_some_and(|(first, _)| first.rounds_left() == 0) {
            under_way.pop_front().into_iter().try_for_each(|(over, _)| report(over, listener))?;
        }
        let now = Instant::now();
        let is_any_due = under_way.iter().any(|(it, due)| it.rounds_left() > 0 && *due <= now);
        let tiles: usize = under_way.iter().map(|(contest, _)| contest.problem.size()).sum();
        if !is_any_due
            && tiles < MOST_TILES_UNDER_WAY
            && let Some(contest) = upcoming.next()
        {
            under_way.push_back((contest, now));
            unbegun -= 1;
            continue;
        }
        let left: usize = under_way.iter().map(|(contest, _)| contest.rounds_left()).sum();
        let unfinished = under_way.iter_mut().filter(|(contest, _)| contest.rounds_left() > 0);
        let Some((contest, due)) = unfinished.min_by_key(|(_, due)| *due) else { return Ok(()) };

        let (done, of) = ((total - unbegun) * MOST_ROUNDS - left, total * MOST_ROUNDS);
        listener(Update::Round { case: &contest.name, done, of })?;
        let played = contest.play_round(worker);
        *due = Instant::now() + BETWEEN_ROUNDS;
        if played.is_err() {
            under_way.into_iter().try_for_each(|(contest, _)| report(contest, listener))?;
            return played;
        }
    }
}

fn report(contest: Contest, listener: &mut dyn FnMut(Update) -> io::Result<()>) -> io::Result<()> {
    contest.warnings.into_iter().try_for_each(|warning| listener(Update::Warning(warning)))?;
    let mut rows = contest.entries.into_iter().filter_map(|entry| entry.into_row());
    rows.try_for_each(|row| listener(Update::Row(&row)))
}
