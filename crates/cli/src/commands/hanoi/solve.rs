//! `mazelab hanoi solve`.

use std::io;
use std::ops::ControlFlow;

use anyhow::{Context, Result, bail, ensure};
use mazelab_formats::move_list::{MoveWriter, Style};
use mazelab_hanoi::{Move, Puzzle};
use mazelab_hanoi_general::Plan;
use mazelab_plugin_api::{Plugin, Registry, Task};

use super::puzzle::{MAX_PLAYED_DISKS, PuzzleArgs};
use crate::exit::{Exit, print_note};
use crate::flags::one_of;
use crate::show::ShowArgs;

/// The solvers to use when none is named, fastest first.
const DEFAULT_SOLVERS: [&str; 2] = ["hanoi-blocks", "hanoi-general"];
const BUFFER_MOVES: usize = 64 << 10;

/// Print the moves of a shortest solution
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazelab hanoi solve 4 --to B --style sentence
  mazelab hanoi solve 3 --from CCA --to AAC
  mazelab hanoi solve 10 --pegs 4
  mazelab hanoi solve 64 --solver hanoi-iterative | head -3")]
pub(super) struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The solver [default: hanoi-blocks where it applies, else hanoi-general]
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    /// How to write a move: `A -> C`, `1 3`, `Move disk 1 from A to C`, or `[1,0,2]` in a list
    #[arg(long, default_value = "arrow", value_parser = one_of(Style::ALL, Style::name))]
    style: Style,
    #[command(flatten)]
    show: ShowArgs,
}

pub(super) fn run(args: Args, registry: &Registry) -> Result<Exit> {
    let puzzle = args.puzzle.puzzle(MAX_PLAYED_DISKS)?;
    let plugin = choose(registry, args.solver.as_deref(), &puzzle)?;
    if Plan::is_only_best_known(&puzzle) {
        print_note("on five or more pegs this is the best known solution, not proven least");
    }
    if args.show.is_wanted() {
        args.show.hanoi(&puzzle, plugin)?;
    } else {
        print_moves(plugin, &puzzle, args.style)?;
    }
    Ok(Exit::Yes)
}

fn choose<'a>(registry: &'a Registry, name: Option<&str>, puzzle: &Puzzle) -> Result<&'a Plugin> {
    let named = name.map(|name| registry.choose(name, &[Task::Hanoi])).transpose()?;
    let defaults = DEFAULT_SOLVERS.iter().filter_map(|name| registry.get(name));
    let mut able = named.into_iter().chain(defaults).chain(registry.plugins());
    let Some(plugin) = able.find(|plugin| plugin.supports_puzzle(puzzle)) else {
        Plan::check(puzzle)?;
        bail!("no solver takes this puzzle");
    };
    if let Some(name) = name {
        ensure!(
            name == plugin.name(),
            "`{name}` does not take these positions, pegs and rule\n\
             help: leave out --solver, or pass --solver {}",
            plugin.name()
        );
    }
    Ok(plugin)
}

fn print_moves(plugin: &Plugin, puzzle: &Puzzle, style: Style) -> Result<()> {
    let mut mover = plugin.mover().context("this is no Hanoi solver")?;
    let mut writer = MoveWriter::new(io::stdout().lock(), style, puzzle);
    let mut written = Ok(());
    let _ = mover.solve(puzzle, &mut vec![Move::default(); BUFFER_MOVES], &mut |moves| {
        written = writer.write(moves);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    Ok(written.and_then(|()| writer.finish())?)
}
