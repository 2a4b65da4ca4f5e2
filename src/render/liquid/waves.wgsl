// Ripples finer than a particle, and their caustics. Both are sums of plane waves in space, so they
// need no texture coordinates.
#define_import_path bevy_cuda_particles::waves

const TAU = 6.2831853;
// Each ripple's direction, and its cycles over those of the longest.
const RIPPLES = array<vec4<f32>, 6>(
    vec4(0.94, 0.2, 0.28, 1.0),
    vec4(-0.46, 0.35, -0.82, 1.39),
    vec4(0.27, -0.66, 0.7, 1.97),
    vec4(0.74, 0.45, -0.5, 2.83),
    vec4(-0.2, 0.83, 0.52, 4.1),
    vec4(-0.88, -0.42, -0.22, 5.9),
);
// The same for the waves of the caustics.
const FOCUSING = array<vec2<f32>, 8>(
    vec2(0.96, 0.28), vec2(0.09, 1.09), vec2(-1.07, 0.51), vec2(-0.94, -0.89),
    vec2(0.53, -1.31), vec2(1.54, 0.02), vec2(0.58, 1.57), vec2(-1.37, 1.21),
);

// The turns that a wave of `longest` meters has made, at half its speed on deep water. Any multiple of
// 1/16 of them is a whole number when a system's time wraps.
fn turns_of(seconds: f32, longest: f32) -> f32 {
    return 16.0 * fract(seconds * round(10.0 * inverseSqrt(longest)) / 256.0);
}

// Bends space over several waves, or their crests would cross as regularly as cloth. `point` is in
// lengths of the longest.
fn warped(point: vec3<f32>) -> vec3<f32> {
    let first = sin(TAU * fract(dot(point, vec3(0.19, 0.08, 0.11))));
    let second = sin(TAU * fract(dot(point, vec3(-0.07, 0.17, 0.23))) + 1.7 * first);
    let third = sin(TAU * fract(dot(point, vec3(0.13, -0.12, -0.16))) + 1.3 * second);
    return point + 0.27 * vec3(second, first, third);
}

// The gradient and height of waves that each have a slope of 1. `point` and `pixel` are in lengths of
// the longest, and waves that a pixel cannot resolve fade out.
fn ripples_at(point: vec3<f32>, turns: f32, pixel: f32) -> vec4<f32> {
    var sum = vec4(0.0);
    for (var k = 0; k < 6; k++) {
        let wave = RIPPLES[k];
        // The earlier waves bend the crests of the later ones.
        let phase = TAU * fract(dot(point, wave.xyz) * wave.w - (1.0 + 0.25 * f32(k)) * turns + 0.13 * sum.w);
        sum += vec4(wave.xyz * cos(phase), sin(phase)) * saturate(1.5 - 4.5 * pixel * wave.w);
    }
    return sum;
}

// The relative brightness of a net of caustics, whose mean is about 1. Light gathers along the lines
// where a wave field is 0, and two such fields cross.
// `point` and `blur` are in widths of the net's cells.
fn caustics_at(point: vec2<f32>, turns: f32, blur: f32) -> f32 {
    var fields = vec2(0.0);
    for (var k = 0; k < 8; k++) {
        let phase = dot(point, FOCUSING[k]) - (0.5 + 0.0625 * f32(k / 2)) * turns + 0.11 * fields.x;
        fields = vec2(fields.y, fields.x + sin(TAU * fract(phase)));
    }
    let width = 0.16 + 7.0 * blur;
    let lines = 1.25 / (width + fields * fields / width);
    return 0.64 + 0.14 * (lines.x + lines.y) + 0.08 * lines.x * lines.y;
}
