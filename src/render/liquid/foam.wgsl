// Diffuse particles. Foam and bubbles in clear liquid are summed in a layer, which whitens the
// surface. Spray, and all those of an opaque liquid, are sprites.

#import bevy_cuda_particles::particle::{
    NOWHERE, center_of, corner_of, draw, from_view, pixel_at, pixel_of, point_at, project_view,
    ray_towards, to_view,
}
#ifdef MESH_PIPELINE
#import bevy_cuda_particles::lighting::{SurfaceParams, displayed, lit}
#else
#import bevy_cuda_particles::layers::front_depth_at
#endif

// Below this volume fraction of liquid around it, a diffuse particle is spray.
const SPRAY_FILL = 0.2;
// In the layer: how much wider a particle is than a sprite, and how opaque.
const PATCH_SIZE = 5.5;
const PATCH_OPACITY = 0.2;
// A bubble this many radii under the surface counts for half.
const HALF_DEPTH = 5.0;

struct DiffuseVertex {
    @builtin(position) clip: vec4<f32>,
    @location(0) from_camera: vec3<f32>,
    @location(1) corner: vec2<f32>,
    @location(2) color: vec4<f32>,
}

// See `write_diffuse` in kernels/effects/foam.h for `bytes`.
@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) at: vec3<f32>, @location(1) bytes: vec4<u32>) -> DiffuseVertex {
    var out: DiffuseVertex;
    out.clip = NOWHERE;
    let traits = vec4<f32>(bytes) / 255.0;
    let center = to_view(center_of(at));
    let clip = project_view(center);
    if bytes.a == 0u || clip.z > clip.w {
        return out;
    }
    var true_radius = draw.radius * draw.size * (0.5 + 1.5 * traits.z * traits.z);
    let is_spray = 1.0 - smoothstep(0.5 * SPRAY_FILL, 1.5 * SPRAY_FILL, traits.y);
    out.color = draw.color;
#ifdef MESH_PIPELINE
    // `softness` is 1 if the layer has the foam.
    out.color.a *= mix(1.0, 0.7 * is_spray, draw.softness);
    let radius = max(true_radius, pixel_at(center.z));
#else
    true_radius *= PATCH_SIZE;
    let radius = max(true_radius, 3.0 * pixel_at(center.z));
    let under = (point_at(pixel_of(clip), front_depth_at(pixel_of(clip))).z - center.z) / (HALF_DEPTH * draw.radius);
    out.color.a *= PATCH_OPACITY * (1.0 - is_spray) * select(0.2, 1.0 / (1.0 + under * under), under > -1.0);
#endif
    out.color.a *= saturate(2.0 * traits.x) * (true_radius * true_radius) / (radius * radius);
    if out.color.a > 0.0 {
        out.corner = corner_of(index);
        let in_view = center + vec3(out.corner * radius, 0.0);
        out.clip = project_view(in_view);
        out.from_camera = from_view(in_view);
    }
    return out;
}

@fragment
fn shade(in: DiffuseVertex) -> @location(0) vec4<f32> {
    let left = 1.0 - dot(in.corner, in.corner);
    if left <= 0.0 {
        discard;
    }
#ifdef MESH_PIPELINE
    // Foam scatters light in all directions, so it is lit as if it faced both the sky and the
    // camera.
    let normal = normalize(vec3(0.0, 1.0, 0.0) - 0.5 * ray_towards(in.from_camera));
    let light = lit(in.clip.xy, in.from_camera, normal, SurfaceParams(in.color.rgb, 1.0, 0.0, 0.0, vec3(0.0), 1.0, 1.0, true));
    return vec4(displayed(in.clip.xy, in.from_camera, light, vec3(0.0)), 1.0) * saturate(in.color.a * left);
#else
    return vec4(in.color.rgb, 1.0) * (in.color.a * left * left);
#endif
}
