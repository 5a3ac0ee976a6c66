//! Records the compiler, for the header of result files.

use std::env;
use std::process::Command;

fn main() {
    let asked = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into())).arg("-V").output();
    let said = asked.map(|output| String::from_utf8_lossy(&output.stdout).into_owned());
    let version = said.as_deref().ok().and_then(|said| said.split_whitespace().nth(1));
    println!("cargo::rustc-env=MAZELAB_RUSTC=rustc {}", version.unwrap_or("of unknown version"));
    println!("cargo::rerun-if-changed=build.rs");
}
