// Shades clear liquid, from outside or from within: reflection, refraction, absorption and scattering.
//
// Without GENERAL it is faster, but the camera must be outside, and there is no foam or varying color.

#import bevy_cuda_particles::particle::{
    absorption_of, from_view, is_orthographic, point_at, screen_corner, to_view, within_view,
}
#import bevy_cuda_particles::lighting::{
    SurfaceParams, added_to, fogged, fresnel, lens_rim, lit, radiance_of, reflectance_of, sky,
}
#import bevy_cuda_particles::layers::{
    ABSORPTION, FOAM, SCATTERING, farthest_depth_at, front, front_depth_at, scene_at, scene_depth_at,
    scene_point_at, thickness_at, volume_at,
}
#import bevy_cuda_particles::rays::{reflection, refracted_pixel}

// Fainter reflections than this are not traced.
const LEAST_TRACED = 0.03;
// Liquid in the air that is thinner than this many radii is a splash.
const SPLASH_RADII = 14.0;
const SPLASH_FOAM = 0.55;
// The half width of the meniscus on the lens, in pixels.
const MENISCUS = 3.0;
// Blended meshes write no depth. They are taken to be halfway through the liquid, but at no more than
// this optical depth, or this many radii if that is more.
const BLENDED_OPTICAL_DEPTH = 0.7;
const BLENDED_RADII = 6.0;

// As in mod.rs.
const BLENDED_DISTANCE_UNIT = 0.02;

