//! Processes that a program started and that left its process group, as daemons do.

/// Makes this process the parent of whatever its descendants abandon, so that it can end them.
///
/// That is a setting of the whole process, and [`Orphans::end`] kills every child that was not
/// there before, so this is for a command's `main` and not for a library. It works on Linux;
/// elsewhere it does nothing.
#[derive(Clone, Debug)]
pub struct Orphans {
    spared: Vec<i32>,
}

impl Orphans {
    /// Starts to take in orphans.
    pub fn adopt() -> Orphans {
        platform::become_reaper();
        Orphans { spared: platform::children() }
    }

    /// Kills the children that have come since, and theirs in turn.
    pub fn end(&self) {
        const MOST_GENERATIONS: usize = 100;
        for _ in 0..MOST_GENERATIONS {
            let mut strays = platform::children();
            strays.retain(|id| !self.spared.contains(id));
            if strays.is_empty() {
                return;
            }
            strays.into_iter().for_each(platform::kill_and_wait);
        }
    }
}

#[cfg(target_os = "linux")]
mod platform {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub(super) fn become_reaper() {
        // If the kernel refuses, orphans go to init as they otherwise would.
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub(super) fn children() -> Vec<i32> {
        let own = std::process::id().to_string();
        let child = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            // The line is `id (name) state parent ...`, and a name may hold anything.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let parent =
                stat.rsplit(|&byte| byte == b')').next()?.split(|&byte| byte == b' ').nth(2)?;
            (parent == own.as_bytes()).then_some(id)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }

    pub(super) fn kill_and_wait(id: i32) {
        if let Some(child) = Pid::from_raw(id)
            && process::kill_process(child, Signal::KILL).is_ok()
        {
            // Its own children are ours only once it has gone.
            let _ = process::waitpid(Some(child), WaitOptions::empty());
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    pub(super) fn become_reaper() {}

    pub(super) fn children() -> Vec<i32> {
        Vec::new()
    }

    pub(super) fn kill_and_wait(_: i32) {}
}
