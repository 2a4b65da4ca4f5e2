//! Prints what the plugin finds on this machine, and what to change. Paste it into a bug report.

mod common;

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;
use clap::Parser;

/// Prints what the plugin finds on this machine, and what to change. Opens no window.
#[derive(Parser)]
struct Args {
    #[command(flatten)]
    flags: common::Flags,
}

fn main() -> AppExit {
    let Args { flags } = Args::parse();
    let report = ParticleReport::gather(flags.idle_app().world()).to_string();
    println!("{report}");
    flags.picture_of(report)
}
