//! What is left of a budget once the outer stages of a count have taken their part.

use mazelab_plugin_api::{Budget, GaveUp, Limit};

#[derive(Clone, Copy)]
pub(crate) struct Allowance<'a> {
    budget: &'a Budget,
    held: usize,
}

impl<'a> Allowance<'a> {
    pub(crate) fn new(budget: &'a Budget) -> Allowance<'a> {
        Allowance { budget, held: 0 }
    }

    /// What is left with `bytes` more taken. Fails if that is too much, or the time is up.
    #[inline]
    pub(crate) fn less(self, bytes: usize) -> Result<Allowance<'a>, GaveUp> {
        let held = self.held.saturating_add(bytes);
        self.budget.check()?;
        self.budget.afford(held)?;
        Ok(Allowance { held, ..self })
    }

    pub(crate) fn has_room_for(self, bytes: usize) -> bool {
        self.held.saturating_add(bytes) <= self.budget.max_bytes()
    }

    #[inline]
    pub(crate) fn check_time(self) -> Result<(), GaveUp> {
        self.budget.check()
    }

    /// Gives `items`, which must not be counted yet, a capacity of at least `capacity`.
    pub(crate) fn reserve<T>(self, items: &mut Vec<T>, capacity: usize) -> Result<(), GaveUp> {
        if capacity > items.capacity() {
            // While they are copied, the old items and the new room are both held.
            self.less(size_of::<T>().saturating_mul(capacity.saturating_add(items.capacity())))?;
            items.try_reserve_exact(capacity - items.len()).map_err(refused)?;
        }
        Ok(())
    }
}

/// The system has less memory than the budget promised.
pub(crate) fn refused<E>(_: E) -> GaveUp {
    GaveUp::at(Limit::Memory)
}
