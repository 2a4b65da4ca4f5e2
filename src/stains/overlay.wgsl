// Draws the stained part of a mesh again, with its own `StandardMaterial` made wet or painted.

#import bevy_pbr::{
    decal::clustered::apply_decals,
    forward_io::{Vertex, VertexOutput},
    mesh_bindings::mesh,
    mesh_functions,
    mesh_types::MESH_FLAGS_SIGN_DETERMINANT_MODEL_3X3_BIT,
    morph,
    pbr_fragment::pbr_input_from_standard_material,
    pbr_functions,
    pbr_types,
    skinning,
    view_transformations::position_world_to_clip,
}
#import bevy_cuda_particles::stains::stain_at

@group(#{MATERIAL_BIND_GROUP}) @binding(100) var stains: texture_2d<u32>;

// A film of water traps light, which darkens a rough surface down to this fraction, and is smooth.
const WET_ALBEDO = 0.42;
const WET_ROUGHNESS = 0.22;
const DRY_PAINT_ROUGHNESS = 0.6;

// Bevy's varyings at their own locations, and the place in the mesh's rest pose.
struct Varyings {
    @builtin(position) clip: vec4<f32>,
    @location(0) world: vec4<f32>,
    @location(1) normal: vec3<f32>,
#ifdef VERTEX_UVS_A
    @location(2) uv: vec2<f32>,
#endif
#ifdef VERTEX_UVS_B
    @location(3) uv_b: vec2<f32>,
#endif
#ifdef VERTEX_TANGENTS
    @location(4) tangent: vec4<f32>,
#endif
#ifdef VERTEX_COLORS
    @location(5) color: vec4<f32>,
#endif
#ifdef VERTEX_OUTPUT_INSTANCE_INDEX
    @location(6) @interpolate(flat) instance: u32,
#endif
#ifdef VISIBILITY_RANGE_DITHER
    @location(7) @interpolate(flat) dither: i32,
#endif
    @location(8) rest: vec3<f32>,
    @location(9) rest_normal: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Varyings {
    var out: Varyings;
    let instance = in.instance_index;
    out.rest = in.position;
#ifdef VERTEX_NORMALS
    out.rest_normal = in.normal;
#endif
    var position = out.rest;
    var normal = out.rest_normal;
    var bent = vec3(0.0);
#ifdef MORPH_TARGETS
    let index = in.index - mesh[instance].first_vertex_index;
    for (var k = 0u; k < morph::layer_count(instance); k++) {
        let weight = morph::weight_at(k, instance);
        position += weight * morph::morph_position(index, k, instance);
        normal += weight * morph::morph_normal(index, k, instance);
        bent += weight * morph::morph_tangent(index, k, instance);
    }
#endif

    let own_place = mesh_functions::get_world_from_local(instance);
#ifdef SKINNED
    let place = skinning::skin_model(in.joint_indices, in.joint_weights, instance);
    out.normal = skinning::skin_normals(place, normal);
#else
    let place = own_place;
    out.normal = mesh_functions::mesh_normal_local_to_world(normal, instance);
#endif
    out.world = place * vec4(position, 1.0);
    out.clip = position_world_to_clip(out.world.xyz);

#ifdef VERTEX_UVS_A
    out.uv = in.uv;
#endif
#ifdef VERTEX_UVS_B
    out.uv_b = in.uv_b;
#endif
#ifdef VERTEX_TANGENTS
    let tangent = in.tangent + vec4(bent, 0.0);
    out.tangent = mesh_functions::mesh_tangent_local_to_world(place, tangent, instance);
#endif
#ifdef VERTEX_COLORS
    out.color = in.color;
#endif
#ifdef VERTEX_OUTPUT_INSTANCE_INDEX
    out.instance = instance;
#endif
#ifdef VISIBILITY_RANGE_DITHER
    out.dither = mesh_functions::get_visibility_range_dither_level(instance, own_place[3]);
#endif
    return out;
}

@fragment
fn fragment(
    in: VertexOutput,
    @location(8) rest: vec3<f32>,
    @location(9) rest_normal: vec3<f32>,
    @builtin(front_facing) is_front: bool,
) -> @location(0) vec4<f32> {
#ifdef VISIBILITY_RANGE_DITHER
    pbr_functions::visibility_range_dither(in.position, in.visibility_range_dither);
#endif
    // Textures and derivatives need the neighboring fragments, so both come before any discard.
    var pbr = pbr_input_from_standard_material(in, is_front);
    let is_mirrored = (pbr.flags & MESH_FLAGS_SIGN_DETERMINANT_MODEL_3X3_BIT) == 0u;
    let stain = stain_at(stains, rest, rest_normal * select(-1.0, 1.0, is_front != is_mirrored));
    let blur = clamp(fwidth(stain.paint.a), 0.04, 0.4);
    let cover = smoothstep(-blur, blur, stain.paint.a - 0.45);
    let mode = pbr.material.flags & pbr_types::STANDARD_MATERIAL_FLAGS_ALPHA_MODE_RESERVED_BITS;
    let is_blended = mode == pbr_types::STANDARD_MATERIAL_FLAGS_ALPHA_MODE_BLEND;
    if cover == 0.0 && (is_blended || stain.wetness == 0.0) {
        discard;
    }

    pbr.material.base_color = pbr_functions::alpha_discard(pbr.material, pbr.material.base_color);
    apply_decals(&pbr);
    let base = pbr.material.base_color.rgb;
    let roughness = pbr.material.perceptual_roughness;
    let soaked = smoothstep(0.0, 0.6, stain.wetness) * roughness * (1.0 - pbr.material.metallic);
    let wet = base * mix(1.0, WET_ALBEDO, min(1.5 * soaked, 1.0));
    let painted = select(cover, 1.0, is_blended);
    pbr.material.base_color = vec4(mix(wet, stain.paint.rgb, painted), select(1.0, cover, is_blended));
    pbr.material.metallic *= 1.0 - painted;
    pbr.material.emissive = vec4(pbr.material.emissive.rgb * (1.0 - painted), pbr.material.emissive.a);
    // The gloss goes before the darkness does.
    let dry_roughness = mix(roughness, DRY_PAINT_ROUGHNESS, painted);
    let gloss = smoothstep(0.4, 1.0, stain.wetness);
    pbr.material.perceptual_roughness = mix(dry_roughness, min(dry_roughness, WET_ROUGHNESS), gloss);

    var color = pbr.material.base_color;
    if (pbr.material.flags & pbr_types::STANDARD_MATERIAL_FLAGS_UNLIT_BIT) == 0u {
        color = pbr_functions::apply_pbr_lighting(pbr);
    }
    return pbr_functions::main_pass_post_lighting_processing(pbr, color);
}
