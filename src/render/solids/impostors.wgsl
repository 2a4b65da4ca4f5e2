// Ray-traced impostors, for the main pass, the shadow pass and the prepass.
//
// They are spheres, or with LOOSE the particles that a mesh leaves out. Those are spheroids: long
// along their motion, or flat on a wall. With SAND each is a puff of grains, and with CLEAR a lens.

#import bevy_pbr::mesh_view_bindings::view
#import bevy_cuda_particles::particle::{
    NOWHERE, absorption_of, center_of, color_of, corner_of, depth_at, draw, finish_of, is_orthographic,
    pixel_at, project, radius_of, rank_of, ray_towards, to_view, travel_of,
}
#import bevy_cuda_particles::grain::{grain_at, grain_color}
#ifdef MESH_PIPELINE
#import bevy_cuda_particles::lighting::{
    SurfaceParams, displayed, fresnel, lens_rim, lit, openness_at, reflectance_of, sky,
}
#else
#import bevy_cuda_particles::passes::{clamped_for_shadow, is_dithered_away, motion_of}
#endif

// A drop is drawn out over its way in this share of √(spacing / g), so that the drops of a jet that
// has fallen apart still touch. It is at most so many times as long as it is wide.
const EXPOSURE = 0.5;
const MOST_ELONGATION = 4.5;
// The height over the width of a drop that lies on a wall.
const RESTING_ELONGATION = 0.45;
// The radii of clear drops, in particle radii. All at a particle's true size, they look like marbles.
const DROP_SIZES = vec2(0.4, 1.0);
// A puff's radius, in particle radii.
const PUFF_SIZE = 1.5;

// A point of the quad that covers an impostor.
struct Quad {
    @builtin(position) clip: vec4<f32>,
    // The fourth component is the radius.
    @location(0) from_camera: vec4<f32>,
    // From the center, in radii.
    @location(1) from_center: vec3<f32>,
    @location(2) @interpolate(flat) color: vec4<u32>,
#ifdef LOOSE
    // The spheroid's axis, and its half length in radii.
    @location(3) axis: vec4<f32>,
    // From 0 to 1. It tells particles apart.
    @location(5) @interpolate(flat) own_size: f32,
#endif
#ifdef MOTION
    // The displacement since the last frame.
    @location(4) moved: vec3<f32>,
#endif
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) at: vec3<f32>,
    @location(1) color: vec4<u32>,
#ifdef DETAILED
    @location(2) wall: vec4<f32>,
    @location(3) traits: vec4<u32>,
    @location(4) travel: vec4<f32>,
#endif
) -> Quad {
    var center = center_of(at);
    var axis = vec4(view.world_from_view[1].xyz + 1e-4 * view.world_from_view[0].xyz, 1.0);
#ifdef LOOSE
    let own_size = f32(traits.y) / 255.0;
    var radius = draw.radius * finish_of(color).size * rank_of(color) / 15.0;
#ifdef SAND
    radius *= PUFF_SIZE;
#else ifdef CLEAR
    radius *= DROP_SIZES.x + (DROP_SIZES.y - DROP_SIZES.x) * own_size * own_size;
#endif
    let way = travel_of(travel) * (0.5 * EXPOSURE * sqrt(0.2 * draw.radius) / (draw.step_seconds * draw.radius));
    // See `pack_wall` in kernels/render/neighborhood.h.
    let byte = round(127.0 * wall.w);
    let clearance = (byte + select(0.0, 256.0, byte < 0.0) - 32.0) / 64.0;
    let resting = select(1.0 - smoothstep(1.1, 1.6, clearance), 0.0, byte == 0.0);
    if resting > 0.5 {
        axis = vec4(normalize(wall.xyz), mix(1.0, RESTING_ELONGATION, 2.0 * resting - 1.0));
    } else if length(way) > 0.01 {
        axis = vec4(normalize(way), 1.0 + min(length(way), MOST_ELONGATION - 1.0) * (1.0 - 2.0 * resting));
    }
    center -= wall.xyz * (resting * clearance * draw.radius * 0.9);
    radius *= pow(axis.w, -1.0 / 3.0);
#else
    let radius = radius_of(color);
#endif
    let distance = length(center) / (radius * max(axis.w, 1.0));
    var out: Quad;
    if radius == 0.0 || (!is_orthographic() && distance < 1.01) {
        out.clip = NOWHERE;
        return out;
    }

    // The quad passes through the center and faces the camera. It extends to the tangent cone, plus
    // half a pixel for antialiasing.
    let forward = ray_towards(center);
    let aside = cross(forward, axis.xyz + vec3(1e-5, 2e-5, 3e-5));
    let right = normalize(aside);
    let up = cross(right, forward);
    let cone = select(distance * inverseSqrt(distance * distance - 1.0), 1.0, is_orthographic());
    let extent = vec2(1.0, sqrt(mix(1.0, axis.w * axis.w, dot(aside, aside)))) * cone;
    let corner = corner_of(index) * (extent + 0.5 * pixel_at(to_view(center).z) / radius);

    out.from_center = right * corner.x + up * corner.y;
    out.from_camera = vec4(center + out.from_center * radius, radius);
    out.clip = project(out.from_camera.xyz);
    out.color = color;
#ifdef LOOSE
    out.axis = axis;
    out.own_size = own_size;
#endif
#ifdef SHADOW
    out.clip = clamped_for_shadow(out.clip);
#endif
#ifdef MOTION
    out.moved = travel_of(travel) * draw.steps_per_frame;
#endif
    return out;
}

struct Hit {
    // The fraction of the pixel that the impostor covers.
    coverage: f32,
    normal: vec3<f32>,
    from_camera: vec3<f32>,
    // The length of the ray within, in meters.
    chord: f32,
    grain: vec4<f32>,
}

