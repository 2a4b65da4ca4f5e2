// A clear liquid's colored shadow and caustics. The opaque scene is already lit, so this scales each
// pixel by what the liquid does to the sun's share of its light.

#import bevy_pbr::{
    clustered_forward::{get_clusterable_object_id, unpack_clusterable_object_index_ranges, view_fragment_cluster_index},
    lighting::getDistanceAttenuation,
    mesh_view_bindings::{clustered_lights, lights, view},
    mesh_view_types::{DIRECTIONAL_LIGHT_FLAGS_SHADOWS_ENABLED_BIT, POINT_LIGHT_FLAGS_SPOT_LIGHT_Y_NEGATIVE},
    shadows::fetch_directional_shadow,
}
#import bevy_cuda_particles::particle::{draw, from_view, is_orthographic, pixel_at, point_at, screen_corner}
#import bevy_cuda_particles::lighting::fogged
// The sun map is bound in the place of the G-buffer.
#import bevy_cuda_particles::layers::{front, linear_sampler, scene_depth_at, scene_point_at}
#import bevy_cuda_particles::waves::{caustics_at, turns_of}

// As `COLORED_SHADOW_REACH` in present/visibility.rs.
const REACH = 20.0;
// The width of a cell of the caustics' net in particle radii, and in cells the depth at which it comes
// into focus.
const NET_SIZE = 14.0;
const FOCAL_DEPTH = 0.6;
// The least width of the net in meters, however fine the particles are.
const FINEST_NET = 0.17;
// An environment map's light is taken to be this share of the sun's.
const ENVIRONMENT_SHARE = 0.2;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return screen_corner(index);
}

fn map_at(uv: vec2<f32>, layer: i32) -> vec4<f32> {
    return textureSampleLevel(front, linear_sampler, uv, layer, 0.0);
}

// The scene's slope across the pixel. Of the two sides, the one that crosses no edge is the flatter.
fn slope_at(pixel: vec2<f32>, point: vec3<f32>, step: vec2<f32>) -> vec3<f32> {
    let ahead = scene_point_at(pixel + step) - point;
    let behind = point - scene_point_at(pixel - step);
    return select(ahead, behind, abs(behind.z) < abs(ahead.z));
}

// The diffuse light of point and spot lights, without their shadows.
fn lamplight(pixel: vec2<f32>, view_z: f32, position: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    let ranges = unpack_clusterable_object_index_ranges(view_fragment_cluster_index(pixel, view_z, is_orthographic()));
    var sum = vec3(0.0);
    for (var k = ranges.first_point_light_index_offset; k < ranges.first_reflection_probe_index_offset; k++) {
        let lamp = clustered_lights.data[get_clusterable_object_id(k)];
        let offset = lamp.position_radius.xyz - position;
        var share = getDistanceAttenuation(dot(offset, offset), lamp.color_inverse_square_range.w);
        if k >= ranges.first_spot_light_index_offset {
            let cone = lamp.light_custom_data;
            let rise = sqrt(saturate(1.0 - dot(cone.xy, cone.xy))) * select(1.0, -1.0, (lamp.flags & POINT_LIGHT_FLAGS_SPOT_LIGHT_Y_NEGATIVE) != 0u);
            let within = saturate(cone.w - cone.z * dot(vec3(cone.x, rise, cone.y), normalize(offset)));
            share *= within * within;
        }
        sum += lamp.color_inverse_square_range.rgb * (share * saturate(dot(normal, normalize(offset))) / 3.14159);
    }
    return sum;
}

