//! The list of solvers, and choosing one by name.

use crate::{Plugin, Task};

/// Solvers in the order in which tables show them.
#[derive(Clone, Debug, Default)]
pub struct Registry(Vec<Plugin>);

/// A name that gives no solver for the job.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}\nhelp: {help}")]
pub struct ChoiceError {
    problem: String,
    help: String,
}

impl Registry {
    /// This registry with one more solver.
    ///
    /// # Panics
    ///
    /// If the name is taken.
    #[must_use]
    pub fn with(mut self, plugin: Plugin) -> Registry {
        assert!(self.get(plugin.name()).is_none(), "two solvers are named {}", plugin.name());
        self.0.push(plugin);
        self
    }

    /// Every solver.
    pub fn plugins(&self) -> &[Plugin] {
        &self.0
    }

    /// The solver of that name.
    pub fn get(&self, name: &str) -> Option<&Plugin> {
        self.0.iter().find(|plugin| plugin.name() == name)
    }

    /// The solver of that name, if it does one of `tasks`. The error says what to use instead.
    pub fn choose(&self, name: &str, tasks: &[Task]) -> Result<&Plugin, ChoiceError> {
        let fitting = self.0.iter().filter(|plugin| tasks.contains(&plugin.task()));
        let names = Vec::from_iter(fitting.map(Plugin::name));
        let choices = format!("choose from {}", names.join(", "));
        let (problem, help) = match self.get(name) {
            Some(plugin) if tasks.contains(&plugin.task()) => return Ok(plugin),
            Some(plugin) => (format!("`{name}` does another task: {}", plugin.task()), choices),
            None => {
                let hint = nearest(name, &names).map(|near| format!("did you mean `{near}`?"));
                (format!("there is no solver `{name}`"), hint.unwrap_or(choices))
            }
        };
        Err(ChoiceError { problem, help })
    }
}

/// Panics if two have one name.
impl FromIterator<Plugin> for Registry {
    fn from_iter<I: IntoIterator<Item = Plugin>>(plugins: I) -> Registry {
        plugins.into_iter().fold(Registry::default(), Registry::with)
    }
}

/// A name one slip away, or else one much alike: likeness alone misses slips in short names.
fn nearest<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let scored = names.iter().map(|&name| {
        let is_a_slip = strsim::osa_distance(&typed, name) <= 1;
        (strsim::jaro_winkler(&typed, name) + f64::from(is_a_slip), name)
    });
    let (likeness, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.75).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn slips_capitals_and_beginnings_find_their_name() {
        let names = ["dfs-stack", "bfs", "bidirectional", "astar", "jps"];
        for (typed, meant) in
            [("bsf", "bfs"), ("BFS", "bfs"), ("a-star", "astar"), ("bidir", "bidirectional")]
        {
            assert_eq!(nearest(typed, &names), Some(meant), "{typed}");
        }
        assert_eq!(nearest("wall-follower", &names), None);
    }
}
