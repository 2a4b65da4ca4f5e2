//! Checks that shaders suit Metal and DirectX 12, where no test runs.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bevy::{
    platform::collections::HashSet,
    prelude::*,
    render::{
        Extract, RenderApp,
        render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor},
    },
    shader::{ShaderCache, ShaderCacheSource, ShaderDefVal},
};
use naga::{
    AddressSpace, Expression, TypeInner,
    back::{hlsl, msl},
    valid::{Capabilities, ModuleInfo, ValidationFlags, Validator},
};

/// The variants of the drawing shaders that this process has checked.
pub static DRAWING_SHADERS: AtomicUsize = AtomicUsize::new(0);

/// FXC refuses to write a local vector's component by a variable index.
fn indexes_a_vector_variable(module: &naga::Module, info: &ModuleInfo) -> bool {
    let helpers = module.functions.iter().map(|(handle, function)| (function, &info[handle]));
    let entries = module.entry_points.iter().enumerate();
    helpers.chain(entries.map(|(k, entry)| (&entry.function, info.get_entry_point(k)))).any(
        |(function, info)| {
            let is_component = |pointer| match function.expressions[pointer] {
                Expression::Access { base, .. } => match *info[base].ty.inner_with(&module.types) {
                    TypeInner::Pointer {
                        base,
                        space: AddressSpace::Function | AddressSpace::Private,
                    } => {
                        matches!(module.types[base].inner, TypeInner::Vector { .. })
                    }
                    _ => false,
                },
                _ => false,
            };
            let mut blocks = vec![&function.body];
            while let Some(block) = blocks.pop() {
                for statement in block {
                    use naga::Statement::*;
                    match statement {
                        Store { pointer, .. } if is_component(*pointer) => return true,
                        Block(inner) => blocks.push(inner),
                        If { accept, reject, .. } => blocks.extend([accept, reject]),
                        Loop { body, continuing, .. } => blocks.extend([body, continuing]),
                        Switch { cases, .. } => blocks.extend(cases.iter().map(|case| &case.body)),
                        _ => {}
                    }
                }
            }
            false
        },
    )
}

/// Why a module does not suit both. Each may use `capabilities`.
pub fn check(name: &str, module: &naga::Module, capabilities: Capabilities) -> Result<(), String> {
    let info = Validator::new(ValidationFlags::all(), capabilities)
        .validate(module)
        .map_err(|error| format!("{error:?}"))?;
    if indexes_a_vector_variable(module, &info) {
        return Err("it writes a vector by a variable index".into());
    }
    for (index, entry) in module.entry_points.iter().enumerate() {
        let used = module
            .global_variables
            .iter()
            .filter(|(own, _)| !info.get_entry_point(index)[*own].is_empty());
        let (mut storage, mut uniform, mut workgroup_bytes) = (0, 0, 0);
        for (_, global) in used {
            match global.space {
                AddressSpace::Storage { .. } => storage += 1,
                AddressSpace::Uniform => uniform += 1,
                AddressSpace::WorkGroup => {
                    workgroup_bytes += module.types[global.ty].inner.size(module.to_ctx())
                }
                _ => {}
            }
        }
        // With wgpu's buffer of lengths, these also keep within Metal's 31 buffers.
        if storage > 16 || uniform > 14 || workgroup_bytes > 16 << 10 {
            return Err(format!(
                "{storage} storage buffers, {uniform} uniform ones, {workgroup_bytes} shared bytes"
            ));
        }
        let entry_point = Some((entry.stage, entry.name.clone()));
        let options = msl::Options { lang_version: (2, 1), ..default() };
        let pipeline = msl::PipelineOptions { entry_point: entry_point.clone(), ..default() };
        msl::write_string(module, &info, &options, &pipeline)
            .map_err(|error| format!("MSL: {error}"))?;
        let options = hlsl::Options {
            force_loop_bounding: false,
            zero_initialize_workgroup_memory: false,
            ..default()
        };
        let (mut text, pipeline) = (String::new(), hlsl::PipelineOptions { entry_point });
        hlsl::Writer::new(&mut text, &options, &pipeline)
            .write(module, &info, None)
            .map_err(|error| format!("HLSL: {error}"))?;
        if let Ok(folder) = std::env::var("BEVY_PARTICLES_HLSL") {
            let digest = crc32fast::hash(text.as_bytes());
            std::fs::write(
                format!("{folder}/{name}.{:?}.{}.{digest:08x}.hlsl", entry.stage, entry.name),
                text,
            )
            .unwrap();
        }
    }
    Ok(())
}

/// Checks each variant of the plugin's drawing shaders that the app comes to use.
pub fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, check_new_pipelines);
}

fn check_new_pipelines(
    pipelines: Res<PipelineCache>,
    (shaders, server): (Extract<Res<Assets<Shader>>>, Extract<Res<AssetServer>>),
    (mut seen, mut known): (Local<usize>, Local<HashSet<AssetId<Shader>>>),
    mut cache: Local<Option<ShaderCache<naga::Module, ()>>>,
) {
    for pipeline in pipelines.pipelines().skip(*seen) {
        let PipelineDescriptor::RenderPipelineDescriptor(descriptor) = &pipeline.descriptor else {
            *seen += 1;
            continue;
        };
        let (shader, defs) = (descriptor.vertex.shader.id(), &descriptor.vertex.shader_defs);
        let path =
            server.get_path(shader).filter(|path| path.path().starts_with("bevy_cuda_particles"));
        if let Some(path) = path {
            // Only now are the shader and its imports sure to have loaded.
            if !matches!(pipeline.state, CachedPipelineState::Ok(_)) {
                return;
            }
            let cache = cache.get_or_insert_with(|| {
                ShaderCache::new(
                    (),
                    wgpu::Features::all(),
                    wgpu::DownlevelFlags::all(),
                    |_, source, _| match source {
                        ShaderCacheSource::Naga(module) => Ok(module),
                        _ => unreachable!("all are composed"),
                    },
                )
            });
            for (id, shader) in shaders.iter().filter(|(id, _)| known.insert(*id)) {
                cache.set_shader(id, shader.clone());
            }
            let buffers = ShaderDefVal::UInt("AVAILABLE_STORAGE_BUFFER_BINDINGS".into(), 16);
            let module = cache.get(0, shader, &[defs.as_slice(), &[buffers]].concat()).unwrap();
            let name = path.path().file_stem().unwrap().to_string_lossy();
            assert_eq!(check(&name, &module, Capabilities::all()), Ok(()), "{name} with {defs:?}");
            DRAWING_SHADERS.fetch_add(1, Relaxed);
        }
        *seen += 1;
    }
}
