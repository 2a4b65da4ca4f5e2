// Ray-traced sphere impostors, for the main pass, the shadow pass and the prepass.

#import bevy_pbr::mesh_view_bindings::view
#import bevy_cuda_particles::particle::{
    NOWHERE, center_of, color_of, corner_of, depth_at, draw, is_orthographic, pixel_at, project,
    radius_of, ray_towards, to_view, travel_of,
}
#ifdef MESH_PIPELINE
#import bevy_cuda_particles::lighting::{SurfaceParams, displayed, lit, openness_at}
#endif

// A point of the quad that covers a sphere.
struct Quad {
    @builtin(position) clip: vec4<f32>,
    @location(0) from_camera: vec3<f32>,
    // From the sphere's center, in radii.
    @location(1) from_center: vec3<f32>,
    @location(2) color: vec3<f32>,
    @location(3) radius: f32,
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
#ifdef MOTION
    @location(4) travel: vec4<f32>,
#endif
) -> Quad {
    let center = center_of(at);
    var radius = radius_of(color);
#ifdef SHADOW
    radius *= draw.shadow_size;
#endif
    let distance = length(center) / radius;
    var out: Quad;
    if radius == 0.0 || (!is_orthographic() && distance < 1.01) {
        out.clip = NOWHERE;
        return out;
    }

    // The quad passes through the sphere's center and faces the camera. It extends to the sphere's
    // tangent cone, plus half a pixel for antialiasing.
    let forward = ray_towards(center);
    let right = normalize(cross(forward, view.world_from_view[1].xyz + 1e-4 * view.world_from_view[0].xyz));
    let up = cross(right, forward);
    let cone = select(distance * inverseSqrt(distance * distance - 1.0), 1.0, is_orthographic());
    let half_pixel = 0.5 * pixel_at(to_view(center).z) / radius;
    let corner = corner_of(index);

    out.from_center = (right * corner.x + up * corner.y) * (cone + half_pixel);
    out.from_camera = center + out.from_center * radius;
    out.clip = project(out.from_camera);
    out.color = color_of(color);
    out.radius = radius;
#ifdef SHADOW
    // Depth clamp: a cascade's near plane is fitted to the view, but spheres in front of that plane
    // cast shadows too.
    out.clip.z = select(out.clip.z, min(out.clip.z, 1.0), is_orthographic());
#endif
#ifdef MOTION
    out.moved = travel_of(travel) * draw.steps_per_frame;
#endif
    return out;
}

struct Hit {
    // The fraction of the pixel that the sphere covers.
    coverage: f32,
    normal: vec3<f32>,
    from_camera: vec3<f32>,
}

fn trace(in: Quad) -> Hit {
    let ray = ray_towards(in.from_camera);
    // The ray's nearest point to the center, in radii.
    let nearest = in.from_center - ray * dot(in.from_center, ray);
    let miss = length(nearest);
#ifdef MULTISAMPLED
    let coverage = saturate((1.0 - miss) / max(length(dpdx(nearest)), 1e-6) + 0.5);
#else
    let coverage = step(miss, 1.0);
#endif
    let normal = normalize(nearest - ray * sqrt(max(1.0 - miss * miss, 0.0)));
    return Hit(coverage, normal, in.from_camera + (normal - in.from_center) * in.radius);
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
    let finish = SurfaceParams(in.color, draw.roughness, draw.metallic, 0.5, in.color * draw.emissive, openness_at(in.clip.xy));
    let light = lit(in.clip.xy, hit.from_camera, hit.normal, finish);
    let color = displayed(in.clip.xy, hit.from_camera, light, vec3(0.0));
    return Shaded(vec4(color, hit.coverage), depth_of(hit.from_camera));
}

#else ifdef SHADOW

// A disc through the center casts the sphere's shadow, without self-shadowing the lit side. A
// partial shadow uses a 2×2 ordered dither, which Bevy's shadow filter averages out.
@fragment
fn cast_shadow(in: Quad) {
    let texel = vec2<u32>(in.clip.xy) & vec2(1u);
    let turn = f32(2u * (texel.x ^ texel.y) + texel.y);
    if trace(in).coverage == 0.0 || turn + 0.5 > 4.0 * draw.shadow {
        discard;
    }
}

#else

#ifdef MOTION
// A prefix of Bevy's `PreviousViewData`.
struct PreviousView {
    view_from_world: mat4x4<f32>,
    clip_from_world: mat4x4<f32>,
}

@group(2) @binding(0) var<uniform> previous_view: PreviousView;
#endif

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
    let ray = ray_towards(in.from_camera);
    if hit.coverage < 1.0 || dot(hit.normal, ray) > -0.05 {
        discard;
    }
    var out: Prepass;
    out.depth = depth_of(hit.from_camera + ray * (0.02 * in.radius)) * (1.0 - 1e-6);
#ifdef NORMALS
    out.normal = vec4(hit.normal * 0.5 + 0.5, 1.0);
#endif
#ifdef MOTION
    let in_world = view.world_position + hit.from_camera;
    let now = view.unjittered_clip_from_world * vec4(in_world, 1.0);
    let before = previous_view.clip_from_world * vec4(in_world - in.moved, 1.0);
    out.motion = (now.xy / now.w - before.xy / before.w) * vec2(0.5, -0.5);
#endif
    return out;
}

#endif
