//! The plugin's warnings and errors, for tests that run in a process of their own.

use std::{fmt::Debug, sync::Mutex};

use bevy::log::{
    Level,
    tracing::{self, Event, Subscriber, field::Field},
    tracing_subscriber::{Layer, layer::Context, prelude::*, registry, util::SubscriberInitExt},
};

static LINES: Mutex<Vec<(String, String)>> = Mutex::new(Vec::new());

struct Recorder;

impl<S: Subscriber> Layer<S> for Recorder {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if *event.metadata().level() <= Level::WARN {
            let mut line = event.metadata().level().to_string();
            event.record(&mut |_: &Field, value: &dyn Debug| line += &format!(" {value:?}"));
            // NVIDIA's GL remarks on every shader that it compiles.
            if !line.contains("API/Performance") {
                eprintln!("{line}");
            }
            LINES.lock().unwrap().push((event.metadata().target().into(), line));
        }
    }
}

pub fn record() {
    registry().with(Recorder.with_filter(tracing::level_filters::LevelFilter::WARN)).init();
}

/// Takes the lines logged so far, and gives those of the plugin.
pub fn take_ours() -> Vec<String> {
    take(|target, _| target.starts_with("bevy_cuda_particles"))
}

/// Takes the lines logged so far, and gives the errors of any crate.
pub fn take_errors() -> Vec<String> {
    take(|_, line| line.starts_with("ERROR"))
}

fn take(wanted: impl Fn(&str, &str) -> bool) -> Vec<String> {
    let lines = std::mem::take(&mut *LINES.lock().unwrap());
    lines.into_iter().filter(|(target, line)| wanted(target, line)).map(|(_, line)| line).collect()
}
