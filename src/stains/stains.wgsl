// Reads the image of a `StainMap`. `texture.rs` and `bricks.rs` describe its layout.
#define_import_path bevy_cuda_particles::stains

struct Stain {
    // From 0 to 1.
    wetness: f32,
    // The paint's linear color, and the fraction that it covers.
    paint: vec4<f32>,
}

// The row of the brick with this key, or 0.
fn brick_row(stains: texture_2d<u32>, key: vec3<i32>) -> u32 {
    let bits = bitcast<vec3<u32>>(key) & vec3(0xffffu);
    let low = bits.x | (bits.y << 16u);
    let first = ((low * 0x9e3779b1u) ^ (bits.z * 0x85ebca6bu)) >> 16u;
    let size = textureLoad(stains, vec2(2, 0), 0).x;
    for (var probe = 0u; probe < min(size, 64u); probe++) {
        let place = (first + probe) & (size - 1u);
        let entry = textureLoad(stains, vec2(place & 511u, 1u + (place >> 9u)), 0).xy;
        if entry.y == 0u || (entry.x == low && (entry.y & 0xffffu) == bits.z) {
            return entry.y >> 16u;
        }
    }
    return 0u;
}

// The stain at a point of a mesh, on the side that `normal` points to. Both are in the mesh's own
// space, before its skin and morphs. A normal of 0 sees both sides.
fn stain_at(stains: texture_2d<u32>, point: vec3<f32>, normal: vec3<f32>) -> Stain {
    let header = bitcast<vec4<f32>>(
        vec4(textureLoad(stains, vec2(0, 0), 0).xy, textureLoad(stains, vec2(1, 0), 0).xy));
    let position = point * header.xyz;
    let key = floor(position / 7.0);
    let row = brick_row(stains, vec3<i32>(key));
    if row == 0u {
        return Stain(0.0, vec4(0.0));
    }
    let n = normal / header.xyz;
    let longest = step(vec3(max(max(abs(n.x), abs(n.y)), abs(n.z))), abs(n));
    let sides = step(vec3(0.0), n) + 8.0 * step(n, vec3(0.0));
    let facing = u32(dot(longest * sides, vec3(1.0, 2.0, 4.0)));

    let local = position - 7.0 * key;
    let first = clamp(floor(local), vec3(0.0), vec3(6.0));
    var wetness = 0.0;
    var paint = vec4(0.0);
    for (var corner = 0u; corner < 8u; corner++) {
        let node = first + vec3<f32>((vec3(corner) >> vec3(0u, 1u, 2u)) & vec3(1u));
        let own = textureLoad(stains, vec2(u32(dot(node, vec3(1.0, 8.0, 64.0))), row), 0).xy;
        let nearness = 1.0 - abs(local - node);
        let weight = select(0.0, nearness.x * nearness.y * nearness.z, (own.x & facing) != 0u);
        let color = vec4<f32>((vec4(own.y) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u)) / 255.0;
        wetness += weight * saturate((f32(own.x >> 6u) - header.w) / 256.0);
        paint += weight * color.a * vec4(color.rgb, 1.0);
    }
    let srgb = paint.rgb / max(paint.a, 1e-6);
    let linear = select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb <= vec3(0.04045));
    return Stain(wetness, vec4(linear, paint.a));
}
