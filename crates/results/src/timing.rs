//! What a row's samples say.

/// The order statistics of some samples, in nanoseconds. None is below 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timing {
    pub(crate) min: f64,
    pub(crate) lower_quartile: f64,
    pub(crate) median: f64,
    pub(crate) upper_quartile: f64,
    pub(crate) max: f64,
}

impl Timing {
    pub(crate) fn of(samples: &[u64]) -> Option<Timing> {
        let mut sorted = Vec::from_iter(samples.iter().map(|&sample| sample.max(1) as f64));
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        let [min, lower_quartile, median, upper_quartile, max] =
            [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
                let place = share * last as f64;
                let (below, above) =
                    (sorted[place.floor() as usize], sorted[place.ceil() as usize]);
                below + (above - below) * place.fract()
            });
        Some(Timing { min, lower_quartile, median, upper_quartile, max })
    }

    /// Half the range of the middle half of the samples, as a share of the median.
    pub(crate) fn spread(&self) -> f64 {
        (self.upper_quartile - self.lower_quartile) / 2.0 / self.median
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outlier_moves_neither_the_median_nor_the_spread() {
        let timing = Timing::of(&[110, 9000, 90, 100, 80]).unwrap();
        assert_eq!((timing.min, timing.median, timing.max), (80.0, 100.0, 9000.0));
        assert_eq!(timing.spread(), 0.1);
        assert_eq!(Timing::of(&[10, 20]).unwrap().median, 15.0);
        assert_eq!(Timing::of(&[]), None);
    }
}
