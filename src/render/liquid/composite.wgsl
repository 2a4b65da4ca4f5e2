// Full-screen passes that put shaded liquid, and blended meshes within it, into the view's target.

#import bevy_cuda_particles::particle::{screen_corner, within_view}

@group(2) @binding(0) var first: texture_2d<f32>;
@group(2) @binding(1) var second: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return screen_corner(index);
}

struct Composite {
    @location(0) color: vec4<f32>,
    @builtin(frag_depth) depth: f32,
}

// `first` is the shaded liquid, and `second` its depth. The G-buffer has one sample a pixel, so a
// pixel on a silhouette lets through some of what is behind it, by its neighbors that have no liquid.
@fragment
fn composite(@builtin(position) at: vec4<f32>) -> Composite {
    let shaded = textureLoad(first, vec2<i32>(at.xy), 0);
#ifdef UNDER_WATER
    if shaded.a < 1.5 {
        discard;
    }
#endif
    if shaded.a == 0.0 {
        discard;
    }
    var empty = 0.0;
    for (var k = 0; k < 4; k++) {
        let aside = vec2(f32(k & 1), f32(1 - (k & 1))) * f32((k & 2) - 1);
        empty += f32(textureLoad(second, vec2<i32>(within_view(at.xy + aside)), 0).x == 0.0);
    }
    let depth = select(textureLoad(second, vec2<i32>(at.xy), 0).x, 1.0, shaded.a > 1.5);
    return Composite(vec4(shaded.rgb, 1.0) * (1.0 - 0.22 * min(empty, 3.0)), depth);
}

@fragment
fn copy(@builtin(position) at: vec4<f32>) -> @location(0) vec4<f32> {
    return textureLoad(first, vec2<i32>(at.xy), 0);
}

// These two blend the target toward the picture in `second`, by the share in `first`. A blend can
// scale the target by a color or add a color, but not do both with different colors.
fn share_at(pixel: vec2<f32>) -> vec3<f32> {
    let clearness = textureLoad(first, vec2<i32>(pixel), 0);
    let is_under_water = clearness.a < 0.75;
#ifdef UNDER_WATER
    return select(vec3(0.0), clearness.rgb, is_under_water);
#else
    return select(clearness.rgb, vec3(saturate(2.0 * clearness.a)), is_under_water);
#endif
}

@fragment
fn fade_out(@builtin(position) at: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4(share_at(at.xy), 0.0);
}

@fragment
fn fade_in(@builtin(position) at: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4(share_at(at.xy) * textureLoad(second, vec2<i32>(at.xy), 0).rgb, 0.0);
}
