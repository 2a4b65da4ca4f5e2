// Ripples finer than a particle, and their caustics. Both are sums of plane waves in space, so they
// need no texture coordinates.
#define_import_path bevy_cuda_particles::waves

const TAU = 6.2831853;
// From one wave's direction to the next one's. The angle is irrational, so no pattern repeats.
const TURN = mat3x3(-0.698, 0.261, -0.667, -0.023, 0.922, 0.385, 0.716, 0.284, -0.638);

// The turns a second of a wave of `cycles` a meter: half those on deep water, and a whole number in
// the period at which a system's time wraps.
fn frequency_of(cycles: f32) -> f32 {
    return round(64.0 * 0.625 * sqrt(cycles)) / 64.0;
}

// The gradient and height of waves from `longest` meters down, each with a slope of 1. Waves that a
// pixel of `pixel` meters cannot resolve fade out.
fn ripples_at(point: vec3<f32>, seconds: f32, longest: f32, pixel: f32) -> vec4<f32> {
    var direction = vec3(0.94, 0.2, 0.28);
    var cycles = 1.0 / longest;
    var sum = vec4(0.0);
    for (var k = 0; k < 8; k++) {
        // The earlier waves bend the crests of the later ones.
        let turns = dot(point, direction) * cycles - frequency_of(cycles) * seconds + 0.13 * dot(sum.xyz, direction.zyx);
        let phase = TAU * fract(turns);
        sum += vec4(direction * cos(phase), sin(phase)) * saturate(1.5 - 4.5 * pixel * cycles);
        direction = TURN * direction;
        cycles *= 1.27;
    }
    return sum;
}

// The relative brightness of a net of caustics, whose mean is about 1. Light gathers along the lines
// where a wave field is 0, and two such fields cross.
fn caustics_at(point: vec2<f32>, seconds: f32, longest: f32, blur: f32) -> f32 {
    var direction = vec2(0.96, 0.28);
    var cycles = 1.0 / longest;
    var fields = vec2(0.0);
    for (var k = 0; k < 8; k++) {
        let turns = dot(point, direction) * cycles - 0.5 * frequency_of(cycles) * seconds + 0.11 * fields.x;
        fields = vec2(fields.y, fields.x + sin(TAU * fract(turns)));
        direction = vec2(0.362 * direction.x - 0.932 * direction.y, 0.932 * direction.x + 0.362 * direction.y);
        cycles *= 1.09;
    }
    let width = 0.16 + 9.0 * blur / longest;
    let lines = 1.25 / (width + fields * fields / width);
    return 0.64 + 0.14 * (lines.x + lines.y) + 0.08 * lines.x * lines.y;
}
