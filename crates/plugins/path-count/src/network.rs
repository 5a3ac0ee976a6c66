//! A block with its series and parallel corridors merged into links.
//!
//! A link knows in how many ways a path can go through it. Two links between the same nodes
//! become one with the sum of their ways, since no path can use both. A node with two links
//! becomes one link with their product. Each merge can make room for the next.

use mazelab_plugin_api::{BigUint, GaveUp};

use crate::allowance::Allowance;
use crate::blocks::Block;

pub(crate) struct Link {
    pub(crate) to: usize,
    pub(crate) ways: BigUint,
}

/// Nodes with at most four links each, and a goal that may have any number.
pub(crate) struct Network {
    links: Vec<Vec<Link>>,
}

impl Network {
    pub(crate) const START: usize = 0;

    /// The links with their numbers, and the orders and tables that are made for them.
    pub(crate) const BYTES_PER_NODE: usize = 384;

    pub(crate) fn new(block: Block, allowance: Allowance) -> Result<Network, GaveUp> {
        let mut network = Network { links: Vec::new() };
        network.links.resize_with(block.last, Vec::new);
        for edge in block.edges() {
            allowance.check_time()?;
            network.connect(edge.from, edge.to, 1_u8.into());
        }
        let mut suspects = Vec::from_iter(1..network.goal());
        while let Some(node) = suspects.pop() {
            allowance.check_time()?;
            if node == Network::START
                || network.links.get(node).is_none_or(|links| links.len() != 2)
            {
                continue;
            }
            let pair = std::mem::take(&mut network.links[node]);
            for link in &pair {
                if let Some(links) = network.links.get_mut(link.to) {
                    links.retain(|back| back.to != node);
                }
                suspects.push(link.to);
            }
            network.connect(pair[0].to, pair[1].to, &pair[0].ways * &pair[1].ways);
        }
        network.drop_merged_nodes();
        Ok(network)
    }

    /// The node where paths end, one past the others. It has no list of links.
    pub(crate) fn goal(&self) -> usize {
        self.links.len()
    }

    pub(crate) fn links(&self, node: usize) -> &[Link] {
        &self.links[node]
    }

    fn connect(&mut self, one: usize, other: usize, ways: BigUint) {
        for (from, to) in [(one, other), (other, one)] {
            let Some(links) = self.links.get_mut(from) else { continue };
            match links.iter_mut().find(|link| link.to == to) {
                Some(parallel) => parallel.ways += &ways,
                None => links.push(Link { to, ways: ways.clone() }),
            }
        }
    }

    fn drop_merged_nodes(&mut self) {
        let mut numbers = vec![0];
        for links in &self.links {
            numbers.push(numbers[numbers.len() - 1] + usize::from(!links.is_empty()));
        }
        self.links.retain(|links| !links.is_empty());
        self.links.iter_mut().flatten().for_each(|link| link.to = numbers[link.to]);
    }
}
