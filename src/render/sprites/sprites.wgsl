// Soft-particle billboards, optionally stretched along their motion.

#import bevy_cuda_particles::particle::{
    NOWHERE, center_of, color_of, corner_of, depth_at, draw, finish_of, from_view, moved_to, pixel_at,
    project_view, radius_of, to_view, travel_of,
}
#import bevy_cuda_particles::lighting::{SurfaceParams, displayed, lit}

@group(3) @binding(0) var picture: texture_2d<f32>;
@group(3) @binding(1) var picture_sampler: sampler;

struct Sprite {
    @builtin(position) clip: vec4<f32>,
    @location(0) in_view: vec3<f32>,
    @location(1) corner: vec2<f32>,
    @location(2) color: vec4<f32>,
    // The radius, and a dither offset that varies between particles.
    @location(3) traits: vec2<f32>,
    // The roughness, metallic and emissive.
    @location(4) finish: vec3<f32>,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) at: vec3<f32>,
    @location(1) color: vec4<u32>,
    @location(3) opacity: vec4<u32>,
    @location(4) travel: vec4<f32>,
) -> Sprite {
    var out: Sprite;
    let true_radius = radius_of(color);
    if true_radius == 0.0 || opacity.x == 0u {
        out.clip = NOWHERE;
        return out;
    }
    // A sub-pixel sprite would flicker, so it is drawn larger and fainter.
    let center = to_view(center_of(at));
    let radius = max(true_radius, pixel_at(center.z));
    let faintness = (true_radius * true_radius) / (radius * radius);

    // A streak's head is the top of its texture.
    let tail = to_view(travel_of(travel)).xy * (0.5 * draw.streak);
    let up = select(vec2(0.0, 1.0), normalize(tail), length(tail) > 1e-3 * radius);
    out.corner = corner_of(index);
    let across = vec2(up.y, -up.x) * (out.corner.x * radius);
    out.in_view = center + vec3(across + (up * radius + tail) * out.corner.y - tail, 0.0);
    out.clip = project_view(out.in_view);
    out.color = vec4(color_of(color), draw.color.a * faintness * f32(opacity.x) / 255.0);
    out.traits = vec2(radius, f32(color.a & 15u) * 0.618);
    let finish = finish_of(color);
    out.finish = vec3(finish.roughness, finish.metallic, finish.emissive);
    return out;
}

struct Shaded {
    @location(0) color: vec4<f32>,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn shade(in: Sprite) -> Shaded {
    let texel = textureSample(picture, picture_sampler, in.corner * vec2(0.5, -0.5) + 0.5);
    let reach = length(in.corner);
    let fade = max(draw.softness, length(dpdx(in.corner)));
    let color = in.color * texel;
    let alpha = color.a * select(smoothstep(0.0, fade, 1.0 - reach), 1.0, draw.textured == 1.0);
    if alpha <= 0.0 {
        discard;
    }
    let from_camera = from_view(in.in_view);
    var light = color.rgb * in.finish.z;
    if draw.additive == 0.0 {
        let normal = normalize(from_view(vec3(0.6 * in.corner, 1.0)));
        light = lit(in.clip.xy, from_camera, normal, SurfaceParams(color.rgb, in.finish.x, in.finish.y, 0.0, light, 1.0, 1.0, true));
    }
    let shown = displayed(in.clip.xy, from_camera, light, vec3(draw.additive));

    // Soft particles by dithered depth: the sprite thins out where it meets a mesh. This needs no
    // copy of the depth buffer, which GL could not read. The dither is Roberts' R2 sequence.
    let scatter = 2.0 * fract(dot(floor(in.clip.xy), vec2(0.7548777, 0.5698403)) + in.traits.y) - 1.0;
    let depth = depth_at(moved_to(in.in_view, scatter * in.traits.x * draw.softness - in.in_view.z));
    return Shaded(vec4(shown, 1.0 - draw.additive) * alpha, depth);
}
