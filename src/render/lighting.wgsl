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
    point.specular_occlusion = finish.ambient_occlusion;
    point.flags = MESH_FLAGS_SHADOW_RECEIVER_BIT;
    point.frag_coord = vec4(pixel, clip.z / clip.w, 1.0 / clip.w);
    point.world_position = vec4(bindings::view.world_position + from_camera, 1.0);
    point.world_normal = normal;
    point.N = normal;
    point.V = -ray_towards(from_camera);
    point.is_orthographic = is_orthographic();
    return pbr_functions::apply_pbr_lighting(point).rgb + finish.emitted;
}

// Applies fog and tone mapping to `light`, for adding to a background of which the fraction `kept`
// remains. That background is already fogged.
fn displayed(pixel: vec2<f32>, from_camera: vec3<f32>, light: vec3<f32>, kept: vec3<f32>) -> vec3<f32> {
    var color = light;
#ifdef DISTANCE_FOG
    let eye = bindings::view.world_position;
    let haze = pbr_functions::apply_fog(bindings::fog, vec4(0.0, 0.0, 0.0, 1.0), eye + from_camera, eye, pixel);
    let hazy = pbr_functions::apply_fog(bindings::fog, vec4(light, 1.0), eye + from_camera, eye, pixel);
    color = max(hazy.rgb - haze.rgb * kept, vec3(0.0));
#endif
    var point = pbr_input_new();
    point.frag_coord = vec4(pixel, 0.0, 1.0);
    // Clamped, so as not to overflow a 16-bit float target.
    return pbr_functions::main_pass_post_lighting_processing(point, vec4(min(color, vec3(3e4)), 1.0)).rgb;
}

// The SSAO visibility, for a look that was drawn in the prepass.
fn openness_at(pixel: vec2<f32>) -> f32 {
#ifdef SCREEN_SPACE_AMBIENT_OCCLUSION
    return textureLoad(bindings::screen_space_ambient_occlusion_texture, vec2<i32>(pixel), 0).r;
#else
    return 1.0;
#endif
}
