//! The least cost known for each tile, in pages that are handed out on first use.
//!
//! A plain array would take 8 bytes for every tile, and each query would pull a new part of
//! it into the cache. Here every query reuses the same few pages, wherever it is on the grid.

use mazelab_grid::{Grid, Tile};

/// Tiles in a page.
const PAGE: usize = 16;

const UNREACHED: [u64; PAGE] = [u64::MAX; PAGE];

/// The page of every tile that has none of its own. It is never written to.
const BLANK: u32 = 0;

#[derive(Default)]
pub(crate) struct CostMap {
    /// For each run of [`PAGE`] tiles, its page.
    directory: Vec<u32>,
    pages: Vec<[u64; PAGE]>,
    /// The runs that have a page.
    runs: Vec<u32>,
}

impl CostMap {
    /// The memory that an empty map of `grid` takes.
    pub(crate) fn least_bytes(grid: &Grid) -> usize {
        grid.floor_map().len().div_ceil(PAGE) * size_of::<u32>()
    }

    /// The memory that the pages in use take.
    #[inline]
    pub(crate) fn page_bytes(&self) -> usize {
        self.pages.len() * (size_of_val(&UNREACHED) + size_of::<u32>())
    }

    /// Makes every tile unreached.
    pub(crate) fn clear(&mut self, grid: &Grid) {
        self.directory.resize(grid.floor_map().len().div_ceil(PAGE), BLANK);
        self.runs.drain(..).for_each(|run| self.directory[run as usize] = BLANK);
        self.pages.clear();
        self.pages.push(UNREACHED);
    }

    /// `u64::MAX` for a tile that has not been reached.
    #[inline]
    pub(crate) fn get(&self, tile: Tile) -> u64 {
        self.pages[self.directory[tile.index() / PAGE] as usize][tile.index() % PAGE]
    }

    #[inline]
    pub(crate) fn set(&mut self, tile: Tile, cost: u64) {
        let run = tile.index() / PAGE;
        let page = &mut self.directory[run];
        if *page == BLANK {
            *page = self.pages.len() as u32;
            self.runs.push(run as u32);
            self.pages.push(UNREACHED);
        }
        self.pages[*page as usize][tile.index() % PAGE] = cost;
    }
}
