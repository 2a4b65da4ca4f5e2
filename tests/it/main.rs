//! The integration tests: one binary, with a module for each topic.

#[macro_use]
mod support;

mod driver;
mod experiments;
mod handoff;
mod lifecycle;
mod liquid;
mod motion;
mod oracle;
mod pixels;
mod population;
mod reference;
mod time;
mod validation;
