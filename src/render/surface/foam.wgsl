// Diffuse particles: foam, spray, and bubbles seen through the liquid in front of them.

#import bevy_cuda_particles::particle::{
    NOWHERE, center_of, corner_of, draw, from_view, moved_to, pixel_at, project_view,
    ray_towards, to_view,
}
#import bevy_cuda_particles::lighting::{SurfaceParams, displayed, lit}
#import bevy_cuda_particles::layers::{colors, place_at, pixel_of, texel_of, thickness}

struct DiffuseVertex {
    @builtin(position) clip: vec4<f32>,
    @location(0) from_camera: vec3<f32>,
    @location(1) corner: vec2<f32>,
    @location(2) color: vec4<f32>,
    // 1 for a bubble, which shows as a ring.
    @location(3) hollow: f32,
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
    let distance = -center.z;
    let true_radius = draw.radius * draw.size * (0.5 + 1.5 * traits.z * traits.z);
    let radius = max(true_radius, pixel_at(distance));
    out.color = draw.color;
    out.color.a *= saturate(2.0 * traits.x) * (true_radius * true_radius) / (radius * radius);

    // A submerged particle is tinted by the liquid in front of it, and drawn at the surface, whose
    // depth would otherwise hide it. A particle behind all the visible liquid stays hidden.
    let texel = texel_of(pixel_of(clip));
    let surface = place_at(texel);
    let liquid = textureLoad(thickness, texel, 0);
    let under = distance - surface.x;
    var drawn_at = distance;
    if surface.y > 0.0 && under > -2.0 * surface.y && under < liquid.a + 3.0 * surface.y {
        let way = max(under - surface.y, 0.0);
        let scattering = textureLoad(colors, texel, 0).a * way / surface.y;
        let through = exp(-liquid.rgb * saturate(way / max(liquid.a, surface.y)) - scattering);
        let most = max(through.r, max(through.g, through.b));
        out.hollow = saturate(way / (3.0 * surface.y));
        out.color *= vec4(through / max(most, 1e-6), most * (1.0 - 0.5 * out.hollow));
        drawn_at = surface.x - 2.0 * surface.y;
    }
    out.corner = corner_of(index);
    let in_view = center + vec3(out.corner * radius, 0.0);
    out.clip = project_view(moved_to(in_view, drawn_at));
    out.from_camera = from_view(in_view);
    return out;
}

@fragment
fn shade(in: DiffuseVertex) -> @location(0) vec4<f32> {
    let reach = dot(in.corner, in.corner);
    if reach >= 1.0 {
        discard;
    }
    let alpha = in.color.a * saturate(2.0 - 2.0 * reach) * mix(1.0, 0.3 + 1.2 * reach, in.hollow);
    // Foam scatters light in all directions, so it is lit as if it faced both the sky and the
    // camera.
    let normal = normalize(vec3(0.0, 1.0, 0.0) - 0.5 * ray_towards(in.from_camera));
    let light = lit(in.clip.xy, in.from_camera, normal, SurfaceParams(in.color.rgb, 1.0, 0.0, 0.0, vec3(0.0), 1.0));
    return vec4(displayed(in.clip.xy, in.from_camera, light, vec3(0.0)), 1.0) * saturate(alpha);
}