// Scales a vector along the spheroid's axis by its elongation to this power.
fn along_axis(in: Quad, v: vec3<f32>, power: f32) -> vec3<f32> {
#ifdef LOOSE
    return v + in.axis.xyz * (dot(v, in.axis.xyz) * (pow(in.axis.w, power) - 1.0));
#else
    return v;
#endif
}

// Works in the space where the impostor is a unit ball.
fn trace(in: Quad) -> Hit {
    let radius = in.from_camera.w;
    let ray = normalize(along_axis(in, ray_towards(in.from_camera.xyz), -1.0));
    let start = along_axis(in, in.from_center, -1.0);
    let nearest = start - ray * dot(start, ray);
    let miss = length(nearest);
#ifdef SOFT_EDGES
    var coverage = saturate((1.0 - miss) / max(length(dpdx(nearest)), 1e-6) + 0.5);
#else
    var coverage = step(miss, 1.0);
#endif
    let half_chord = sqrt(max(1.0 - miss * miss, 0.0));
    let on_ball = normalize(nearest - ray * half_chord);
    var normal = normalize(along_axis(in, on_ball, -1.0));
    var grain = vec4(0.0);
#ifdef SAND
    grain = grain_at((nearest + in.own_size * vec3(31.0, 47.0, 59.0)) * radius, pixel_at(to_view(in.from_camera.xyz).z));
    coverage = f32(fract(97.3 * (grain.x + grain.w) + 0.5) < 0.55 * half_chord * half_chord * half_chord);
    normal = normalize(0.4 * normal + vec3(0.0, 0.6, 0.0) + grain.xyz);
#endif
    let from_camera = in.from_camera.xyz + (along_axis(in, on_ball, 1.0) - in.from_center) * radius;
    return Hit(coverage, normal, from_camera, 2.0 * radius * length(along_axis(in, ray * half_chord, 1.0)), grain);
}

fn depth_of(from_camera: vec3<f32>) -> f32 {
    return depth_at(to_view(from_camera));
}

#ifdef MESH_PIPELINE

struct Shaded {
    @location(0) color: vec4<f32>,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn shade(in: Quad) -> Shaded {
    let hit = trace(in);
    if hit.coverage == 0.0 {
        discard;
    }
    let finish = finish_of(in.color);
    let color = grain_color(color_of(in.color), hit.grain);
    let ray = ray_towards(hit.from_camera);
    let reflectance = reflectance_of(finish.ior);
#ifdef CLEAR
    // A drop is a fish-eye lens. Its middle shows what is behind it, and its rim shows the sky, by
    // refraction below and by reflection above.
    let absorption = absorption_of(color, finish.absorbance) * hit.chord;
    let scattering = finish.scattering * hit.chord;
    let through = exp(-absorption - scattering);
    let facing = saturate(-dot(ray, hit.normal));
    let rim = lens_rim(facing, finish.ior);
    let glow = color * (1.0 - through) * scattering / (scattering + absorption + 1e-6);
    let mirrored = fresnel(facing, finish.ior) * sky(reflect(ray, hit.normal)) + through * rim * sky(normalize(ray - 1.2 * hit.normal));
    let emitted = color * (1.0 - through) * finish.emissive + mirrored;
    // The light that the lens gathers comes from all around, as a matte surface's does.
    let params = SurfaceParams(mix(glow + 0.1 * through * rim, color, finish.metallic), max(finish.roughness, 0.2), finish.metallic, reflectance, emitted, 1.0, 1.0, true);
    let kept = dot(through, vec3(1.0 / 3.0)) * (1.0 - rim) * (1.0 - finish.metallic);
    let light = lit(in.clip.xy, hit.from_camera, hit.normal, params);
    let opacity = max(1.0 - kept, 0.05);
    let shown = vec4(displayed(in.clip.xy, hit.from_camera, light / opacity, vec3(0.0)), 1.0) * (opacity * hit.coverage);
#else
    let openness = openness_at(in.clip.xy);
    let params = SurfaceParams(color, finish.roughness, finish.metallic, reflectance, color * finish.emissive, openness, openness, true);
    let light = lit(in.clip.xy, hit.from_camera, hit.normal, params);
    let shown = vec4(displayed(in.clip.xy, hit.from_camera, light, vec3(0.0)), hit.coverage);
#endif
    return Shaded(shown, depth_of(hit.from_camera));
}

#else ifdef SHADOW

// A disc through the center casts the shadow, without self-shadowing the lit side.
@fragment
fn cast_shadow(in: Quad) {
    if trace(in).coverage == 0.0 || is_dithered_away(in.clip.xy, finish_of(in.color).shadow) {
        discard;
    }
}

#else

struct Prepass {
#ifdef NORMALS
    @location(0) normal: vec4<f32>,
#endif
#ifdef MOTION
    @location(1) motion: vec2<f32>,
#endif
    @builtin(frag_depth) depth: f32,
}

// The prepass stays slightly inside and behind what `shade` draws, because `shade` must pass the
// depth test wherever the prepass has hidden a mesh.
@fragment
fn prepass(in: Quad) -> Prepass {
    let hit = trace(in);
    let ray = ray_towards(in.from_camera.xyz);
    if hit.coverage < 1.0 || dot(hit.normal, ray) > -0.05 {
        discard;
    }
    var out: Prepass;
    out.depth = depth_of(hit.from_camera + ray * (0.02 * in.from_camera.w)) * (1.0 - 1e-6);
#ifdef NORMALS
    out.normal = vec4(hit.normal * 0.5 + 0.5, 1.0);
#endif
#ifdef MOTION
    out.motion = motion_of(hit.from_camera, in.moved);
#endif
    return out;
}

#endif
