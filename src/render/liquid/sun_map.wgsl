// A clear liquid as the sun sees it. Colors are summed over all faces, and alpha keeps the maximum.

#import bevy_cuda_particles::particle::{absorption_of, color_of, draw, finish_of}
#import bevy_cuda_particles::mesh::{normal_of, travel_in}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // The normal along the map's axes, and the height toward the sun from 0 to 1.
    @location(0) shape: vec3<f32>,
    @location(1) extinction: vec3<f32>,
    // The look's shadow, and the strength of its ripples.
    @location(2) strengths: vec2<f32>,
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
    let in_map = (draw.map_from_local * vec4(position, 1.0)).xyz;
    let axes = transpose(draw.map_from_local);
    let tilt = vec2(dot(normalize(axes[0].xyz), normal.xyz), dot(normalize(axes[1].xyz), normal.xyz));
    // Light that is scattered forward still arrives.
    let extinction = absorption_of(color_of(color), finish.absorbance) + 0.5 * finish.scattering;
    let ruffled = min(draw.radius / 0.01, 1.0) + distance(travel_in(flow) / draw.step_seconds, draw.carried_at) * inverseSqrt(40.0 * draw.radius);
    return Fragment(
        vec4(in_map.xy, 0.5, 1.0),
        vec3(tilt * (1.0 - 1.0 / finish.ior), saturate(0.5 + 0.5 * in_map.z)),
        min(extinction, vec3(4e3)),
        vec2(finish.shadow, finish.ripples * min(ruffled, 1.0) * (1.0 - wall.w)),
    );
}

struct Sums {
    // The front faces' bending of light, the thickness, and the greatest height.
    @location(0) shape: vec4<f32>,
    @location(1) extinction: vec4<f32>,
    // The front faces' strengths, and their number.
    @location(2) strengths: vec4<f32>,
}

@fragment
fn sum_faces(in: Fragment, @builtin(front_facing) is_front: bool) -> Sums {
    let entry = f32(is_front);
    return Sums(
        vec4(in.shape.xy * entry, in.shape.z * (2.0 * entry - 1.0), in.shape.z),
        vec4(in.extinction * entry, 0.0),
        vec4(in.strengths, 1.0, 0.0) * entry,
    );
}
