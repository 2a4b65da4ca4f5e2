// Frame decoding and view transforms, shared by all looks.
//
// Positions are camera-relative, along the world's axes, so they keep their precision far from the
// world's origin.
#define_import_path bevy_cuda_particles::particle

#import bevy_pbr::mesh_view_bindings::view

// Most fields are those of `ParticleLook` and its styles.
struct Draw {
    // The foam's color. For sprites, every component is the opacity.
    color: vec4<f32>,
    anchor: vec3<f32>,
    radius: f32,
    size: f32,
    variation: f32,
    // A bit mask of the material slots to draw.
    slots: u32,
    // The number of steps since the last frame.
    steps_per_frame: f32,
    roughness: f32,
    metallic: f32,
    emissive: f32,
    shadow: f32,
    shadow_size: f32,
    tint_depth: f32,
    clarity: f32,
    ior: f32,
    softness: f32,
    additive: f32,
    // In steps.
    streak: f32,
    textured: f32,
}

@group(#{DRAW_GROUP}) @binding(0) var<uniform> draw: Draw;

// Outside the clip volume: a quad with all its corners here is culled.
const NOWHERE: vec4<f32> = vec4(2.0, 2.0, 2.0, 1.0);

fn is_orthographic() -> bool {
    return view.clip_from_view[3].w == 1.0;
}

fn ray_towards(from_camera: vec3<f32>) -> vec3<f32> {
    return normalize(select(from_camera, -view.world_from_view[2].xyz, is_orthographic()));
}

// To view space, in which the camera looks down -z.
fn to_view(from_camera: vec3<f32>) -> vec3<f32> {
    return (view.view_from_world * vec4(from_camera, 0.0)).xyz;
}

fn from_view(in_view: vec3<f32>) -> vec3<f32> {
    return (view.world_from_view * vec4(in_view, 0.0)).xyz;
}

fn project_view(in_view: vec3<f32>) -> vec4<f32> {
    return view.clip_from_view * vec4(in_view, 1.0);
}

fn project(from_camera: vec3<f32>) -> vec4<f32> {
    return project_view(to_view(from_camera));
}

// Slides a point along its view ray to the linear depth `distance`.
fn moved_to(in_view: vec3<f32>, distance: f32) -> vec3<f32> {
    return vec3(in_view.xy * select(distance / -in_view.z, 1.0, is_orthographic()), -distance);
}

// A point's depth-buffer value. With a mirror's oblique near plane, it depends on x and y too.
fn depth_at(in_view: vec3<f32>) -> f32 {
    let clip = project_view(in_view);
    return saturate(clip.z / max(clip.w, 1e-20));
}

// The size of a pixel at this distance, in meters.
fn pixel_at(distance: f32) -> f32 {
    let scale = abs(view.clip_from_view[1].y) * view.main_pass_viewport.w;
    return 2.0 * select(abs(distance), 1.0, is_orthographic()) / scale;
}

fn corner_of(index: u32) -> vec2<f32> {
    return vec2(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}

fn center_of(at: vec3<f32>) -> vec3<f32> {
    return (draw.anchor - view.world_position) + at;
}

// 0 for an empty vertex, or for a particle of another look. See `Vertex` in kernels/render/types.h.
fn radius_of(color: vec4<u32>) -> f32 {
    let rank = color.a & 15u;
    let shown = rank != 0u && ((draw.slots >> (color.a >> 4u)) & 1u) != 0u;
    return select(0.0, draw.radius * draw.size * (1.0 + draw.variation * (f32(rank) - 8.0) / 7.0), shown);
}

fn color_of(bytes: vec4<u32>) -> vec3<f32> {
    let color = vec3<f32>(bytes.rgb) / 255.0;
    return select(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, color <= vec3(0.04045));
}

// Decodes a particle's displacement in the last step, in meters.
fn travel_of(roots: vec4<f32>) -> vec3<f32> {
    return roots.xyz * abs(roots.xyz) * (1024.0 * draw.radius);
}
