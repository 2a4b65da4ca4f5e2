// Sums along each ray through clear liquid: its thickness, and samples of its colors.

#import bevy_cuda_particles::particle::{
    NOWHERE, absorption_of, center_of, color_of, corner_of, draw, finish_of, point_at, project,
    project_view, rank_of, to_view,
}
#import bevy_cuda_particles::mesh::biased
#import bevy_cuda_particles::layers::{THICKNESS_UNITS, scene_depth_at}

#ifdef SUMS_THICKNESS

@vertex
fn vertex(@location(0) position: vec3<f32>, @location(3) wall: vec4<f32>) -> @builtin(position) vec4<f32> {
    return project(center_of(biased(position, wall)));
}

// The mesh is closed, so the length inside it is the sum of its back faces' distances less that of
// its front faces'. A face behind the scene counts as being on it. The faces that are left over show
// that the near plane is inside.
//
// A 16-bit float holds whole numbers exactly, so distances are summed as digits.
@fragment
fn thickness(@builtin(position) at: vec4<f32>, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    let pixel = at.xy * f32(#{DOWNSAMPLE});
    let reach = 0.5 * f32(#{DOWNSAMPLE}) - 0.5;
    let above = min(scene_depth_at(pixel - reach), scene_depth_at(pixel + vec2(reach, -reach)));
    let scene = min(above, min(scene_depth_at(pixel + reach), scene_depth_at(pixel - vec2(reach, -reach))));
    let meters = min(distance(point_at(pixel, max(at.z, scene)), point_at(pixel, 1.0)), 4e3);
    let coarse = floor(meters / THICKNESS_UNITS.x);
    let fine = (meters - coarse * THICKNESS_UNITS.x) / THICKNESS_UNITS.y;
    return vec4(coarse, floor(fine), fract(fine), 1.0) * select(1.0, -1.0, is_front);
}

#else

// A sample's weight for each meter of its radius, up to a radius that keeps the sums within a 16-bit
// float.
const SAMPLE_WEIGHT = 0.25;
const LARGEST_WEIGHED = 0.2;
const MOST_EXTINCTION = 4e3;

struct Sample {
    @builtin(position) clip: vec4<f32>,
    @location(0) corner: vec2<f32>,
    @location(1) absorption: vec3<f32>,
    @location(2) scattering: vec4<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) at: vec3<f32>, @location(1) bytes: vec4<u32>) -> Sample {
    let corner = corner_of(index);
    let clip = project_view(to_view(center_of(at)) + vec3(corner * (draw.radius * draw.size), 0.0));
    let finish = finish_of(bytes);
    let color = color_of(bytes);
    let absorption = min(absorption_of(color, finish.absorbance), vec3(MOST_EXTINCTION));
    let scattering = vec4(color, 1.0) * min(finish.scattering, MOST_EXTINCTION);
    return Sample(select(NOWHERE, clip, rank_of(bytes) > 0.0), corner, absorption, scattering);
}

struct Sums {
    // The absorption coefficients, and the weights.
    @location(0) absorption: vec4<f32>,
    // The scattering coefficients times the colors, and those coefficients.
    @location(1) scattering: vec4<f32>,
}

@fragment
fn sample_colors(in: Sample) -> Sums {
    let left = max(1.0 - dot(in.corner, in.corner), 0.0);
    let is_seen = in.clip.z > scene_depth_at(in.clip.xy * f32(2 * #{DOWNSAMPLE}));
    let weight = SAMPLE_WEIGHT * min(draw.radius * draw.size, LARGEST_WEIGHED) * left * left * f32(is_seen);
    return Sums(vec4(in.absorption, 1.0) * weight, in.scattering * weight);
}

#endif
