// Decodes the vertices of a surface's mesh. See `MeshVertex` in kernels/render/types.h.
#define_import_path bevy_cuda_particles::mesh

#import bevy_cuda_particles::particle::{center_of, draw, ray_towards}

// How far a vertex on a wall is moved off it, in radii.
const WALL_BIAS = 0.2;

// The vertex relative to the anchor. A wall's own mesh lies where the surface meets the wall, so the
// surface is moved behind that mesh: into a wall that faces the view, and away from any other. Then
// there is neither a gap nor z-fighting.
fn biased(position: vec3<f32>, wall: vec4<f32>) -> vec3<f32> {
    let facing = clamp(20.0 * dot(wall.xyz, ray_towards(center_of(position))), -1.0, 1.0);
    return position + wall.xyz * (facing * WALL_BIAS * draw.radius);
}

// A triangle whose corners all lie on walls has the walls' normal, so the waterline is sharp.
fn normal_of(normal: vec3<f32>, wall: vec4<f32>) -> vec3<f32> {
    return normalize(select(normal, -wall.xyz, wall.w > 0.999) + vec3(0.0, 1e-6, 0.0));
}

// The last step's displacement, in meters.
fn travel_in(flow: vec4<f32>) -> vec3<f32> {
    let eighths = round(127.0 * flow.w) / 8.0;
    return flow.xyz * (exp2(floor(eighths) - 9.0) * (1.0 + fract(eighths)) * draw.radius);
}

// A texture that follows a flow stretches without limit. So two copies are each carried for a short
// time, and one fades out as the other fades in (Max and Becker 1995).
struct Advected {
    first: vec3<f32>,
    second: vec3<f32>,
    // The weight of the second.
    blend: f32,
}

fn advected(position: vec3<f32>, velocity: vec3<f32>, period: f32) -> Advected {
    // The phase varies from place to place, or the whole surface would pulse.
    let place = position * (0.02 / draw.radius);
    let phase = draw.seconds / period + 0.5 * (sin(place.x + 0.7 * place.y) + sin(1.3 * place.z - 0.4 * place.y));
    let ages = fract(vec2(phase, phase + 0.5)) - 0.5;
    return Advected(position - velocity * (ages.x * period), position - velocity * (ages.y * period), 2.0 * abs(ages.x));
}
