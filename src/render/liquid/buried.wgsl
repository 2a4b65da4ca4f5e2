// Finds the pixels whose rays start inside an opaque mesh: those with more back faces than front ones.
// The result is in the form that composite.wgsl takes for a view under water.

#import bevy_pbr::mesh_view_bindings::{lights, view}
#import bevy_cuda_particles::particle::{center_of, color_of, finish_of, project}
#import bevy_cuda_particles::mesh::biased
#import bevy_cuda_particles::lighting::tone_mapped

// In truth no light gets in. This much of the suns' tells the player what the camera is in.
const SUNLIGHT = 0.03;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // The color, and the emissive.
    @location(0) color: vec4<f32>,
}

@vertex
fn vertex(@location(0) position: vec3<f32>, @location(2) color: vec4<u32>, @location(3) wall: vec4<f32>) -> Fragment {
    return Fragment(project(center_of(biased(position, wall))), vec4(color_of(color), finish_of(color).emissive));
}

@fragment
fn count_faces(in: Fragment, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    if is_front {
        return vec4(0.0, 0.0, 0.0, -2.0);
    }
    var light = lights.ambient_color.rgb;
    for (var k = 0u; k < lights.n_directional_lights; k++) {
        light += SUNLIGHT * lights.directional_lights[k].color.rgb;
    }
    // A red of 0 would count as an empty pixel.
    return vec4(tone_mapped(in.clip.xy, in.color.rgb * (light * view.exposure + in.color.a)) + 1e-4, 2.0);
}
