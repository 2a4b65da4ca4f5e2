//! Translates the kernels' interface to Rust, and compiles the kernels for the CPU back end.

mod bindings;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=kernels");
    let headers = ["kernels/abi_scene.h", "kernels/abi_look.h", "kernels/abi.h"];
    let abi: String = headers.into_iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
    let types = bindings::types(&abi)?;
    let passes = bindings::passes(&fs::read_to_string("kernels/entry/passes.h")?);
    fs::write(Path::new(&env::var("OUT_DIR")?).join("abi.rs"), types + &passes)?;

    println!("cargo::rustc-check-cfg=cfg(avx2_kernels)");
    #[cfg(feature = "cpu")]
    compile_kernels()?;
    Ok(())
}

#[cfg(feature = "cpu")]
fn compile_kernels() -> Result<(), Box<dyn Error>> {
    let mut build = cc::Build::new();
    build
        .cpp(true)
        .std("c++17")
        .file("kernels/entry/cpu.cpp")
        .include("kernels")
        // The physics is too slow to play unoptimised, so the profile has no say.
        .opt_level(3)
        .flag_if_supported("-fno-math-errno")
        .flag_if_supported("-fno-trapping-math")
        // Packing the three parts of a vector costs more in shuffles than it saves.
        .flag_if_supported("-fno-tree-slp-vectorize")
        .flag_if_supported("-fno-exceptions")
        .flag_if_supported("-fno-threadsafe-statics")
        .cpp_link_stdlib(None);

    let mut builds = vec![(build.clone(), "bevy_cuda_particles_kernels")];
    if env::var("CARGO_CFG_TARGET_ARCH")? == "x86_64" {
        let msvc = build.try_get_compiler()?.is_like_msvc();
        build
            .flags(if msvc { &["/arch:AVX2"][..] } else { &["-mavx2", "-mfma"] })
            .define("ENTRY", "bevy_cuda_particles_run_avx2")
            .out_dir(Path::new(&env::var("OUT_DIR")?).join("avx2"));
        builds.push((build, "bevy_cuda_particles_kernels_avx2"));
        println!("cargo::rustc-cfg=avx2_kernels");
    }
    let running: Vec<_> = builds
        .into_iter()
        .map(|(build, name)| std::thread::spawn(move || build.try_compile(name)))
        .collect();
    for thread in running {
        thread.join().map_err(|_| "the C++ build panicked")??;
    }
    Ok(())
}
