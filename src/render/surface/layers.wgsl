// The screen-space buffers (layers) of a view's liquid surface.
#define_import_path bevy_cuda_particles::layers

#import bevy_pbr::mesh_view_bindings::view

// The nearest liquid's linear depth and particle radius. The radius is 0 where there is no liquid,
// and negative once smoothing has found that the scene occludes the liquid.
@group(#{LAYERS_GROUP}) @binding(0) var distances: texture_2d<u32>;
// The nearest liquid's color, and its scattering optical depth over one radius.
@group(#{LAYERS_GROUP}) @binding(1) var colors: texture_2d<f32>;
// Summed over all liquid in front of the scene: the absorption optical depth (rgb), and the
// thickness in meters (a).
@group(#{LAYERS_GROUP}) @binding(2) var thickness: texture_2d<f32>;
// The nearest liquid's roughness, metallic, emissive and index of refraction.
@group(#{LAYERS_GROUP}) @binding(3) var surface_params: texture_2d<f32>;
// The scene color without liquid. The other layers may be at half resolution.
@group(#{LAYERS_GROUP}) @binding(4) var scene: texture_2d<f32>;
@group(#{LAYERS_GROUP}) @binding(5) var scene_sampler: sampler;

// `distances` holds float bits as integers, as wgpu cannot render to 32-bit floats on every GL.
fn place_at(texel: vec2<i32>) -> vec2<f32> {
    return bitcast<vec2<f32>>(textureLoad(distances, texel, 0).xy);
}

// The layers' downsampling factor: pixels per texel along each axis.
fn downsample() -> f32 {
    return select(2.0, 1.0, all(textureDimensions(scene) == textureDimensions(distances)));
}

// The nearest pixel center within the viewport.
fn within_view(pixel: vec2<f32>) -> vec2<f32> {
    let port = view.main_pass_viewport;
    let margin = vec2(0.5 * downsample());
    return max(min(pixel, port.xy + port.zw - margin), port.xy + margin);
}

fn texel_of(pixel: vec2<f32>) -> vec2<i32> {
    return vec2<i32>(within_view(pixel) / downsample());
}

fn pixel_of(clip: vec4<f32>) -> vec2<f32> {
    let port = view.main_pass_viewport;
    return port.xy + port.zw * (clip.xy / clip.w * vec2(0.5, -0.5) + 0.5);
}

// A vertex of the full-screen triangle.
fn screen_corner(index: u32) -> vec4<f32> {
    return vec4(vec2(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}
