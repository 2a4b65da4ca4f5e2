// A surface's mesh in the prepasses and shadow maps, and the shading of opaque liquid and sand.

#import bevy_cuda_particles::particle::{
    absorption_of, center_of, color_of, draw, finish_of, pixel_at, project, ray_towards, to_view,
}
#import bevy_cuda_particles::mesh::{advected, biased, normal_of, travel_in}
#ifdef MESH_PIPELINE
#import bevy_cuda_particles::lighting::{SurfaceParams, displayed, fresnel, lit, openness_at, reflectance_of, sky}
#import bevy_cuda_particles::grain::{grain_at, grain_color}
#else
#import bevy_cuda_particles::passes::{clamped_for_shadow, is_dithered_away, motion_of}
#endif

// A clear liquid's shadow in a shadow map is as dark as this many radii of it.
const SHADOW_DEPTH = 8.0;
// The seconds for which sand's grain follows its flow.
const GRAIN_PERIOD = 0.25;

struct Fragment {
    // The main pass must find the very depth that the prepass has written.
    @builtin(position) @invariant clip: vec4<f32>,
#ifdef SHADOW
    @location(0) shadow: f32,
#else
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) wall: vec4<f32>,
    @location(3) travel: vec3<f32>,
#endif
#ifdef MESH_PIPELINE
    @location(4) color: vec3<f32>,
    // The roughness, metallic, emissive and index of refraction.
    @location(5) finish: vec4<f32>,
#endif
}

@vertex
fn vertex(
    @location(0) position: vec3<f32>,
    @location(1) normal: vec4<f32>,
    @location(2) color: vec4<u32>,
    @location(3) wall: vec4<f32>,
    @location(4) flow: vec4<f32>,
) -> Fragment {
    var out: Fragment;
    let finish = finish_of(color);
    out.clip = project(center_of(biased(position, wall)));
#ifdef SHADOW
    out.clip = clamped_for_shadow(out.clip);
    let extinction = absorption_of(color_of(color), finish.absorbance) + finish.scattering;
    out.shadow = finish.shadow * (1.0 - exp(-SHADOW_DEPTH * draw.radius * max(extinction.r, max(extinction.g, extinction.b))));
#else
    out.position = position;
    out.normal = normal.xyz;
    out.wall = wall;
    out.travel = travel_in(flow);
#endif
#ifdef MESH_PIPELINE
    out.color = color_of(color);
    out.finish = vec4(finish.roughness, finish.metallic, finish.emissive, finish.ior);
#endif
    return out;
}

#ifdef MESH_PIPELINE

@fragment
fn shade(in: Fragment) -> @location(0) vec4<f32> {
    let from_camera = center_of(in.position);
    let ray = ray_towards(from_camera);
    var normal = normal_of(in.normal, in.wall);
    var color = in.color;
    var mirrored = vec3(0.0);
#ifdef SAND
    let pixel = pixel_at(to_view(from_camera).z);
    let carried = advected(in.position, in.travel / draw.step_seconds, GRAIN_PERIOD);
    let grain = mix(grain_at(carried.first, pixel), grain_at(carried.second, pixel), carried.blend);
    normal = normalize(normal + 0.45 * grain.xyz);
    color = grain_color(color, grain);
#else
    let gloss = (1.0 - in.finish.x) * (1.0 - in.finish.x);
    let reflected = mix(vec3(fresnel(-dot(ray, normal), in.finish.w) * gloss), color, in.finish.y);
    mirrored = reflected * sky(reflect(ray, normal));
#endif
    let openness = openness_at(in.clip.xy);
    let emitted = color * in.finish.z + mirrored * openness;
    let finish = SurfaceParams(color, in.finish.x, in.finish.y, reflectance_of(in.finish.w), emitted, openness, openness, true);
    return vec4(displayed(in.clip.xy, from_camera, lit(in.clip.xy, from_camera, normal, finish), vec3(0.0)), 1.0);
}

#else ifdef SHADOW

@fragment
fn cast_shadow(in: Fragment) {
    if is_dithered_away(in.clip.xy, in.shadow) {
        discard;
    }
}

#else ifdef WRITES_COLORS

struct Prepass {
#ifdef NORMALS
    @location(0) normal: vec4<f32>,
#endif
#ifdef MOTION
    @location(1) motion: vec2<f32>,
#endif
}

@fragment
fn prepass(in: Fragment) -> Prepass {
    var out: Prepass;
#ifdef NORMALS
    out.normal = vec4(normal_of(in.normal, in.wall) * 0.5 + 0.5, 1.0);
#endif
#ifdef MOTION
    out.motion = motion_of(center_of(in.position), in.travel * draw.steps_per_frame);
#endif
    return out;
}

#else

@fragment
fn prepass() {}

#endif
