//! The cases, small ones first: edge cases, random fields, mazes with loops, then traps at
//! growing sizes. Each is made from a seed of its own, when it is asked for.

mod edges;
mod ladder;
pub(crate) mod lures;
pub(crate) mod overflows;

use std::collections::HashSet;

use mazelab_generator::{Family, Kind, Placement, Random, Recipe, Size, nth_seed};
use mazelab_plugin_api::Task;

use crate::case::Case;
use crate::medium::{Medium, Weight};
use crate::sketch::Sketch;

/// The edge cases are made up to this many with random ones.
const SMALL_CASES: usize = 150;
/// Where few mazes are small and fair enough, the search for more ends here.
const MOST_DRAWS: u64 = 3000;

/// 2^17 - 1 moves overflow a 16-bit counter, and take Python a moment.
const USUAL_DISKS: usize = 17;
const MOST_DISKS: usize = 20;

pub(crate) fn all(medium: Medium<'_>) -> Box<dyn Iterator<Item = Case> + Send + '_> {
    if medium.settings.task == Task::Hanoi {
        let most = medium.settings.max_size.map_or(USUAL_DISKS, |most| most.min(MOST_DISKS));
        // Many courses never ask about no disks, so any other fault is the one to show.
        return Box::new((1..=most).chain([0]).map(Case::of_disks));
    }
    let fixed = edges::all(medium).into_iter().map(|sketch| ("an edge case".to_owned(), sketch));
    let drawn = (0..MOST_DRAWS).filter_map(move |index| small(medium, index));
    let offer =
        move |(origin, sketch): (String, Sketch)| medium.offer(&sketch, &origin, Weight::Light);
    let small = distinct(fixed.chain(drawn).filter_map(offer)).take(SMALL_CASES);
    Box::new(distinct(small.chain(ladder::all(medium).filter_map(offer))))
}

fn distinct(cases: impl Iterator<Item = Case> + Send) -> impl Iterator<Item = Case> + Send {
    let mut seen = HashSet::new();
    cases.filter(move |case| seen.insert(case.digest()))
}

/// The random case of that number. They grow, and start again from the smallest.
fn small(medium: Medium, index: u64) -> Option<(String, Sketch)> {
    let random = &mut Random::new(nth_seed(medium.settings.seed, index));
    let is_one_path = medium.settings.finds_one_path();
    let growth = (index % 90) as usize;
    let longest = if is_one_path { 4 + growth / 10 } else { 3 + growth / 20 };
    let longest = longest.min(medium.settings.max_size.unwrap_or(usize::MAX));
    let mut side = || longest - random.below(longest.div_ceil(2));
    let size = (side(), side());
    let goals = if medium.has_several_goals() { 1 + random.below(3) } else { 1 };
    Some(match index % 4 {
        0 | 2 if is_one_path => {
            ("a field with a detour".to_owned(), lures::field(medium, size, 100, random))
        }
        3 if growth > 20 => {
            let (name, sketch) =
                with_loops(Size { width: size.1.div_ceil(2), height: size.0.div_ceil(2) }, random);
            (name, medium.shape.translate(sketch)?)
        }
        _ => ("a random field".to_owned(), medium.shape.scattered(size, goals, random)),
    })
}

/// A perfect maze of any kind, with some more walls open and its ends anywhere.
fn with_loops(size: Size, random: &mut Random) -> (String, Sketch) {
    let kinds = Vec::from_iter(Kind::ALL.iter().filter(|kind| kind.family() == Family::Perfect));
    let kind = *kinds[random.below(kinds.len())];
    let loops = size.most_loops().min(1 + random.below(size.width + size.height));
    let recipe = Recipe::new(kind, size)
        .loops(loops)
        .ends(Placement::ALL[random.below(Placement::ALL.len())]);
    let maze = recipe.generate(random.bits()).expect("a perfect maze can have any size");
    (format!("{kind} {size} with loops"), Sketch::of(&maze))
}
