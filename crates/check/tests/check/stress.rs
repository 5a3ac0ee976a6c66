//! The search for hard mazes.

use std::ops::ControlFlow;

use mazelab_check::Stress;
use mazelab_generator::Size;
use mazelab_plugin_api::{Query, Watch};
use mazelab_stack_all_paths::{dfs_stack, stack_all_paths};

#[test]
fn the_work_is_real_and_the_same_on_any_number_of_threads() {
    let mut stress = Stress::new(Size { width: 4, height: 3 });
    stress.rounds = Some(300);
    let on_threads = |count| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap();
        pool.install(|| stress.run(&stack_all_paths(), &|_, _| {}).unwrap())
    };
    let (hardest, mut work) = (on_threads(1), 0);
    assert_eq!(hardest.maze, on_threads(3).maze);
    let mut lister = stack_all_paths().lister(hardest.maze.grid()).unwrap();
    let sink = &mut |_: &[_]| ControlFlow::Continue(());
    lister.list(&Query::of(&hardest.maze), sink, Watch::Work(&mut work)).unwrap();
    assert_eq!(hardest.work, work);
    assert!(work > 2 * hardest.baseline_work && hardest.maze.grid().is_cell_maze());
}

#[test]
fn rounds_gain_on_the_best_start() {
    let work_after = |rounds| {
        let mut stress = Stress::new(Size { width: 6, height: 4 });
        stress.rounds = Some(rounds);
        stress.run(&dfs_stack(), &|_, _| {}).unwrap().work
    };
    assert!(work_after(400) > work_after(0));
}

#[test]
fn an_exponential_solver_is_stopped() {
    let mut stress = Stress::new(Size::square(12));
    stress.max_work = 50_000;
    let hardest = stress.run(&stack_all_paths(), &|_, _| {}).unwrap();
    assert_eq!((hardest.is_capped, hardest.work, hardest.rounds), (true, 50_000, 0));
}
