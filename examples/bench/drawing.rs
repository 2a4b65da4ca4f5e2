//! The time of each pass of each look, on the GPU that draws.

use std::collections::BTreeMap;

use bevy::{
    camera::RenderTarget,
    diagnostic::DiagnosticsStore,
    light::CascadeShadowConfigBuilder,
    log::LogPlugin,
    prelude::*,
    render::{
        diagnostic::RenderDiagnosticsPlugin, pipelined_rendering::PipelinedRenderingPlugin,
        render_resource::TextureFormat, renderer::RenderDevice,
    },
    time::TimeUpdateStrategy,
};
use bevy_cuda_particles::prelude::*;
use serde_json::Value;

use super::{
    Row,
    common::{Flags, rig::Rig, scenes::tank, settled},
    liquid::{RADIUS, block},
    rounded,
};

const SIZE: UVec2 = UVec2::new(1920, 1080);

/// An app that draws on its main thread, or `None` if there is no Vulkan driver. It times its passes
/// if `is_profiled`, which slows them.
pub fn app(flags: &Flags, is_profiled: bool) -> Option<Rig> {
    if flags.gl || !flags.can_draw() {
        eprintln!("drawing is left out: it is timed only with a Vulkan driver");
        return None;
    }
    let plugins = Flags { headless: true, ..flags.clone() }
        .plugins("")
        .disable::<LogPlugin>()
        .disable::<PipelinedRenderingPlugin>();
    let mut app = App::new();
    app.add_plugins((plugins, CudaParticlesPlugin, settled::plugin))
        .insert_resource(Time::<Fixed>::from_hz(60.0))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    if is_profiled {
        app.add_plugins(RenderDiagnosticsPlugin);
    }
    app.finish();
    app.cleanup();
    app.update();
    Some(Rig(app))
}

/// A camera that draws to an image of 1920 × 1080.
pub fn spawn_camera(rig: &mut Rig, place: Transform) -> Entity {
    let image = Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
    let target = RenderTarget::from(rig.world_mut().resource_mut::<Assets<Image>>().add(image));
    rig.spawn((Camera3d::default(), target, place))
}

pub fn sun() -> impl Bundle {
    (
        DirectionalLight { shadow_maps_enabled: true, ..default() },
        Transform::from_xyz(-1.0, 3.0, 2.0).looking_at(Vec3::ZERO, Vec3::Y),
    )
}

/// The dam break after a second, paused, from a camera whose view the tank just fills.
fn scene(rig: &mut Rig, count: u32) -> Entity {
    let (block, room) = (block(count), block(count) * UVec3::new(3, 3, 1));
    let system = rig.spawn((
        tank(Liquid::water(), RADIUS, block, room),
        ParticleFoam::new(count.min(ParticleFoam::MAX_CAPACITY)),
    ));
    rig.update();
    rig.step(59);
    rig.edit::<ParticleSystem>(system).paused = true;

    let half = room.as_vec3() * RADIUS;
    let focus = half.with_y(0.2 * half.y);
    let eye = Transform::from_translation(focus + Vec3::new(0.0, 0.8, 1.6) * half.x);
    spawn_camera(rig, eye.looking_at(focus, Vec3::Y));
    rig.spawn((sun(), CascadeShadowConfigBuilder { num_cascades: 2, ..default() }.build()));
    system
}

/// Without a window nothing else keeps the app from running far ahead of the GPU.
pub fn draw_frame(rig: &mut Rig) {
    rig.update();
    let device = rig.world().resource::<RenderDevice>();
    device.poll(wgpu::PollType::wait_indefinitely()).expect("the renderer works");
}

/// Draws until every pipeline has compiled.
pub fn settle(rig: &mut Rig) {
    (0..2).for_each(|_| draw_frame(rig));
    while !rig.world().resource::<settled::Settled>().is_settled() {
        draw_frame(rig);
    }
    (0..2).for_each(|_| draw_frame(rig));
}

pub fn as_json(passes: &BTreeMap<String, f64>) -> Value {
    Value::Object(passes.iter().map(|(pass, &ms)| (pass.clone(), rounded(ms, 2))).collect())
}

/// The mean milliseconds a frame of each of the plugin's passes.
pub fn time_passes(rig: &mut Rig, frames: u32) -> BTreeMap<String, f64> {
    let (mut sums, mut measured) = (BTreeMap::new(), 0);
    for _ in 0..frames {
        let mut store = rig.world_mut().resource_mut::<DiagnosticsStore>();
        store.iter_mut().for_each(|diagnostic| diagnostic.clear_history());
        draw_frame(rig);
        // A frame's times arrive together, some frames later. A pass may have several.
        let mut arrived = false;
        for diagnostic in rig.world().resource::<DiagnosticsStore>().iter() {
            let name = diagnostic.path().as_str().strip_prefix("render/particle_");
            let name = name.and_then(|name| name.strip_suffix("/elapsed_gpu"));
            if let Some(name) = name.filter(|_| diagnostic.history_len() > 0) {
                *sums.entry(name.to_owned()).or_default() += diagnostic.values().sum::<f64>();
                arrived = true;
            }
        }
        measured += u32::from(arrived);
    }
    sums.values_mut().for_each(|sum| *sum /= f64::from(measured));
    sums
}

/// A row for each look. Only the first has foam.
pub fn run(count: u32, flags: &Flags) -> Vec<Row> {
    let Some(mut rig) = app(flags, true) else { return Vec::new() };
    let system = scene(&mut rig, count);
    let looks = [
        ("surface", ParticleLook::surface(default())),
        (
            "half-resolution",
            ParticleLook::surface(SurfaceStyle::default().with_half_resolution(true)),
        ),
        ("spheres", ParticleLook::spheres()),
        ("sprites", ParticleLook::sprites(default())),
    ];
    let time = |(name, look): (&str, ParticleLook)| {
        rig.world_mut().entity_mut(system).insert(look);
        settle(&mut rig);
        let passes = time_passes(&mut rig, flags.frames.unwrap_or(20));
        let stats = rig.stats(system);
        rig.world_mut().entity_mut(system).remove::<ParticleFoam>();
        let more = vec![
            ("look", name.into()),
            ("flecks", stats.foam.into()),
            ("passes", as_json(&passes)),
        ];
        Row(stats.alive, passes.values().sum(), more)
    };
    looks.map(time).into()
}
