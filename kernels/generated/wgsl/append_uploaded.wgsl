@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(9) var<storage, read_write> heat_: array<vec4u>;
@group(0) @binding(12) var<storage, read_write> previous_point_: array<vec4u>;
@group(0) @binding(13) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(17) var<storage, read> state_: array<vec4u>;
@group(0) @binding(20) var<storage, read> points_: array<vec4u>;
@group(0) @binding(22) var<storage, read> motions_: array<vec4u>;
@group(0) @binding(24) var<storage, read> heats_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 3>;
	var local1: array<u32, 3>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[10u].x;
		let v8 = v7 + v6;
		let v9 = signature_[11u].x;
		let v10 = v9 + v6;
		let v11 = motions_[v10];
		let v12 = points_[v8];
		var v13 = 0f;
		if (v6 < signature_[12u].z) {
			let v14 = signature_[12u].x;
			let v15 = v14 + v6;
			let v16 = heats_[v15];
			v13 = bitcast<f32>(v16.x);
		}
		let v17 = motions_[v10];
		local0[0u] = v17.x;
		local0[1u] = v17.y;
		local0[2u] = v17.z;
		let v18 = points_[v8];
		local1[0u] = v18.x;
		local1[1u] = v18.y;
		local1[2u] = v18.z;
		let v19 = signature_[8u].z;
		let v20 = state_[v19];
		if (v6 < (signature_[9u].x - v20.x)) {
			let v21 = state_[v19];
			let v22 = (v21.y + v6);
			let v23 = (v20.x + v6);
			let v24 = signature_[0u].z;
			if (signature_[0u].w != 0u) {
				let v25 = v24 + v23;
				let v26 = points_[v8];
				point_[v25] = vec4u(v26.x, v26.y, v26.z, v22);
			}
			let v27 = signature_[1u].x;
			if (signature_[1u].y != 0u) {
				let v28 = v27 + v23;
				let v29 = local0[0u];
				let v30 = local0[1u];
				let v31 = local0[2u];
				motion_[v28] = vec4u(v29, v30, v31, v11.w);
			}
			let v32 = signature_[4u].z;
			if (signature_[4u].w != 0u) {
				let v33 = v32 + v23;
				heat_[v33] = vec4u(bitcast<u32>(v13), 0u, 0u, 0u);
			}
			let v34 = signature_[6u].x;
			if (signature_[6u].y != 0u) {
				let v35 = v34 + v23;
				let v36 = local1[0u];
				let v37 = local1[1u];
				let v38 = local1[2u];
				previous_point_[v35] = vec4u(v36, v37, v38, v22);
			}
			let v39 = signature_[6u].z;
			if (signature_[6u].w != 0u) {
				let v40 = v39 * 2u + v23;
				life_[v40] = vec2u(0u, v12.w);
			}
		}
	}
}
