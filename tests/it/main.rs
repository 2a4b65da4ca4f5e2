//! The integration tests: one binary, with a module for each topic.

#[macro_use]
mod support;

mod bodies;
mod buoyancy;
mod colliders;
mod constraints;
mod driver;
mod effects;
mod emitters;
mod engines;
mod experiments;
mod fields;
mod finishes;
mod games;
mod grains;
mod handoff;
mod kernels;
mod launches;
mod lifecycle;
mod liquid;
mod looks;
mod maps;
mod materials;
mod meshes;
mod motion;
mod oracle;
mod pixels;
mod population;
mod queries;
mod reference;
mod reflection;
mod serialisation;
mod snapshot_files;
mod snapshots;
mod substeps;
mod suction;
mod surfaces;
mod time;
mod validation;
mod vehicles;
mod vessels;
mod viscosity;