// The blend multiplies the target by twice this.
@fragment
fn shade(@builtin(position) at: vec4<f32>) -> @location(0) vec4<f32> {
    let depth = scene_depth_at(at.xy);
    let point = point_at(at.xy, depth);
    let local = from_view(point) + (view.world_position - draw.anchor);
    let in_map = (draw.map_from_local * vec4(local, 1.0)).xyz;
    let uv = 0.5 + vec2(0.5, -0.5) * in_map.xy;
    let strengths = map_at(uv, 2);
    if depth == 0.0 || any(abs(in_map.xy) > vec2(1.0)) || strengths.z < 0.01 {
        discard;
    }
    let axes = transpose(draw.map_from_local);
    let sizes = 2.0 / vec3(length(axes[0].xyz), length(axes[1].xyz), length(axes[2].xyz));
    let shape = map_at(uv, 0);
    // At the shadow's edge, filtering has mixed in empty texels.
    let cover = min(strengths.z, 1.0);
    let below = (shape.w / cover - 0.5 - 0.5 * in_map.z) * sizes.z;
    if below <= 0.0 {
        discard;
    }
    let thickness = max(shape.z / cover * sizes.z, draw.radius);
    let transmittance = exp(-map_at(uv, 1).rgb / strengths.z * min(below, thickness));

    // The mesh's own waves focus light where they bend neighboring rays together.
    let reach = 3.0 * draw.radius / sizes.xy;
    let across = map_at(uv + vec2(reach.x, 0.0), 0).x - map_at(uv - vec2(reach.x, 0.0), 0).x;
    let along = map_at(uv - vec2(0.0, reach.y), 0).y - map_at(uv + vec2(0.0, reach.y), 0).y;
    let focus = (across + along) * min(below, 40.0 * draw.radius) / (6.0 * draw.radius * max(strengths.z, 1.0));
    let gathered = exp(0.5 * focus * inverseSqrt(1.0 + focus * focus));
    let on_map = in_map.xy * 0.5 * sizes.xy - vec2(axes[0].w, axes[1].w) * 0.5 * sizes.xy;
    let bent = on_map + shape.xy * (min(below, 20.0 * draw.radius) / max(strengths.z, 1.0));
    let cell = max(NET_SIZE * draw.radius, FINEST_NET);
    let net = caustics_at(bent / cell, turns_of(draw.seconds, cell), (0.003 * below + pixel_at(point.z)) / cell);
    let sharpness = saturate(strengths.y / strengths.z) * saturate(min(below, thickness) / (FOCAL_DEPTH * cell));
    let fading = saturate(4.0 - 4.0 * (below - thickness) / REACH);
    // A large liquid's map is cut off around the camera.
    let inside = saturate((1.0 - max(abs(in_map.x), abs(in_map.y))) / 0.04);
    var strength = cover * fading * inside * strengths.x / strengths.z;
    let passed = transmittance * gathered * mix(1.0, net, sharpness);

    let to_sun = normalize(axes[2].xyz);
    let normal = from_view(normalize(cross(slope_at(at.xy, point, vec2(0.0, 2.0)), slope_at(at.xy, point, vec2(2.0, 0.0))) + vec3(0.0, 0.0, 1e-20)));
    var sun = vec3(0.0);
    var others = lights.ambient_color.rgb + 1e-6 + lamplight(at.xy, point.z, local + draw.anchor, normal);
    var is_lit = false;
    for (var k = 0u; k < lights.n_directional_lights; k++) {
        let light = &lights.directional_lights[k];
        var direct = (*light).color.rgb * (saturate(dot(normal, (*light).direction_to_light)) / 3.14159);
        if dot((*light).direction_to_light, to_sun) < 0.9999 {
            others += direct;
            continue;
        }
#ifdef ENVIRONMENT_MAP
        others += (*light).color.rgb * (ENVIRONMENT_SHARE / 3.14159);
#endif
        if ((*light).flags & DIRECTIONAL_LIGHT_FLAGS_SHADOWS_ENABLED_BIT) != 0u {
            direct *= fetch_directional_shadow(k, vec4(local + draw.anchor, 1.0), normal, point.z, at.xy);
        }
        sun += direct;
        is_lit = true;
    }
    // The sun may be on none of the camera's layers.
    strength *= f32(is_lit);
#ifdef DISTANCE_FOG
    // Only the part of the pixel that has come through the fog is scaled.
    let guess = 0.5 * (sun + others) * view.exposure;
    let through = fogged(at.xy, from_view(point), guess, vec3(1.0));
    strength *= dot(through, vec3(1.0)) / dot(fogged(at.xy, from_view(point), guess, vec3(0.0)) + 1e-9, vec3(1.0));
#endif
    // The sky's light reaches the bottom through the liquid too.
    let is_submerged = saturate((thickness - below) / (4.0 * draw.radius) + 1.0);
    var scale = (sun * passed + others * mix(vec3(1.0), sqrt(transmittance), is_submerged)) / (sun + others);
#ifdef TONEMAP_IN_SHADER
#ifndef TONEMAP_METHOD_NONE
    // The target is tone-mapped, which has compressed its contrasts.
    scale = pow(scale + 1e-6, vec3(0.65));
#endif
#endif
    return vec4(0.5 * mix(vec3(1.0), scale, strength), 1.0);
}
