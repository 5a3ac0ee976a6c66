//! Listening to a run in order to draw it.

use anyhow::Result;
use mazelab_grid::{Dir, Maze, Path};
use mazelab_plugin_api::{Event, Plugin, Task};
use mazelab_render::{Recorder, Recording, Still};

use super::job::{Job, Listener};
use super::picture::explain;

/// What to keep of a listing. A search for one path always keeps its events.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Events,
    Paths,
}

pub(super) fn run<'a>(job: &Job<'a>, plugin: &Plugin, detail: Detail) -> Result<Recording<'a>> {
    let is_listing = plugin.task() == Task::AllPaths;
    let recorder = Recorder::new(job.maze, plugin.name());
    let mut taping = Taping { recorder, wants_events: !is_listing || detail == Detail::Events };
    let recording = if is_listing {
        job.list(plugin, &mut taping)?;
        taping.recorder.finish_listing()
    } else {
        let path = job.find(plugin, &mut taping)?;
        taping.recorder.finish_search(path.as_ref())
    };
    recording.map_err(explain)
}

struct Taping<'a> {
    recorder: Recorder<'a>,
    wants_events: bool,
}

impl Listener for Taping<'_> {
    fn wants_events(&self) -> bool {
        self.wants_events
    }

    fn on_event(&mut self, event: Event) -> Result<()> {
        self.recorder.record(event).map_err(explain)
    }

    fn on_path(&mut self, moves: &[Dir]) -> Result<()> {
        self.recorder.record_listed(moves).map_err(explain)
    }
}

/// The path over the tiles that were tried; for a listing, the first of its shortest paths
/// over the tiles of all the others.
pub(super) fn still<'a>(job: &Job<'a>, plugin: &Plugin) -> Result<Still<'a>> {
    let is_listing = plugin.task() == Task::AllPaths;
    let still = Still::new(job.maze).map_err(explain)?;
    let mut tinting = Tinting { maze: job.maze, still, is_listing, best: None };
    let path = if is_listing {
        job.list(plugin, &mut tinting)?;
        tinting.best
    } else {
        job.find(plugin, &mut tinting)?
    };
    tinting.still.set_path(path.unwrap_or_default());
    Ok(tinting.still)
}

struct Tinting<'a> {
    maze: &'a Maze,
    still: Still<'a>,
    is_listing: bool,
    best: Option<Path>,
}

impl Listener for Tinting<'_> {
    fn wants_events(&self) -> bool {
        !self.is_listing
    }

    fn on_event(&mut self, event: Event) -> Result<()> {
        if let Event::Tried(tile) | Event::PartOfPath(tile) = event {
            self.still.explore(tile);
        }
        Ok(())
    }

    fn on_path(&mut self, moves: &[Dir]) -> Result<()> {
        let path = Path::from(moves.to_vec());
        path.tiles(self.maze.grid(), self.maze.start()).for_each(|tile| self.still.explore(tile));
        if self.best.as_ref().is_none_or(|best| path.steps() < best.steps()) {
            self.best = Some(path);
        }
        Ok(())
    }
}
