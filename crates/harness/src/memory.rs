//! What the system says about memory. Only Linux is asked; elsewhere the answers are `None`.

use std::fs;

/// Half of the memory that is free now, in bytes, or 2 GiB where the system does not say.
///
/// Free memory is the least of what the machine, the control group and `ulimit -v` leave.
pub fn default_memory_limit() -> usize {
    let of_machine = kibibyte_field("/proc/meminfo", "MemAvailable:");
    let free = [of_machine, left_in_control_group(), left_in_address_space()];
    let half = free.into_iter().flatten().min().map_or(2 << 30, |bytes| bytes / 2);
    usize::try_from(half).unwrap_or(usize::MAX)
}

pub(crate) fn installed() -> Option<u64> {
    kibibyte_field("/proc/meminfo", "MemTotal:")
}

/// Whether [`confine`] and [`Gauge`] work on this system.
pub(crate) const IS_SUPPORTED: bool = cfg!(target_os = "linux");

/// Makes this process's allocations fail once it has grown by `more_bytes`.
///
/// The limit is on writable data, not on address space, which threads reserve by the
/// hundred MiB without using it.
pub(crate) fn confine(more_bytes: u64) {
    #[cfg(target_os = "linux")]
    if let Some(now) = own("VmData:") {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        for (resource, wanted) in
            [(Resource::Data, now.saturating_add(more_bytes)), (Resource::Core, 0)]
        {
            let old = getrlimit(resource);
            let current = Some(wanted.min(old.current.unwrap_or(u64::MAX)));
            setrlimit(resource, Rlimit { current, ..old }).expect("a limit can always be lowered");
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = more_bytes;
}

/// Measures how far this process's resident memory grows.
///
/// It reads `VmHWM`, since `ru_maxrss` is inherited from the parent.
pub(crate) struct Gauge(Option<u64>);

impl Gauge {
    pub(crate) fn start() -> Gauge {
        // Resets the high-water mark. Where that is refused the mark is still near the
        // present size, as a worker has only loaded its case so far.
        let _ = fs::write("/proc/self/clear_refs", "5");
        Gauge(own("RssAnon:"))
    }

    /// The most that it has grown, without the program's code that was paged in meanwhile.
    pub(crate) fn peak(&self) -> Option<u64> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let bytes = |name| Some(field(&status, name)? << 10);
        let code = bytes("RssFile:")? + bytes("RssShmem:")?;
        Some(bytes("VmHWM:")?.saturating_sub(code + self.0?))
    }
}

fn left_in_control_group() -> Option<u64> {
    let membership = fs::read_to_string("/proc/self/cgroup").ok()?;
    let group = membership.lines().find_map(|line| line.strip_prefix("0::/"))?;
    let group = std::path::Path::new("/sys/fs/cgroup").join(group);
    let left = group.ancestors().filter_map(|folder| {
        let limit: u64 = fs::read_to_string(folder.join("memory.max")).ok()?.trim().parse().ok()?;
        // The group's file cache counts as used too, but gives way when memory is wanted.
        let stat = fs::read_to_string(folder.join("memory.stat")).ok()?;
        Some(limit.saturating_sub(field(&stat, "anon ")?))
    });
    left.min()
}

fn left_in_address_space() -> Option<u64> {
    let limit = field(&fs::read_to_string("/proc/self/limits").ok()?, "Max address space")?;
    Some(limit.saturating_sub(own("VmSize:")?))
}

/// A figure about this process, in bytes.
fn own(name: &str) -> Option<u64> {
    kibibyte_field("/proc/self/status", name)
}

fn kibibyte_field(file: &str, name: &str) -> Option<u64> {
    Some(field(&fs::read_to_string(file).ok()?, name)? << 10)
}

/// The number after `name`, on the line that starts with it.
fn field(text: &str, name: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}
