// Shades the smoothed surface: reflection, refraction, absorption and scattering.

#import bevy_pbr::mesh_view_bindings::view
#import bevy_cuda_particles::particle::{
    depth_at, from_view, is_orthographic, moved_to, pixel_at, project_view,
}
#import bevy_cuda_particles::lighting::{SurfaceParams, displayed, lit}
#import bevy_cuda_particles::layers::{
    colors, place_at, surface_params, pixel_of, scene, scene_sampler, screen_corner, downsample, texel_of,
    thickness, within_view,
}

// The fraction of the true refraction that is shown, and the longest refracted path, in view
// heights. More would mostly sample parts of the scene that are not in the image.
const REFRACTION_SCALE = 0.6;
const DEEPEST_BEND = 0.12;
// Splats extend past the liquid that they represent. Clear liquid fades out between these
// thicknesses, in particle radii, or the fringe would show as a pale rim.
const FRINGE = vec2(0.3, 1.6);

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return screen_corner(index);
}

// A weighted least-squares plane through the 3×3 texels around a pixel.
struct Patch {
    // The nearest of those texels that has liquid.
    texel: vec2<i32>,
    coverage: f32,
    distance: f32,
    // The gradient of `distance`, per pixel.
    slope: vec2<f32>,
}

fn patch_at(pixel: vec2<f32>) -> Patch {
    var out: Patch;
    let spacing = downsample();
    // Each tap's offset in texels, its distance, and its weight (0 without liquid).
    var taps: array<vec4<f32>, 9>;
    var all_weights = 0.0;
    var best = vec3(0.0);
    for (var k = 0; k < 9; k++) {
        let texel = texel_of(pixel + vec2(f32(k % 3 - 1), f32(k / 3 - 1)) * spacing);
        let offset = vec2<f32>(texel) + 0.5 - pixel / spacing;
        let weight = exp(-1.2 * dot(offset, offset));
        let found = place_at(texel);
        taps[k] = vec4(offset, found.x, select(weight, 0.0, found.y == 0.0));
        all_weights += weight;
        out.coverage += taps[k].w;
        if taps[k].w > best.z {
            best = vec3(found, weight);
            out.texel = texel;
        }
    }
    out.coverage = saturate((out.coverage / all_weights - 0.2) / 0.55);
    if out.coverage == 0.0 {
        return out;
    }

    let range = 2.0 * abs(best.y) + 8.0 * spacing * pixel_at(best.x);
    var sums = vec4(0.0);
    var squares = vec3(0.0);
    var rises = vec2(0.0);
    for (var k = 0; k < 9; k++) {
        let point = vec3(taps[k].xy, taps[k].z - best.x);
        let weight = select(0.0, taps[k].w, abs(point.z) < range);
        sums += vec4(point, 1.0) * weight;
        squares += point.xyx * point.xyy * weight;
        rises += point.xy * (point.z * weight);
    }
    let mean = sums.xyz / sums.w;
    let spread = squares / sums.w - mean.xyx * mean.xyy + vec3(1e-4, 1e-4, 0.0);
    let rise = rises / sums.w - mean.xy * mean.z;
    let slope = (rise * spread.yx - rise.yx * spread.z) / (spread.x * spread.y - spread.z * spread.z);
    out.distance = best.x + mean.z - dot(slope, mean.xy);
    out.slope = slope / spacing;
    return out;
}

fn point_at(pixel: vec2<f32>, distance: f32) -> vec3<f32> {
    let port = view.main_pass_viewport;
    let near = view.view_from_clip * vec4(((pixel - port.xy) / port.zw - 0.5) * vec2(2.0, -2.0), 1.0, 1.0);
    return moved_to(near.xyz, distance);
}

struct Shaded {
    @location(0) color: vec4<f32>,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn shade(@builtin(position) at: vec4<f32>) -> Shaded {
    let pixel = at.xy;
    let found = patch_at(pixel);
    if found.coverage == 0.0 {
        discard;
    }
    let point = point_at(pixel, found.distance);
    let right = point_at(pixel + vec2(1.0, 0.0), found.distance + found.slope.x) - point;
    let down = point_at(pixel + vec2(0.0, 1.0), found.distance + found.slope.y) - point;
    let ray = select(normalize(point), vec3(0.0, 0.0, -1.0), is_orthographic());
    let either = normalize(cross(normalize(down), normalize(right)));
    let normal = faceForward(either, ray, either);
    let radius = abs(place_at(found.texel).y);
    let color = textureLoad(colors, found.texel, 0);
    let finish = textureLoad(surface_params, found.texel, 0);
    let own = textureLoad(thickness, found.texel, 0);

    // Screen-space refraction. The ray is shortened where it finds less liquid, so it stops short
    // of anything in front of the surface.
    let bent = mix(ray, refract(ray, normal, 1.0 / finish.w), REFRACTION_SCALE);
    let deepest = DEEPEST_BEND * view.main_pass_viewport.w * pixel_at(found.distance);
    var way = deepest * own.a / (deepest + own.a);
    var behind = pixel;
    var passed = own;
    for (var attempt = 0; attempt < 4; attempt++) {
        let end = within_view(pixel_of(project_view(point + bent * way)));
        let there = textureLoad(thickness, texel_of(end), 0);
        let is_hidden = place_at(texel_of(end)).y < 0.0;
        if !is_hidden && way <= 2.0 * there.a + 4.0 * radius {
            behind = end;
            passed = select(own, there, there.a > 0.0);
            break;
        }
        way *= 0.5;
    }

    // Beer-Lambert transmittance, exp(-absorption - scattering). Scattered light has the liquid's
    // color.
    let scattering = color.a * max(own.a / radius, 0.5);
    let absorption = min(passed.rgb, vec3(1e3));
    let through = exp(-absorption - scattering);
    let glow = color.rgb * (1.0 - through) * scattering / (scattering + absorption + 1e-6);
    let head_on = (finish.w - 1.0) / (finish.w + 1.0);
    let glancing = pow(1.0 - saturate(-dot(ray, normal)), 5.0) * saturate(50.0 * head_on * head_on);
    let kept = through * (1.0 - head_on * head_on) * (1.0 - glancing) * (1.0 - finish.y);

    let from_camera = from_view(point);
    let emitted = color.rgb * (1.0 - through) * finish.z;
    let surface = SurfaceParams(mix(glow, color.rgb, finish.y), finish.x, finish.y, head_on / 0.4, emitted, 1.0);
    let light = lit(pixel, from_camera, normalize(from_view(normal)), surface);
    let seen = textureSampleLevel(scene, scene_sampler, behind / vec2<f32>(textureDimensions(scene)), 0.0).rgb;
    let shown = seen * kept + displayed(pixel, from_camera, light, kept);
    let presence = max(smoothstep(FRINGE.x, FRINGE.y, own.a / radius), 1.0 - exp(-scattering));
    return Shaded(vec4(shown, 1.0) * (found.coverage * presence), depth_at(point));
}
