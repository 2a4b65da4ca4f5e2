// Bevy's PBR lighting, fog and tone mapping, shared by all looks.
#define_import_path bevy_cuda_particles::lighting

#import bevy_pbr::{
    mesh_types::MESH_FLAGS_SHADOW_RECEIVER_BIT,
    mesh_view_bindings as bindings,
    pbr_functions,
    pbr_types::pbr_input_new,
}
#import bevy_cuda_particles::particle::{is_orthographic, project, ray_towards}

struct SurfaceParams {
    color: vec3<f32>,
    roughness: f32,
    metallic: f32,
    // As in `StandardMaterial`.
    reflectance: f32,
    emitted: vec3<f32>,
    // Ambient occlusion: the fraction of ambient and environment light that reaches the point.
    ambient_occlusion: f32,
    // The same for the environment's mirror image.
    specular_occlusion: f32,
    receives_shadows: bool,
}

// The radiance from a point toward the camera.
fn lit(pixel: vec2<f32>, from_camera: vec3<f32>, normal: vec3<f32>, finish: SurfaceParams) -> vec3<f32> {
    let clip = project(from_camera);
    var point = pbr_input_new();
    point.material.base_color = vec4(finish.color, 1.0);
    point.material.perceptual_roughness = finish.roughness;
    point.material.metallic = finish.metallic;
    point.material.reflectance = vec3(finish.reflectance);
    point.diffuse_occlusion = vec3(finish.ambient_occlusion);
    point.specular_occlusion = finish.specular_occlusion;
    point.flags = select(0u, MESH_FLAGS_SHADOW_RECEIVER_BIT, finish.receives_shadows);
    point.frag_coord = vec4(pixel, clip.z / clip.w, 1.0 / clip.w);
    point.world_position = vec4(bindings::view.world_position + from_camera, 1.0);
    point.world_normal = normal;
    point.N = normal;
    point.V = -ray_towards(from_camera);
    point.is_orthographic = is_orthographic();
    return pbr_functions::apply_pbr_lighting(point).rgb + finish.emitted;
}

// What a mirror shows in a direction, for a camera that has no environment map: a blue sky with
// some clouds, as bright as the suns make it.
fn sky(direction: vec3<f32>) -> vec3<f32> {
    var radiance = vec3(0.0);
#ifndef ENVIRONMENT_MAP
    let height = saturate(direction.y);
    let clear = mix(vec3(0.035, 0.065, 0.13), vec3(0.17, 0.19, 0.21), exp(-4.0 * height));
    let overhead = direction.xz / (0.35 + height);
    let billows = sin(2.3 * overhead.x + 1.7 * sin(1.9 * overhead.y)) + sin(2.9 * overhead.y + 1.3 * sin(2.1 * overhead.x + 1.0));
    let cloudy = mix(clear, vec3(0.42), smoothstep(0.5, 1.7, billows) * saturate(6.0 * height));
    let dome = mix(vec3(0.03), cloudy, smoothstep(-0.08, 0.0, direction.y));
    for (var k = 0u; k < bindings::lights.n_directional_lights; k++) {
        let toward = bindings::lights.directional_lights[k].direction_to_light;
        let glare = 0.3 * exp(9.0 * (dot(direction, toward) - 1.0));
        radiance += bindings::lights.directional_lights[k].color.rgb * (dome + glare);
    }
#endif
    return radiance * bindings::view.exposure;
}

// Schlick's approximation of the Fresnel reflectance.
fn fresnel(cosine: f32, ior: f32) -> f32 {
    let root = (ior - 1.0) / (ior + 1.0);
    let head_on = root * root;
    return head_on + (saturate(50.0 * head_on) - head_on) * pow(1.0 - saturate(cosine), 5.0);
}

// The share of the light through a drop that comes from the side, and not from behind.
fn lens_rim(cosine: f32, ior: f32) -> f32 {
    return saturate(3.0 * (ior - 1.0)) * (0.06 + 0.8 * smoothstep(0.1, 0.75, 1.0 - cosine));
}

// `StandardMaterial::reflectance` for an index of refraction.
fn reflectance_of(ior: f32) -> f32 {
    return (ior - 1.0) / (ior + 1.0) / 0.4;
}

// Applies fog to `light`, for adding to a background of which the fraction `kept` remains. That
// background is already fogged.
fn fogged(pixel: vec2<f32>, from_camera: vec3<f32>, light: vec3<f32>, kept: vec3<f32>) -> vec3<f32> {
#ifdef DISTANCE_FOG
    let eye = bindings::view.world_position;
    let haze = pbr_functions::apply_fog(bindings::fog, vec4(0.0, 0.0, 0.0, 1.0), eye + from_camera, eye, pixel);
    let hazy = pbr_functions::apply_fog(bindings::fog, vec4(light, 1.0), eye + from_camera, eye, pixel);
    return max(hazy.rgb - haze.rgb * kept, vec3(0.0));
#else
    return light;
#endif
}

// Without HDR, tone mapping is done as each thing is drawn.
fn tone_mapped(pixel: vec2<f32>, light: vec3<f32>) -> vec3<f32> {
    var point = pbr_input_new();
    point.frag_coord = vec4(pixel, 0.0, 1.0);
    // Clamped, so as not to overflow a 16-bit float target.
    return pbr_functions::main_pass_post_lighting_processing(point, vec4(min(light, vec3(3e4)), 1.0)).rgb;
}

fn displayed(pixel: vec2<f32>, from_camera: vec3<f32>, light: vec3<f32>, kept: vec3<f32>) -> vec3<f32> {
    return tone_mapped(pixel, fogged(pixel, from_camera, light, kept));
}

// About the light that a color of the view's target stands for.
fn radiance_of(color: vec3<f32>) -> vec3<f32> {
    var scale = 1.0;
#ifdef TONEMAP_IN_SHADER
#ifndef TONEMAP_METHOD_NONE
    scale /= 1.0 - 0.9 * max(color.r, max(color.g, color.b));
#endif
#endif
    return color * scale;
}

// Adds `light` to the fraction `kept` of a color of the target. Adding tone-mapped colors would make
// the sum too bright. The last term mends what `radiance_of` gets wrong.
fn added_to(pixel: vec2<f32>, behind: vec3<f32>, kept: vec3<f32>, light: vec3<f32>) -> vec3<f32> {
    let radiance = radiance_of(behind);
    return max(tone_mapped(pixel, radiance * kept + light) + kept * (behind - tone_mapped(pixel, radiance)), vec3(0.0));
}

// The SSAO visibility, for a look that was drawn in the prepass.
fn openness_at(pixel: vec2<f32>) -> f32 {
#ifdef SCREEN_SPACE_AMBIENT_OCCLUSION
    return textureLoad(bindings::screen_space_ambient_occlusion_texture, vec2<i32>(pixel), 0).r;
#else
    return 1.0;
#endif
}
