// Ellipsoid splatting: the front pass keeps the nearest surface, and the thickness pass sums all
// splats.

#import bevy_pbr::mesh_view_bindings::view
#import bevy_cuda_particles::particle::{
    NOWHERE, center_of, color_of, corner_of, depth_at, draw, is_orthographic, project_view, radius_of,
    to_view,
}

// The front pass culls interior particles: those whose volume fraction is at least `INTERIOR_FILL`
// / 200, unless they are within `CUT_OPEN` radii of the near plane.
const INTERIOR_FILL = 196u;
const CUT_OPEN = 10.0;
// The maximum optical depth of one splat, so that sums fit in 16-bit floats.
const MAX_OPTICAL_DEPTH = 30.0;
// The mean semi-axis of a splat on a corner of the liquid, in radii.
const CORNER_SIZE = 1.15;

struct Splat {
    @builtin(position) clip: vec4<f32>,
    // The pixel's ray, in the space where the ellipsoid is a unit ball. `start` is at the center's
    // depth, and `ray` spans one radius of depth.
    @location(0) start: vec3<f32>,
    @location(1) ray: vec3<f32>,
    // The value for `colors`, or the value for `thickness` at the splat's center.
    @location(2) amounts: vec4<f32>,
    // The value for `distances` at the splat's center.
    @location(3) place: vec2<f32>,
}

// Whether a point, moved toward the camera by `nearer`, is in front of the near plane.
fn is_too_near(in_view: vec3<f32>, nearer: f32) -> bool {
    let clip = project_view(in_view + vec3(0.0, 0.0, nearer));
    return clip.z > clip.w;
}

// Shrinks splats on the liquid's corners, which are nearly round and would stand out as balls.
// `fill` is in 200ths, and 0 if unknown.
fn trimmed(shape: mat3x3<f32>, mean_axis: f32, fill: u32) -> mat3x3<f32> {
    let roundness = abs(determinant(shape)) / (mean_axis * mean_axis * mean_axis);
    let is_corner = smoothstep(0.7, 0.9, roundness) * (1.0 - smoothstep(80.0, 110.0, f32(fill)));
    return shape * mix(1.0, min(CORNER_SIZE / mean_axis, 1.0), select(is_corner, 0.0, fill == 0u));
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) at: vec3<f32>,
    @location(1) color: vec4<u32>,
    @location(2) sizes: vec4<u32>,
    @location(3) shears: vec4<u32>,
) -> Splat {
    var out: Splat;
    out.clip = NOWHERE;
    let radius = radius_of(color);
    let center = to_view(center_of(at));
    let distance = -center.z;
    if radius == 0.0 || is_too_near(center, 2.0 * radius) {
        return out;
    }
#ifdef FRONT
    if sizes.a >= INTERIOR_FILL && !is_too_near(center, CUT_OPEN * radius) {
        return out;
    }
#endif

    // See `Anisotropy` in kernels/particles/types.h. `shape` maps the unit ball to view space, in
    // radii.
    let d = vec3<f32>(sizes.xyz) / 64.0;
    let o = (vec3<f32>(shears.xyz) - 128.0) / 64.0;
    let shape = mat3x3(to_view(vec3(d.x, o.x, o.z)), to_view(vec3(o.x, d.y, o.y)), to_view(vec3(o.z, o.y, d.z)));
    let m = trimmed(shape, (d.x + d.y + d.z) / 3.0, sizes.a);
    let volume = determinant(m);
    // Rows of the inverse.
    let inverse = mat3x3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * (1.0 / volume);

    // The quad bounds the ellipsoid, as seen along the ray to its center.
    let sight = select(center / distance, vec3(0.0, 0.0, -1.0), is_orthographic());
    let extent = vec2(length(vec3(1.0, 0.0, sight.x) * m), length(vec3(0.0, 1.0, sight.y) * m));
    let widening = select(1.0 + 2.5 * radius / distance, 1.0, is_orthographic());
    let offset = vec3(corner_of(index) * extent * widening, 0.0);
    let corner = center + offset * radius;
    out.clip = project_view(corner);
    out.start = offset * inverse;
    out.ray = select(corner / distance, sight, is_orthographic()) * inverse;
    out.place = vec2(distance, radius);
#ifdef FRONT
    // A clear drop gathers light from all around. Without this gleam, a drop in front of more
    // liquid would be a dark dot.
    let scattering = radius / max(draw.clarity, radius / MAX_OPTICAL_DEPTH);
    let is_drop = select(saturate((75.0 - f32(sizes.a)) / 25.0), 0.0, sizes.a == 0u);
    let gleam = is_drop * saturate(1.0 - 50.0 * scattering);
    out.amounts = vec4(mix(color_of(color), vec3(1.0), 0.5 * gleam), scattering + 0.05 * gleam);
#else
    // Spreads the particle's volume, (2r)³, over its projected area, with a profile whose mean is
    // 1/3.
    let area = 3.14159 * abs(volume) * length(normalize(sight) * inverse);
    let meters = 3.0 * 8.0 * radius / (area * draw.size * draw.size * draw.size);
    let absorption = -log(max(color_of(color), vec3(1e-3))) / draw.tint_depth;
    out.amounts = vec4(min(absorption * meters, vec3(MAX_OPTICAL_DEPTH)), meters);
#endif
    return out;
}

// The ray parameter of the closest approach to the center, and 1 - d² for the distance d there.
fn approach(in: Splat) -> vec2<f32> {
    let along = -dot(in.start, in.ray) / dot(in.ray, in.ray);
    let nearest = in.start + in.ray * along;
    return vec2(along, 1.0 - dot(nearest, nearest));
}

#ifdef FRONT

struct Front {
    @location(0) distances: vec2<u32>,
    @location(1) colors: vec4<f32>,
    @location(2) surface_params: vec4<f32>,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn front(in: Splat) -> Front {
    let met = approach(in);
    if met.y < 0.0 {
        discard;
    }
    let distance = in.place.x + in.place.y * (met.x - sqrt(met.y / dot(in.ray, in.ray)));
    let finish = vec4(draw.roughness, draw.metallic, draw.emissive, draw.ior);
    // This pass has its own depth buffer, which only has to keep the nearest splat.
    let depth = select(1e-6 / max(distance, 1e-6), depth_at(vec3(0.0, 0.0, -distance)), is_orthographic());
    return Front(bitcast<vec2<u32>>(vec2(distance, in.place.y)), in.amounts, finish, depth);
}

#else

@fragment
fn thickness(in: Splat) -> @location(0) vec4<f32> {
    let inside = max(approach(in).y, 0.0);
    return in.amounts * (inside * inside);
}

#endif
