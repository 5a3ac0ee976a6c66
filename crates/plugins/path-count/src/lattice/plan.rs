//! What a plain site does to the counts, worked out once as runs of consecutive ranks.
//!
//! The site's two incoming edges are a pair of symbols, and its two outgoing edges take their
//! place. With `e` for any end:
//!
//! | before | after |
//! | --- | --- |
//! | `_ _` | `_ _`, or `( )`: a new fragment *opens* |
//! | `e _` or `_ e` | `e _` or `_ e`: the fragment *goes on* |
//! | `e e` | `_ _`: two fragments *join*, and their far ends become mates |
//!
//! Words that agree up to the pair have consecutive ranks, and mostly change alike. And all
//! prefixes with one context have the same endings, so they can share one plan.

use mazelab_plugin_api::GaveUp;

use super::words::Symbol::{self, Close, Loose, Open, Unused};
use super::words::{Prefix, Word, Words};
use crate::allowance::Allowance;

/// Ranks `from..from + len` go with `to..to + len`. Both count from a prefix's first rank.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) len: usize,
}

/// A change that a join makes to the prefix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rewrite {
    /// Which of its open brackets, from the innermost.
    bracket: usize,
    symbol: Symbol,
}

impl Rewrite {
    pub(super) fn apply(self, prefix: Prefix) -> Word {
        let place = prefix.word.still_open(prefix.len).nth(self.bracket);
        prefix.word.with(place.expect("the context has that many brackets"), self.symbol)
    }
}

#[derive(Default)]
pub(super) struct Plan {
    /// From `_ _` to `( )`.
    pub(super) opens: Vec<Run>,
    /// From `e _` to `_ e`.
    pub(super) goes_on: Vec<Run>,
    /// From `e e` to `_ _` under the same prefix, or under a rewritten one.
    pub(super) joins: Vec<(Option<Rewrite>, Vec<Run>)>,
    /// Two loose ends: a whole path if nothing else is on the cut, and else none.
    pub(super) meetings: Vec<Run>,
}

impl Plan {
    /// The plan for the pair at `place`, for all prefixes with the context of `prefix`.
    pub(super) fn new(
        words: &Words,
        prefix: Prefix,
        place: usize,
        allowance: Allowance,
    ) -> Result<Plan, GaveUp> {
        let mut plan = Plan::default();
        let run = |from: Prefix, to: Word| Run {
            from: from.first_rank - prefix.first_rank,
            to: words.rank(to, from.len) - words.rank(to, prefix.len),
            len: words.count_after(from),
        };
        words.extend(prefix, place + 2, &mut |from| {
            let with_pair = |pair| run(from, from.word.with_pair(place, pair));
            match from.word.pair(place) {
                [Unused, Unused] => append(&mut plan.opens, with_pair([Open, Close])),
                [end, Unused] => append(&mut plan.goes_on, with_pair([Unused, end])),
                // These are the far sides of the two cases above.
                [Unused, _] | [Open, Close] => {}
                [Loose, Loose] => append(&mut plan.meetings, run(from, from.word)),
                [Close, Open] => append(plan.joins_with(None), with_pair([Unused, Unused])),
                pair => {
                    // A mate on the right can be anywhere, so those words go one by one.
                    let len = if pair.contains(&Open) { words.len } else { from.len };
                    words.extend(from, len, &mut |from| {
                        let (mate, symbol) = far_end_of_join(from.word, place);
                        let bracket =
                            prefix.word.still_open(prefix.len).position(|open| open == mate);
                        let joined =
                            from.word.with_pair(place, [Unused, Unused]).with(mate, symbol);
                        let rewrite = bracket.map(|bracket| Rewrite { bracket, symbol });
                        append(plan.joins_with(rewrite), run(from, joined));
                        allowance.check_time()
                    })?;
                }
            }
            Ok(())
        })?;
        Ok(plan)
    }

    fn joins_with(&mut self, rewrite: Option<Rewrite>) -> &mut Vec<Run> {
        let known = self.joins.iter().position(|(other, _)| *other == rewrite);
        let group = known.unwrap_or_else(|| {
            self.joins.push((rewrite, Vec::new()));
            self.joins.len() - 1
        });
        &mut self.joins[group].1
    }
}

/// The one far end that changes when the pair at `place` joins, and what it becomes.
fn far_end_of_join(word: Word, place: usize) -> (usize, Symbol) {
    match word.pair(place) {
        [Open, Open] => (word.mate(place + 1), Open),
        [Close, Close] => (word.mate(place), Close),
        [Loose, _] => (word.mate(place + 1), Loose),
        _ => (word.mate(place), Loose),
    }
}

fn append(runs: &mut Vec<Run>, run: Run) {
    match runs.last_mut() {
        Some(last) if (last.from + last.len, last.to + last.len) == (run.from, run.to) => {
            last.len += run.len
        }
        _ => runs.push(run),
    }
}
