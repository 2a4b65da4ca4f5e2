// The G-buffer of the nearest face of clear liquid. Its triangles are only a few pixels large, so
// shading them directly would shade most pixels several times.

#import bevy_cuda_particles::particle::{center_of, color_of, draw, finish_of, project, to_view}
#import bevy_cuda_particles::mesh::{advected, biased, normal_of, travel_in}
#import bevy_cuda_particles::waves::{ripples_at, turns_of, warped}

// The longest ripple in particle radii, and the seconds for which ripples follow the flow.
const LONGEST_RIPPLE = 10.0;
const RIPPLE_PERIOD = 0.5;
// Each ripple's slope on still liquid, and on liquid that flows at √(g · spacing) or faster.
const STILL_SLOPE = 0.012;
const FLOWING_SLOPE = 0.05;
// Between these speeds, in m/s, a splash begins to take in air.
const AERATING_SPEEDS = vec2(1.0, 4.5);
// Liquid of finer particles than this is too small for a breeze to ruffle.
const BREEZY_RADIUS = 0.01;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // Where the ripples are sampled.
    @location(0) position: vec3<f32>,
    // The fourth component is the ripples' slope.
    @location(1) normal: vec4<f32>,
    @location(2) velocity: vec3<f32>,
    @location(3) color: vec4<f32>,
    @location(4) wall: vec4<f32>,
    @location(5) @interpolate(flat) optics: vec4<f32>,
}

@vertex
fn vertex(
    @location(0) position: vec3<f32>,
    @location(1) normal: vec4<f32>,
    @location(2) color: vec4<u32>,
    @location(3) wall: vec4<f32>,
    @location(4) flow: vec4<f32>,
) -> Fragment {
    let finish = finish_of(color);
    let velocity = travel_in(flow) / draw.step_seconds;
    let speed = distance(velocity, draw.carried_at);
    let still = STILL_SLOPE * min(draw.radius / BREEZY_RADIUS, 1.0);
    let slope = finish.ripples * mix(still, FLOWING_SLOPE, saturate(speed * inverseSqrt(40.0 * draw.radius)));
    let aeration = min(finish.ripples, 1.0) * smoothstep(AERATING_SPEEDS.x, AERATING_SPEEDS.y, speed);
    let optics = vec4(finish.absorbance, finish.scattering, finish.ior, finish.roughness + 2.0 * round(7.0 * finish.metallic));
    let longest = LONGEST_RIPPLE * draw.radius;
    return Fragment(
        project(center_of(biased(position, wall))),
        longest * warped(position / longest),
        vec4(normal.xyz, slope),
        velocity,
        vec4(color_of(color), select(finish.emissive, -aeration, finish.emissive == 0.0)),
        wall,
        min(optics, vec4(6e4)),
    );
}

struct Front {
    // The outward normal in view space, whose length from 1 to 2 is the ripples' height. Then the
    // particle radius, negated on a back face.
    @location(0) normal: vec4<f32>,
    // The color. Then the emissive or, negated, how fast it is to trap air.
    @location(1) color: vec4<f32>,
    // The absorbance, the scattering, the index of refraction, and roughness + 2 · round(7 · metallic).
    @location(2) optics: vec4<f32>,
}

@fragment
fn front(in: Fragment, @builtin(front_facing) is_front: bool) -> Front {
    let pixel = 0.5 * length(fwidth(in.position));
    let longest = LONGEST_RIPPLE * draw.radius;
    var normal = normal_of(in.normal.xyz, in.wall);
    var height = 0.0;
    if in.wall.w <= 0.999 && in.normal.w > 1e-4 {
        let carried = advected(in.position, in.velocity, RIPPLE_PERIOD);
        let turns = turns_of(draw.seconds, longest);
        let first = ripples_at(carried.first / longest, turns, pixel / longest);
        let ripples = mix(first, ripples_at(carried.second / longest, turns, pixel / longest), carried.blend);
        normal = normalize(normal - (ripples.xyz - normal * dot(ripples.xyz, normal)) * in.normal.w);
        height = ripples.w;
    }
    let length = 1.0 + saturate(0.5 + 0.2 * height);
    return Front(vec4(to_view(normal) * length, select(-draw.radius, draw.radius, is_front)), in.color, in.optics);
}