struct Pixel {
    @builtin(position) at: vec4<f32>,
    // The distance to the nearest blended thing in the view. It comes as the triangle's number.
    @location(0) @interpolate(flat) blended_distance: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Pixel {
    return Pixel(screen_corner(index % 3u), f32(index / 3u) * BLENDED_DISTANCE_UNIT);
}

// The liquid along a ray. Coefficients are per meter.
struct Medium {
    absorption: vec3<f32>,
    scattering: f32,
    color: vec3<f32>,
}

// Where the liquid's color varies, the mean of the samples along the ray replaces the surface's. But
// light gets only a few radii into a cloudy liquid, whose surface then counts alone.
fn medium_at(pixel: vec2<f32>, color: vec3<f32>, optics: vec4<f32>, radius: f32) -> Medium {
    let own = Medium(absorption_of(color, optics.x), optics.y, color);
#ifndef GENERAL
    return own;
#else
    let absorption = volume_at(pixel, ABSORPTION) + vec4(0.0, 0.0, 0.0, 1e-7);
    let scattering = volume_at(pixel, SCATTERING);
    let share = saturate(absorption.a * 13.0 / min(radius, 0.07)) * exp(-6.0 * radius * own.scattering);
    return Medium(
        mix(own.absorption, absorption.rgb / absorption.a, share),
        mix(own.scattering, scattering.a / absorption.a, share),
        mix(color, scattering.rgb / max(scattering.a, 1e-6), share * saturate(1e4 * scattering.a)),
    );
#endif
}

// The Beer-Lambert transmittance.
fn through(medium: Medium, path: f32) -> vec3<f32> {
    return exp(-(medium.absorption + medium.scattering) * path);
}

// The share of the light on a path that the liquid scatters back, in its own color. Most of it is
// scattered many times first, and may be absorbed at each (Kubelka and Munk 1931).
fn albedo(medium: Medium, path: f32) -> vec3<f32> {
    let root = sqrt(medium.absorption / (medium.scattering + medium.absorption + 1e-9));
    return medium.color * (1.0 - through(medium, path)) * (1.0 - root) / (1.0 + root);
}

fn is_under_water(pixel: vec2<f32>) -> bool {
#ifdef GENERAL
    let winding = thickness_at(pixel).y;
    return winding > 0.99 || (winding > 0.01 && textureLoad(front, vec2<i32>(within_view(pixel)), 0, 0).w < 0.0);
#else
    return false;
#endif
}

// For a camera under water: whether the pixel shows something that is in the liquid, or next to it.
fn shows_bottom(pixel: vec2<f32>) -> bool {
    return scene_depth_at(pixel) > 0.8 * front_depth_at(pixel);
}

// The pixel at the image's edge that lies straight down from this one.
fn lowest_pixel(pixel: vec2<f32>) -> vec2<f32> {
    let down = to_view(vec3(0.0, -1.0, 0.0)).xy * vec2(1.0, -1.0);
    return within_view(pixel + 1e4 * down * saturate(4.0 * abs(down) - 1.0));
}

struct Shaded {
    // Alpha is 1 on a surface, 2 under water, and 0 elsewhere.
    @location(0) color: vec4<f32>,
    // How much shows of a blended mesh behind the surface, and an alpha of 1. Under water: the fog's
    // opacity before a blended mesh, and half of how much the surface lets through.
    @location(1) clearness: vec4<f32>,
}

@fragment
fn shade(in: Pixel) -> Shaded {
    let pixel = in.at.xy;
    let depth = front_depth_at(pixel);
    if depth == 0.0 {
        discard;
    }
    let scene_depth = farthest_depth_at(pixel);
    let is_inside = is_under_water(pixel);
    if scene_depth >= depth && !is_inside {
        discard;
    }
    let texel = vec2<i32>(pixel);
    let facing = textureLoad(front, texel, 0, 0);
    let color = textureLoad(front, texel, 1, 0);
    let optics = textureLoad(front, texel, 2, 0);
    let radius = abs(facing.w);
    let ior = optics.z;
    let metallic = floor(0.5 * optics.w) / 7.0;
    let roughness = optics.w - 14.0 * metallic;

    let point = point_at(pixel, max(depth, select(0.0, scene_depth, is_inside)));
    let ray = select(normalize(point), vec3(0.0, 0.0, -1.0), is_orthographic());
    // Interpolation and ripples may turn a normal away from the camera.
    var normal = normalize(facing.xyz) * select(1.0, -1.0, is_inside);
    normal = normalize(normal - ray * max(dot(normal, ray) + 0.03, 0.0));
    let cosine = -dot(ray, normal);
    let bent = refract(ray, normal, select(1.0 / ior, ior, is_inside));
    let bent_cosine = -dot(bent, normal);
    let mirrored = reflect(ray, normal);
    var reflected = select(fresnel(cosine, ior), select(1.0, fresnel(bent_cosine, ior), bent_cosine > 0.0), is_inside);
    let sees_surface = depth > scene_depth;
    reflected *= f32(sees_surface);

    // The path through the liquid, and the pixel that shows the scene at its end.
    let gap = distance(point, point_at(pixel, scene_depth));
    var path = distance(point, point_at(pixel, 1.0));
    var behind = pixel;
    if !is_inside {
        path = min(thickness_at(pixel).x, gap);
    }
    let is_on_bottom = smoothstep(0.5, 0.9, path / gap);
    if sees_surface && bent_cosine > 0.0 {
        behind = refracted_pixel(pixel, point, ray, bent, select(min(gap, 1.5 * path), 0.3 * gap, is_inside));
    }
    if !is_inside {
        if is_on_bottom > 0.0 && front_depth_at(behind) > 0.0 {
            let there = distance(point_at(behind, front_depth_at(behind)), scene_point_at(behind));
            path = mix(path, min(thickness_at(behind).x, there), is_on_bottom);
        }
        // Light from the bottom comes up more steeply than the straight ray goes down.
        path = max(path * mix(1.0, max(cosine / max(bent_cosine, 1e-3), 0.3), is_on_bottom), 0.1 * radius);
    }
    let medium = medium_at(pixel, color.rgb, optics, radius);
    let transmittance = through(medium, path);

    var traced = vec4(0.0);
    if reflected > LEAST_TRACED {
        var found = reflection(point, mirrored);
        // Under water the mirror is total, and any part of the bottom is better than none.
        if is_inside && !shows_bottom(found.pixel) {
            found.pixel = lowest_pixel(pixel);
            found.way = max(found.way, 1.5 * length(scene_point_at(found.pixel)));
        }
        let is_bottom = is_inside && shows_bottom(found.pixel);
        let confidence = select(found.confidence, 1.0, is_bottom) * saturate(reflected / LEAST_TRACED - 1.0) * saturate(2.0 - 5.0 * roughness);
        let on_the_way = select(vec3(1.0), through(medium, found.way), is_inside);
        traced = vec4(radiance_of(scene_at(found.pixel)) * on_the_way, dot(on_the_way, vec3(1.0 / 3.0))) * confidence;
    }

    // Foam gathers in the ripples' troughs, so that thin foam is a lace. A fast splash has some too.
    let is_splash = exp(-path / (SPLASH_RADII * radius)) * (1.0 - smoothstep(0.2, 0.6, path / gap)) * f32(!is_inside);
    var foam_sums = vec4(SPLASH_FOAM * is_splash * max(-color.a, 0.0));
#ifdef GENERAL
    foam_sums += volume_at(pixel, FOAM);
#endif
    let gathered = foam_sums.a * mix(1.7, 0.15, length(facing.xyz) - 1.0);
    let foam = 0.92 * gathered / (gathered + 0.8) * smoothstep(0.0, 0.25, gathered) * f32(sees_surface);
    let foam_color = foam_sums.rgb / max(foam_sums.a, 1e-4);

    let from_camera = from_view(point);
    let emitted = color.rgb * (1.0 - transmittance) * max(color.a, 0.0);
    var kept = transmittance * (1.0 - reflected) * (1.0 - metallic) * (1.0 - foam);
    let mirror_image = traced.rgb * reflected * (1.0 - foam) * select(vec3(1.0), transmittance, is_inside);
    var params: SurfaceParams;
    var lit_normal = vec3(0.0, 1.0, 0.0);
    if is_inside {
        // The fog goes on along a reflected ray that meets nothing.
        let beyond = transmittance * mix(albedo(medium, 1e4) * (reflected * (1.0 - traced.a)), 0.5 * foam_color, foam);
        let window = transmittance * (1.0 - reflected) * f32(sees_surface && scene_depth == 0.0) * sky(from_view(bent));
        params = SurfaceParams(albedo(medium, path) + beyond, 1.0, 0.0, 0.0, emitted + 0.5 * window, 1.0, 0.0, false);
        let is_at_waterline = !is_under_water(pixel + vec2(0.0, MENISCUS)) || !is_under_water(pixel - vec2(0.0, MENISCUS));
        kept *= select(1.0, 0.5, is_at_waterline);
    } else {
        let open = 1.0 - traced.a;
        // A splash is a lens, and toward its rim it shows what is far outside the image.
        let lens = kept * (is_splash * lens_rim(cosine, ior));
        kept -= lens;
        let sky_light = mix(vec3(reflected), color.rgb, metallic) * open * sky(from_view(mirrored))
            + lens * sky(from_view(normalize(ray - 1.2 * normal)));
        let diffuse = mix(albedo(medium, path) * (1.0 - reflected) + 0.1 * lens, color.rgb, metallic);
        params = SurfaceParams(diffuse, roughness, metallic, reflectance_of(ior), emitted + sky_light, 1.0, open, true);
        lit_normal = from_view(normal);
    }
    var light = lit(pixel, from_camera, lit_normal, params);
    if foam > 0.01 && !is_inside {
        // Foam scatters light in all directions, so it is bright on its far side too.
        let upward = normalize(vec3(0.0, 1.0, 0.0) + 0.45 * lit_normal);
        light = mix(light, lit(pixel, from_camera, upward, SurfaceParams(0.85 * foam_color, 1.0, 0.0, 0.0, vec3(0.0), 1.0, 0.0, true)), foam);
    }
    light = fogged(pixel, from_camera, light, kept);
    let shown = added_to(pixel, scene_at(behind), kept, mirror_image + light);

    let unhidden = (1.0 - reflected) * (1.0 - foam);
    if is_inside {
        let way = clamp(in.blended_distance - length(point_at(pixel, 1.0)), 0.0, path);
        return Shaded(vec4(shown, 2.0), vec4(1.0 - through(medium, way), 0.5 * unhidden));
    }
    let least = min(medium.absorption.r, min(medium.absorption.g, medium.absorption.b)) + medium.scattering;
    let clearness = through(medium, min(0.5 * path, max(BLENDED_OPTICAL_DEPTH / max(least, 1e-6), BLENDED_RADII * radius)));
    return Shaded(vec4(shown, 1.0), vec4(clearness * unhidden, 1.0));
}
