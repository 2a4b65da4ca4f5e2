// Refracted and reflected rays, traced in screen space against the opaque scene's depth.
#define_import_path bevy_cuda_particles::rays

#import bevy_pbr::mesh_view_bindings::view
#import bevy_cuda_particles::particle::{pixel_at, pixel_of, project_view}
#import bevy_cuda_particles::layers::{front_depth_at, scene_depth_at, scene_point_at}

// The fraction of the true refraction that is shown, and the longest refracted path, in view
// heights. More would mostly sample parts of the scene that are not in the image.
const REFRACTION_SCALE = 0.6;
const DEEPEST_BEND = 0.15;
// A reflected ray takes this many steps, each this much longer than the last.
const REFLECTION_STEPS = 15;
const STEP_GROWTH = 1.36;

// How far inside the viewport a pixel is, from 0 at its edge to 1 at `margin` of its size.
fn insideness(pixel: vec2<f32>, margin: f32) -> f32 {
    let port = view.main_pass_viewport;
    let inside = min(pixel - port.xy, port.xy + port.zw - pixel) / (margin * port.zw);
    return saturate(min(inside.x, inside.y));
}

// The pixel that shows what a ray meets, once it has been refracted to `bent` at `point` and has gone
// about `way`. The ray is shortened until it ends on nothing that is in front of the liquid.
fn refracted_pixel(pixel: vec2<f32>, point: vec3<f32>, ray: vec3<f32>, bent: vec3<f32>, way: f32) -> vec2<f32> {
    let direction = mix(ray, bent, REFRACTION_SCALE);
    let deepest = DEEPEST_BEND * view.main_pass_viewport.w * pixel_at(point.z);
    var offset = pixel_of(project_view(point + direction * (deepest * way / (deepest + way)))) - pixel;
    // Near the image's edge the offset shrinks, so that it never leaves the image.
    let port = view.main_pass_viewport;
    let room = select(pixel - port.xy, port.xy + port.zw - pixel, offset > vec2(0.0));
    offset *= room * inverseSqrt(room * room + offset * offset + 1e-6);
    let own_depth = front_depth_at(pixel);
    for (var attempt = 0; attempt < 3; attempt++) {
        let liquid_depth = front_depth_at(pixel + offset);
        // The color of a pixel on an edge is partly that of what is in front.
        let above = max(scene_depth_at(pixel + offset + vec2(-1.2, -1.2)), scene_depth_at(pixel + offset + vec2(1.2, -1.2)));
        let below = max(scene_depth_at(pixel + offset + vec2(-1.2, 1.2)), scene_depth_at(pixel + offset + vec2(1.2, 1.2)));
        if max(above, below) < select(own_depth, liquid_depth, liquid_depth > 0.0) {
            return pixel + offset;
        }
        offset *= 0.4;
    }
    return pixel;
}

// Where a reflected ray has met the scene or left the image, the confidence that it has met the scene,
// and how far it has gone.
struct Reflection {
    pixel: vec2<f32>,
    confidence: f32,
    way: f32,
}

// A ray is straight in clip space too, so a step takes no matrix product.
fn reflection(point: vec3<f32>, direction: vec3<f32>) -> Reflection {
    let start = project_view(point);
    let stride = view.clip_from_view * vec4(direction, 0.0);
    var before = 0.0;
    var way = max(14.0 * pixel_at(point.z), 0.02);
    var has_hit = false;
    for (var k = 0; k < REFLECTION_STEPS && !has_hit; k++) {
        let clip = start + stride * way;
        if max(max(abs(clip.x), abs(clip.y)), clip.z) > clip.w {
            break;
        }
        has_hit = scene_depth_at(pixel_of(clip)) * clip.w > clip.z;
        before = select(way, before, has_hit);
        way *= select(STEP_GROWTH, 1.0, has_hit);
    }
    if !has_hit {
        return Reflection(pixel_of(start + stride * before), 0.0, before);
    }
    for (var k = 0; k < 4; k++) {
        let middle = 0.5 * (before + way);
        let clip = start + stride * middle;
        let is_behind = scene_depth_at(pixel_of(clip)) * clip.w > clip.z;
        way = select(way, middle, is_behind);
        before = select(middle, before, is_behind);
    }
    // A ray that is far behind what the pixel shows has passed behind that, and not met it.
    let end = point.z + direction.z * way;
    let pixel = pixel_of(start + stride * way);
    let missed = (scene_point_at(pixel).z - end) / (0.2 * way + 8.0 * pixel_at(end));
    return Reflection(pixel, saturate(2.0 - missed) * insideness(pixel, 0.06), way);
}
