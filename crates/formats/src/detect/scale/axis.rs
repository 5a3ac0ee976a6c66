//! Cutting one axis of an image into tiles, from where its walls begin and end.
//!
//! ```text
//!   ██      ██      ██        A cell is a stretch with no edge in it, from where
//!   ██████████      ██        some wall ends to where some wall begins. All else
//!     ^ends   ^ends           is a band of wall, however ragged its pixels are.
//!           ^begins ^begins
//! ```

use std::ops::Range;

/// For each pixel along an axis, how many walls begin and how many end just before it.
pub(super) struct Edges {
    extent: Range<usize>,
    begins: Vec<usize>,
    ends: Vec<usize>,
}

impl Edges {
    pub(super) fn new(extent: Range<usize>) -> Edges {
        Edges { begins: vec![0; extent.end], ends: vec![0; extent.end], extent }
    }

    pub(super) fn add(&mut self, at: usize, is_wall: bool) {
        if is_wall { self.begins[at] += 1 } else { self.ends[at] += 1 }
    }

    /// Forgets the edges of letters, dots and specks, which are short beside those of walls.
    pub(super) fn drop_weak(&mut self) {
        let strongest = self.begins.iter().chain(&self.ends).copied().max().unwrap_or(0);
        let counts = self.begins.iter_mut().chain(&mut self.ends);
        counts.filter(|count| 7 * **count < strongest).for_each(|count| *count = 0);
    }

    fn places(&self) -> Vec<usize> {
        self.extent.clone().filter(|&at| self.begins[at] + self.ends[at] > 0).collect()
    }

    /// The cuts between walls and cells in turn, if the cells are alike and the walls are too.
    pub(super) fn lattice(&self) -> Option<Vec<usize>> {
        let places = self.places();
        let spans = places.windows(2).map(|pair| pair[0]..pair[1]);
        let mut spans =
            Vec::from_iter(spans.filter(|s| self.ends[s.start] > 0 && self.begins[s.end] > 0));
        let widest = spans.iter().map(Range::len).max()?;
        spans.retain(|span| 4 * span.len() > widest);
        let cell = spans.iter().map(Range::len).min()?;
        let (first, last) =
            (spans[0].start - self.extent.start, self.extent.end - spans[spans.len() - 1].end);
        let inner = Vec::from_iter(spans.windows(2).map(|pair| pair[1].start - pair[0].end));
        let line = inner.iter().copied().min().unwrap_or(first.min(last));
        // Scaling moves an edge by a pixel, which tiny cells cannot be told from.
        let slack = if cell < 3 { 0 } else { (cell / 4).clamp(1, 2).max(cell / 8) };
        let is_outer = |band: usize| band <= 4 * line + 2 || band < cell;
        if line == 0
            || inner.iter().any(|&band| band > line + slack)
            || !is_outer(first)
            || !is_outer(last)
        {
            return None;
        }

        let mut cuts = vec![self.extent.start];
        for span in spans {
            // A line with no wall and no post on it leaves a span of several cells.
            let (length, pitch) = (span.len() + line, cell + line);
            let cells = (length + pitch / 2) / pitch;
            if length.abs_diff(cells * pitch) > cells * slack {
                return None;
            }
            let start = |nth| span.start + nth * length / cells;
            cuts.extend((0..cells).flat_map(|nth| [start(nth), start(nth + 1) - line]));
        }
        cuts.push(self.extent.end);
        Some(cuts)
    }
}

/// Whether the inner walls of a [lattice](Edges::lattice) are clearly thinner than its cells.
pub(super) fn has_thin_lines(cuts: &[usize]) -> bool {
    let width = |pair: &[usize]| pair[1] - pair[0];
    let cells = cuts.len() / 2 - 1;
    let in_cells: usize = cuts[1..].chunks_exact(2).map(width).sum();
    let (in_lines, lines) = match cells {
        1 => (width(cuts), 1),
        _ => (cuts[cuts.len() - 2] - cuts[1] - in_cells, cells - 1),
    };
    5 * in_lines * cells < 4 * in_cells * lines
}

/// The cuts of the largest square tiles, of two pixels or more, that have every edge on a cut.
pub(super) fn squares(
    across: &Edges,
    down: &Edges,
    is_soft: bool,
) -> Option<(Vec<usize>, Vec<usize>)> {
    let (width, height) = (across.extent.len(), down.extent.len());
    let (x_places, y_places) = (across.places(), down.places());
    let fits = |edges: &Edges, places: &[usize], tiles: usize, is_exact: bool| {
        let side = edges.extent.len() as f64 / tiles as f64;
        let slack = if is_exact { 1e-6 } else { (side / 4.0).min(if is_soft { 2.0 } else { 1.0 }) };
        let mut last_cut = 0.0;
        places.iter().all(|&at| {
            let at = (at - edges.extent.start) as f64;
            let cut = (at / side).round();
            // Only a soft edge can be in two places.
            let is_new = std::mem::replace(&mut last_cut, cut) < cut || is_soft;
            (at - cut * side).abs() <= slack && is_new && 0.0 < cut && cut < tiles as f64
        })
    };
    let find = |is_exact| {
        let sizes = (3..=width / 2).map(|cols| (cols, (height * cols + width / 2) / width));
        sizes.filter(|&(_, rows)| rows > 0).find(|&(cols, rows)| {
            let is_square = (width * rows).abs_diff(height * cols)
                <= if is_exact { 0 } else { 2 * cols.max(rows) };
            is_square
                && fits(across, &x_places, cols, is_exact)
                && fits(down, &y_places, rows, is_exact)
        })
    };
    // A loose fit of few edges is too easily had by chance.
    let (cols, rows) =
        find(true).or_else(|| find(false).filter(|_| x_places.len() + y_places.len() >= 8))?;
    let cuts = |extent: &Range<usize>, tiles: usize| {
        Vec::from_iter(
            (0..=tiles).map(|nth| extent.start + (nth * extent.len() + tiles / 2) / tiles),
        )
    };
    Some((cuts(&across.extent, cols), cuts(&down.extent, rows)))
}
