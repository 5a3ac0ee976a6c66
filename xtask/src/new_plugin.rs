//! `cargo xtask new-plugin`: a working solver in a crate of its own, registered.

use std::fs;

use anyhow::{Context, Result, bail, ensure};
use mazelab::plugin::Task;

use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The solver's name, such as `greedy` or `dfs-random`
    name: String,
    /// What it promises
    #[arg(long, default_value = "shortest-path")]
    #[arg(value_parser = Vec::from_iter(Task::ALL.iter().map(|task| task.name())))]
    task: String,
}

pub(crate) fn run(Args { name, task }: &Args) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    ensure!(
        name.split('-').all(is_word) && name.starts_with(|c: char| c.is_ascii_lowercase()),
        "{name:?} cannot name a crate\nhelp: use lower-case words joined by hyphens, as in `dfs-random`"
    );
    let (root, package) = (workspace::root(), format!("mazelab-{name}"));
    let folder = format!("crates/plugins/{name}");
    let is_a_package =
        fs::read_to_string(root.join("Cargo.lock"))?.contains(&format!("name = \"{package}\""));
    if is_a_package || root.join(&folder).exists() || mazelab::registry().get(name).is_some() {
        bail!("the name `{name}` is taken");
    }

    let (template, puzzle) = match task.as_str() {
        "all-paths" => (include_str!("../templates/list.rs"), "grid"),
        "count-paths" => (include_str!("../templates/count.rs"), "grid"),
        "hanoi" => (include_str!("../templates/hanoi.rs"), "hanoi"),
        _ => (include_str!("../templates/find.rs"), "grid"),
    };
    let source = template.replace("NAME", name).replace("TASK", &task.replace('-', "_"));
    let manifest =
        include_str!("../templates/manifest.toml").replace("NAME", name).replace("PUZZLE", puzzle);
    let version = env!("CARGO_PKG_VERSION");
    let entries = [
        (
            "Cargo.toml",
            "\n\n# Other people's",
            format!("\n{package} = {{ path = \"{folder}\", version = \"{version}\" }}"),
        ),
        ("crates/cli/Cargo.toml", "\nmazelab-plugin-api", format!("\n{package}.workspace = true")),
        (
            "crates/cli/src/registry.rs",
            "\n    ])",
            format!("\n        {}::plugin(),", package.replace('-', "_")),
        ),
    ];

    // Every edit is worked out before any is made, so that a failure changes nothing.
    let mut files =
        vec![(format!("{folder}/Cargo.toml"), manifest), (format!("{folder}/src/lib.rs"), source)];
    for (file, before, line) in entries {
        let mut text = fs::read_to_string(root.join(file))?.replace("\r\n", "\n");
        let place =
            text.find(before).with_context(|| format!("{file} no longer has {before:?}"))?;
        text.insert_str(place, &line);
        files.push((file.to_owned(), text));
    }
    fs::create_dir_all(root.join(&folder).join("src"))?;
    files.into_iter().try_for_each(|(file, text)| fs::write(root.join(file), text))?;
    println!(
        "Made and registered `{name}`. It works as it is; write yours in {folder}/src/lib.rs, then:\n\n  \
         cargo xtask check --solver {name}\n  cargo xtask bench --task {task}"
    );
    Ok(())
}
