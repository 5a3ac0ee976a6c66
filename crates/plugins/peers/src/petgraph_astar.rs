//! petgraph's A*, on a compressed sparse row graph, its fastest for walking edges.

use mazelab_grid::{Dir, Grid, Moves, Path, Tile};
use mazelab_plugin_api::{Event, FindPath, GaveUp, Observer, Plugin, Query};
use petgraph::Directed;
use petgraph::algo::astar;
use petgraph::csr::{Csr, EdgeReference};

use crate::costs::{Estimator, Manhattan, Metric, Octile};
use crate::route::path_through;

/// `petgraph::algo::astar`, with four or eight moves. Building the graph is its preparation.
pub fn petgraph_astar() -> Plugin {
    Plugin::shortest_path::<AStar>("peer-petgraph-astar", "A* of petgraph, on a prepared graph")
        .with_moves(&[Moves::Four, Moves::Eight])
}

#[derive(Default)]
struct AStar {
    /// Node `n` is the floor tile `tiles[n]`.
    tiles: Vec<Tile>,
    graph: Csr<(), Dir>,
}

impl FindPath for AStar {
    fn prepare(&mut self, grid: &Grid, moves: Moves) {
        self.tiles = grid.floor_tiles().collect();
        let mut node_at = vec![0; grid.floor_map().len()];
        for (node, tile) in (0u32..).zip(&self.tiles) {
            node_at[tile.index()] = node;
        }
        let mut dirs = moves.dirs().to_vec();
        dirs.sort_by_key(|&dir| grid.offset(dir));
        let mut edges = Vec::new();
        for (node, &tile) in (0u32..).zip(&self.tiles) {
            let open = dirs.iter().filter(|&&dir| grid.can_step(tile, dir));
            edges.extend(open.map(|&dir| (node, node_at[grid.step(tile, dir).index()], dir)));
        }
        self.graph = Csr::from_sorted_edges(&edges).expect("tiles and offsets are in order");
        while self.graph.node_count() < self.tiles.len() {
            self.graph.add_node(());
        }
    }

    fn find(
        &mut self,
        query: &Query,
        observer: &mut impl Observer,
    ) -> Result<Option<Path>, GaveUp> {
        let nodes = match query.moves {
            Moves::Four => self.search::<Manhattan>(query, observer),
            Moves::Eight => self.search::<Octile>(query, observer),
        };
        Ok(nodes.map(|nodes| path_through(query.grid, &nodes, |node| self.tile(node), observer)))
    }
}

impl AStar {
    #[inline]
    fn tile(&self, node: u32) -> Tile {
        self.tiles[node as usize]
    }

    fn search<M: Metric>(&self, query: &Query, observer: &mut impl Observer) -> Option<Vec<u32>> {
        let start = self.tiles.binary_search(&query.ends.start()).expect("the start is floor");
        let estimator = Estimator::new(query);
        let is_goal = |node| {
            observer.on(Event::Tried(self.tile(node)));
            query.ends.is_goal(self.tile(node))
        };
        let cost = |edge: EdgeReference<Dir, Directed>| M::step(*edge.weight());
        let estimate = |node| estimator.estimate::<M>(query.grid.pos(self.tile(node)));
        astar(&self.graph, start as u32, is_goal, cost, estimate).map(|(_, nodes)| nodes)
    }
}
