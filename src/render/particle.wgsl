// Frame decoding and view transforms, shared by all looks.
//
// Positions are camera-relative, along the world's axes, so they keep their precision far from the
// world's origin.
#define_import_path bevy_cuda_particles::particle

#import bevy_pbr::mesh_view_bindings::view

// One material's look. Most fields are those of `ParticleLook` and `SurfaceStyle`.
struct Finish {
    roughness: f32,
    metallic: f32,
    emissive: f32,
    shadow: f32,
    // 1 / `tint_depth` and 1 / `clarity`.
    absorbance: f32,
    scattering: f32,
    ior: f32,
    ripples: f32,
    size: f32,
    variation: f32,
    padding: vec2<f32>,
}

struct Draw {
    // The foam's color. For sprites, every component is the opacity.
    color: vec4<f32>,
    anchor: vec3<f32>,
    radius: f32,
    // The velocity of the system's entity.
    carried_at: vec3<f32>,
    // A bit mask of the material slots to draw.
    slots: u32,
    // The number of steps since the last frame, the length of one, and the system's own time.
    steps_per_frame: f32,
    step_seconds: f32,
    seconds: f32,
    // A diffuse particle's or a color sample's radius, in particle radii.
    size: f32,
    softness: f32,
    additive: f32,
    // In steps.
    streak: f32,
    textured: f32,
    // From anchor-relative positions to a clear liquid's sun map, whose box is from -1 to 1. z points
    // to the sun.
    map_from_local: mat4x4<f32>,
    finishes: array<Finish, 16>,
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

// See `Vertex` in kernels/render/types.h for the color's last byte.
fn finish_of(color: vec4<u32>) -> Finish {
    return draw.finishes[color.a >> 4u];
}

// From 1 to 15, or 0 for an empty vertex or a particle of another look.
fn rank_of(color: vec4<u32>) -> f32 {
    return f32((color.a & 15u) * ((draw.slots >> (color.a >> 4u)) & 1u));
}

fn radius_of(color: vec4<u32>) -> f32 {
    let rank = rank_of(color);
    let finish = finish_of(color);
    return select(0.0, draw.radius * finish.size * (1.0 + finish.variation * (rank - 8.0) / 7.0), rank > 0.0);
}

// The absorption coefficient of a liquid that looks `color` through 1 / `absorbance` meters.
fn absorption_of(color: vec3<f32>, absorbance: f32) -> vec3<f32> {
    return -log(max(color, vec3(1e-3))) * absorbance;
}

fn color_of(bytes: vec4<u32>) -> vec3<f32> {
    let color = vec3<f32>(bytes.rgb) / 255.0;
    return select(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, color <= vec3(0.04045));
}

// Decodes a particle's displacement in the last step, in meters.
fn travel_of(roots: vec4<f32>) -> vec3<f32> {
    return roots.xyz * abs(roots.xyz) * (1024.0 * draw.radius);
}

// The pixel that shows a point in clip space, and the point in view space that a pixel shows.
fn pixel_of(clip: vec4<f32>) -> vec2<f32> {
    let port = view.main_pass_viewport;
    return port.xy + port.zw * (clip.xy / clip.w * vec2(0.5, -0.5) + 0.5);
}

fn point_at(pixel: vec2<f32>, depth: f32) -> vec3<f32> {
    let port = view.main_pass_viewport;
    // The sky's depth of 0 is infinitely far.
    let point = view.view_from_clip * vec4(((pixel - port.xy) / port.zw - 0.5) * vec2(2.0, -2.0), max(depth, 1e-7), 1.0);
    return point.xyz / max(point.w, 1e-9);
}

// The nearest pixel center within the viewport.
fn within_view(pixel: vec2<f32>) -> vec2<f32> {
    let port = view.main_pass_viewport;
    return clamp(pixel, port.xy + 0.5, port.xy + port.zw - 0.5);
}

// A vertex of the full-screen triangle.
fn screen_corner(index: u32) -> vec4<f32> {
    return vec4(vec2(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}
