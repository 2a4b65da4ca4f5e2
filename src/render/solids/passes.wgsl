// What meshes and impostors write in the prepasses and in shadow maps.
#define_import_path bevy_cuda_particles::passes

#import bevy_pbr::mesh_view_bindings::view
#import bevy_cuda_particles::particle::is_orthographic

// A prefix of Bevy's `PreviousViewData`.
struct PreviousView {
    view_from_world: mat4x4<f32>,
    clip_from_world: mat4x4<f32>,
}

@group(2) @binding(0) var<uniform> previous_view: PreviousView;

// The motion vector of a point that has `moved` since the last frame.
fn motion_of(from_camera: vec3<f32>, moved: vec3<f32>) -> vec2<f32> {
    let in_world = view.world_position + from_camera;
    let now = view.unjittered_clip_from_world * vec4(in_world, 1.0);
    let before = previous_view.clip_from_world * vec4(in_world - moved, 1.0);
    return (now.xy / now.w - before.xy / before.w) * vec2(0.5, -0.5);
}

// Depth clamp: a cascade's near plane is fitted to the view, but what is in front of that plane
// casts shadows too.
fn clamped_for_shadow(clip: vec4<f32>) -> vec4<f32> {
    return vec4(clip.xy, select(clip.z, min(clip.z, 1.0), is_orthographic()), clip.w);
}

// A partial shadow uses a 2×2 ordered dither, which Bevy's shadow filter averages out.
fn is_dithered_away(pixel: vec2<f32>, shadow: f32) -> bool {
    let texel = vec2<u32>(pixel) & vec2(1u);
    return f32(2u * (texel.x ^ texel.y) + texel.y) + 0.5 > 4.0 * shadow;
}
