// Finds the scene's depth by depth tests alone, where no shader can read the depth buffer.
//
// Each of four rounds draws seven slices through the interval that is left for a pixel, and counts
// those in front of the scene. That gives one octal digit of the depth's logarithm.

#import bevy_cuda_particles::particle::screen_corner

@group(2) @binding(0) var digits: texture_2d<f32>;
// The depths between which to search, the nearer first.
@group(2) @binding(1) var<uniform> range: vec4<f32>;

// One slice's count, in an 8-bit channel.
const COUNT = 32.0 / 255.0;
const PLACES = vec4(1.0 / 8.0, 1.0 / 64.0, 1.0 / 512.0, 1.0 / 4096.0);

struct Slice {
    @builtin(position) clip: vec4<f32>,
    @location(0) @interpolate(flat) number: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Slice {
    return Slice(screen_corner(index % 3u), index / 3u);
}

// From 0 to 1. A pixel whose samples differ goes with the farther ones.
fn known_at(pixel: vec2<f32>) -> f32 {
    return dot(ceil(textureLoad(digits, vec2<i32>(pixel), 0) / COUNT - 0.1), PLACES);
}

fn depth_along(along: f32) -> f32 {
    return range.x * exp(along * log(range.y / range.x));
}

struct Count {
    @location(0) count: vec4<f32>,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn count_slices(in: Slice) -> Count {
    let channel = vec4<f32>(vec4(in.number / 7u) == vec4(0u, 1u, 2u, 3u));
    let known = select(known_at(in.clip.xy), 0.0, in.number < 7u);
    return Count(channel * COUNT, depth_along(known + f32(in.number % 7u + 1u) * dot(channel, PLACES)));
}

// What lies beyond the range counts as sky.
@fragment
fn write_depth(in: Slice) -> @builtin(frag_depth) f32 {
    let known = known_at(in.clip.xy);
    return select(depth_along(known + 0.5 * PLACES.w), 0.0, known > 1.0 - 1.5 * PLACES.w);
}
