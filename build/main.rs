//! Translates the kernels' interface to Rust, and compiles the kernels for the CPU back end.

mod bindings;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=kernels");
    let types = bindings::types(&fs::read_to_string("kernels/abi.h")?)?;
    let passes = bindings::passes(&fs::read_to_string("kernels/passes.h")?);
    fs::write(Path::new(&env::var("OUT_DIR")?).join("abi.rs"), types + &passes)?;

    #[cfg(feature = "cpu")]
    cc::Build::new()
        .cpp(true)
        .std("c++17")
        .file("kernels/cpu.cpp")
        // The physics is too slow to play unoptimised, so the profile has no say.
        .opt_level(3)
        .flag_if_supported("-fno-math-errno")
        .flag_if_supported("-fno-trapping-math")
        // Packing the three parts of a vector costs more in shuffles than it saves.
        .flag_if_supported("-fno-tree-slp-vectorize")
        .flag_if_supported("-fno-exceptions")
        .cpp_link_stdlib(None)
        .try_compile("bevy_cuda_particles_kernels")?;
    Ok(())
}
