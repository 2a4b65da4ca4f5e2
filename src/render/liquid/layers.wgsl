// The screen-space buffers (layers) of a view's clear liquid.
#define_import_path bevy_cuda_particles::layers

#import bevy_pbr::mesh_view_bindings::view
#import bevy_cuda_particles::particle::{point_at, within_view}

// The opaque scene's depth and color.
#ifdef MULTISAMPLED_DEPTH
@group(#{LAYERS_GROUP}) @binding(0) var scene_depth: texture_multisampled_2d<f32>;
#else
@group(#{LAYERS_GROUP}) @binding(0) var scene_depth: texture_2d<f32>;
#endif
@group(#{LAYERS_GROUP}) @binding(1) var scene: texture_2d<f32>;
// The G-buffer of the nearest face of liquid, whether or not the scene hides it. See front.wgsl.
@group(#{LAYERS_GROUP}) @binding(2) var front_depth: texture_2d<f32>;
@group(#{LAYERS_GROUP}) @binding(3) var front: texture_2d_array<f32>;
// Sums along each ray, at a lower resolution. See volume.wgsl.
@group(#{LAYERS_GROUP}) @binding(4) var volume: texture_2d_array<f32>;
@group(#{LAYERS_GROUP}) @binding(5) var linear_sampler: sampler;

// The layers of `volume`.
const THICKNESS: i32 = 0;
const FOAM: i32 = 1;
const ABSORPTION: i32 = 2;
const SCATTERING: i32 = 3;
// The units of the three digits of a thickness, in meters.
const THICKNESS_UNITS: vec3<f32> = vec3(8.0, 1.0 / 32.0, 1.0 / 32.0);

fn scene_depth_at(pixel: vec2<f32>) -> f32 {
    return textureLoad(scene_depth, vec2<i32>(within_view(pixel)), 0).x;
}

// The depth of a pixel's farthest sample.
fn farthest_depth_at(pixel: vec2<f32>) -> f32 {
    var depth = scene_depth_at(pixel);
#ifdef MULTISAMPLED_DEPTH
    for (var k = 1; k < #{MULTISAMPLED_DEPTH}; k++) {
        depth = min(depth, textureLoad(scene_depth, vec2<i32>(within_view(pixel)), k).x);
    }
#endif
    return depth;
}

fn scene_point_at(pixel: vec2<f32>) -> vec3<f32> {
    return point_at(pixel, scene_depth_at(pixel));
}

fn scene_at(pixel: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(scene, linear_sampler, within_view(pixel) / vec2<f32>(textureDimensions(scene)), 0.0).rgb;
}

// 0 where there is no liquid.
fn front_depth_at(pixel: vec2<f32>) -> f32 {
    return textureLoad(front_depth, vec2<i32>(within_view(pixel)), 0).x;
}

// Pixels for each texel of `volume`, along each axis.
fn downsample() -> f32 {
    return exp2(round(log2(f32(textureDimensions(front_depth).x) / f32(textureDimensions(volume).x))));
}

// The colors' layers use half the width and height that the others do.
fn volume_at(pixel: vec2<f32>, layer: i32) -> vec4<f32> {
    let scale = downsample() * select(1.0, 2.0, layer >= ABSORPTION);
    let port = view.main_pass_viewport;
    let inner = clamp(pixel, port.xy + scale, port.xy + port.zw - scale);
    return textureSampleLevel(volume, linear_sampler, inner / (scale * vec2<f32>(textureDimensions(volume))), layer, 0.0);
}

// The meters of liquid in front of the scene, and whether the ray starts in liquid, from 0 to 1.
// Filtering would round the digits, so their texels are blended here.
fn thickness_at(pixel: vec2<f32>) -> vec2<f32> {
    let port = view.main_pass_viewport;
    let scale = downsample();
    let at = clamp(pixel, port.xy + scale, port.xy + port.zw - scale) / scale - 0.5;
    let weights = fract(at);
    var sum = vec2(0.0);
    for (var k = 0; k < 4; k++) {
        let corner = vec2(k & 1, k >> 1u);
        let texel = textureLoad(volume, vec2<i32>(at) + corner, THICKNESS, 0);
        let share = mix(1.0 - weights, weights, vec2<f32>(corner));
        sum += vec2(dot(texel.xyz, THICKNESS_UNITS), texel.w) * (share.x * share.y);
    }
    return max(sum, vec2(0.0));
}
