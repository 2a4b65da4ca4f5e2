//! Loads and launches `gravity.cu` with cudarc. Any other binding of the driver would do.

use std::ffi::c_void;

use bevy::prelude::*;
use bevy_cuda_particles::prelude::*;
use cudarc::driver::result::{launch_kernel, module};

const PTX: &str = concat!(include_str!("gravity.ptx"), "\0");
const BLOCK: u32 = 256;

/// Beside a `ParticleView`: the arguments of the kernel.
#[derive(Component, Clone, Copy)]
pub struct Gravity {
    pub pull: f32,
    pub softening: f32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(ParticleStep, attract.in_set(ParticleSystems::Kernels));
}

/// The module lives as long as the context does.
fn attract(
    cuda: If<Res<CudaParticlesContext>>,
    systems: Query<(&ParticleView, &Gravity)>,
    mut loaded: Local<Option<usize>>,
) -> Result {
    cuda.make_current()?;
    let kernel = match *loaded {
        Some(kernel) => kernel,
        // SAFETY: the context is current, and the text ends in 0.
        None => *loaded.insert(unsafe {
            module::get_function(module::load_data(PTX.as_ptr().cast())?, c"gravity".into())?
                as usize
        }),
    };
    for (view, &Gravity { mut pull, mut softening }) in &systems {
        let Some(mut view) = view.get() else { continue };
        let (grid, block) = ((view.max_count.div_ceil(BLOCK), 1, 1), (BLOCK, 1, 1));
        let mut arguments: [*mut c_void; 3] =
            [(&raw mut view).cast(), (&raw mut pull).cast(), (&raw mut softening).cast()];
        // SAFETY: these are the kernel's arguments, and the view is valid in this set.
        unsafe {
            launch_kernel(kernel as _, grid, block, 0, cuda.raw_stream().cast(), &mut arguments)?
        };
    }
    Ok(())
}
