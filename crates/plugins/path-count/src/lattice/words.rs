//! The states of a cut through a lattice, as words, and the rank of each among all.
//!
//! A word has a symbol for each edge that the cut crosses. Fragments of a path cannot cross
//! each other, so their ends pair up like brackets, and the word is a Motzkin word. A
//! fragment that leads to the start or to a goal has only one end on the cut, a *loose* one.
//!
//! ```text
//!   S--.  .--------.
//!      |  |  .--.  |
//!   _  x  (  (  )  )
//! ```

use mazelab_plugin_api::GaveUp;

/// In this order words are ranked. Changing an `Open` to anything else lowers the rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Unused,
    Loose,
    Close,
    Open,
}

const SYMBOLS: [Symbol; 4] = [Symbol::Unused, Symbol::Loose, Symbol::Close, Symbol::Open];

/// The start's and a goal's.
pub(super) const MAX_LOOSE: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Word(u64);

impl Word {
    pub(super) const MAX_LEN: usize = u64::BITS as usize / 2;

    #[inline]
    pub(super) fn get(self, place: usize) -> Symbol {
        SYMBOLS[(self.0 >> (2 * place)) as usize % 4]
    }

    #[inline]
    pub(super) fn with(self, place: usize, symbol: Symbol) -> Word {
        Word(self.0 & !(3 << (2 * place)) | (symbol as u64) << (2 * place))
    }

    pub(super) fn pair(self, place: usize) -> [Symbol; 2] {
        [self.get(place), self.get(place + 1)]
    }

    pub(super) fn with_pair(self, place: usize, pair: [Symbol; 2]) -> Word {
        self.with(place, pair[0]).with(place + 1, pair[1])
    }

    /// The place of the other end of the bracket at `place`.
    pub(super) fn mate(self, place: usize) -> usize {
        let mate = if self.get(place) == Symbol::Open {
            self.unmatched(place + 1..Word::MAX_LEN, Symbol::Close).next()
        } else {
            self.still_open(place).next()
        };
        mate.expect("brackets are balanced")
    }

    /// The places of the brackets that are open after `len` symbols, the innermost first.
    pub(super) fn still_open(self, len: usize) -> impl Iterator<Item = usize> {
        self.unmatched((0..len).rev(), Symbol::Open)
    }

    fn unmatched(
        self,
        places: impl Iterator<Item = usize>,
        bracket: Symbol,
    ) -> impl Iterator<Item = usize> {
        let mut depth = 0_usize;
        places.filter(move |&place| match self.get(place) {
            Symbol::Unused | Symbol::Loose => false,
            symbol if symbol == bracket => depth.checked_sub(1).map(|less| depth = less).is_none(),
            _ => {
                depth += 1;
                false
            }
        })
    }
}

/// All that the rest of a word must know of its beginning, as an index: how many symbols are
/// to come, how many brackets are open, and how many loose ends are to come.
pub(super) type Context = usize;

/// The first symbols of some words. Those words have consecutive ranks.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    pub(super) word: Word,
    pub(super) len: usize,
    pub(super) context: Context,
    pub(super) first_rank: usize,
}

#[derive(Clone, Copy, Default)]
struct Branch {
    /// How many words go on with this symbol, and how many with a lower one.
    words: usize,
    lower: usize,
    context: Context,
}

/// The words of one length with one number of loose ends.
pub(super) struct Words {
    pub(super) len: usize,
    /// By context and symbol.
    branches: Vec<[Branch; 4]>,
    /// By context.
    endings: Vec<usize>,
    root: Context,
}

impl Words {
    /// Loose ends stand between brackets only if `may_nest`.
    pub(super) fn new(len: usize, loose: usize, may_nest: bool) -> Words {
        let depths = len / 2 + 1;
        let context = |left: usize, depth: usize, loose: usize| {
            (left * depths + depth) * (MAX_LOOSE + 1) + loose
        };
        let mut branches = vec![[Branch::default(); 4]; context(len + 1, 0, 0)];
        let mut endings = vec![0_usize; branches.len()];
        endings[context(0, 0, 0)] = 1;
        for left in 1..=len {
            for (depth, loose) in
                (0..depths).flat_map(|depth| (0..=loose).map(move |loose| (depth, loose)))
            {
                let after = [
                    Some((depth, loose)),
                    (loose > 0 && (may_nest || depth == 0)).then(|| (depth, loose - 1)),
                    (depth > 0).then(|| (depth - 1, loose)),
                    (depth + 1 < depths).then_some((depth + 1, loose)),
                ];
                let here = context(left, depth, loose);
                for (branch, after) in branches[here].iter_mut().zip(after) {
                    let Some((depth, loose)) = after else { continue };
                    let context = context(left - 1, depth, loose);
                    *branch = Branch { words: endings[context], lower: endings[here], context };
                    endings[here] = endings[here].saturating_add(branch.words);
                }
            }
        }
        Words { len, branches, endings, root: context(len, 0, loose) }
    }

    pub(super) fn count(&self) -> usize {
        self.endings[self.root]
    }

    pub(super) fn contexts(&self) -> usize {
        self.endings.len()
    }

    /// How many words begin with `prefix`.
    pub(super) fn count_after(&self, prefix: Prefix) -> usize {
        self.endings[prefix.context]
    }

    /// The prefix of every word.
    pub(super) fn root(&self) -> Prefix {
        Prefix { word: Word::default(), len: 0, context: self.root, first_rank: 0 }
    }

    /// The rank of the first word that begins with the first `len` symbols of `word`.
    #[inline]
    pub(super) fn rank(&self, word: Word, len: usize) -> usize {
        let (mut context, mut rank) = (self.root, 0);
        for place in 0..len {
            let branch = &self.branches[context][word.get(place) as usize];
            debug_assert!(branch.words > 0, "no word begins like {word:?}");
            (context, rank) = (branch.context, rank + branch.lower);
        }
        rank
    }

    /// Visits each prefix of `len` symbols that begins with `from`, by rising rank.
    pub(super) fn extend(
        &self,
        from: Prefix,
        len: usize,
        visit: &mut impl FnMut(Prefix) -> Result<(), GaveUp>,
    ) -> Result<(), GaveUp> {
        if from.len == len {
            return visit(from);
        }
        for (symbol, branch) in SYMBOLS.into_iter().zip(&self.branches[from.context]) {
            if branch.words > 0 {
                let (word, first_rank) =
                    (from.word.with(from.len, symbol), from.first_rank + branch.lower);
                let longer =
                    Prefix { word, len: from.len + 1, context: branch.context, first_rank };
                self.extend(longer, len, visit)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_with_no_loose_end_are_counted_by_the_motzkin_numbers() {
        let counts = (1..=8).map(|len| Words::new(len, 0, false).count());
        assert_eq!(Vec::from_iter(counts), [1, 2, 4, 9, 21, 51, 127, 323]);
    }

    #[test]
    fn ranks_are_consecutive() {
        for (loose, may_nest) in [(1, false), (2, false), (2, true)] {
            let (words, mut next) = (Words::new(7, loose, may_nest), 0);
            let mut check = |whole: Prefix| {
                assert_eq!((whole.first_rank, words.rank(whole.word, 7)), (next, next));
                next += 1;
                Ok(())
            };
            words.extend(words.root(), 7, &mut check).unwrap();
            assert_eq!(next, words.count());
        }
    }
}
