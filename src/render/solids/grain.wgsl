// The grain of sand: a solid texture of small cells, each with its own shade and facet.
#define_import_path bevy_cuda_particles::grain

#import bevy_cuda_particles::particle::draw

// A grain's width in particle radii, and the most that it can be in meters.
const GRAIN_RADII = 0.14;
const WIDEST_GRAIN = 0.002;
// A rotation that keeps the cells from lining up with floors and walls.
const TILT = mat3x3(0.64, 0.48, -0.6, -0.77, 0.4, -0.5, 0.0, 0.78, 0.62);

// Four values from -0.5 to 0.5 for the cell that holds a point.
fn cell_noise(point: vec3<f32>) -> vec4<f32> {
    let cell = vec3<u32>(vec3<i32>(floor(point)));
    var bits = (cell.x * 0x9e3779b1u) ^ (cell.y * 0x85ebca6bu) ^ (cell.z * 0xc2b2ae35u);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return vec4<f32>((vec4(bits) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u)) / 255.0 - 0.5;
}

// A facet's tilt and a shade. Grains under `pixel` meters would shimmer, so they give way to fainter
// clumps of about that size.
fn grain_at(point: vec3<f32>, pixel: f32) -> vec4<f32> {
    let width = min(GRAIN_RADII * draw.radius, WIDEST_GRAIN);
    let level = max(log2(1.1 * pixel / width), 0.0);
    let fine = TILT * point / (width * exp2(floor(level)));
    let blend = fract(level);
    let mixed = mix(cell_noise(fine), cell_noise(0.5 * fine), blend);
    return mixed * (inverseSqrt(1.0 - 2.0 * blend * (1.0 - blend)) * max(exp2(-0.4 * level), 0.3));
}

// Most grains are near the sand's color, and a few are much darker or paler.
fn grain_color(color: vec3<f32>, grain: vec4<f32>) -> vec3<f32> {
    return color * max(1.0 + grain.w * (0.4 + 2.2 * grain.w * grain.w), 0.1);
}
