@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(7) var<storage, read_write> previous_point_: array<vec4u>;
@group(0) @binding(8) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(12) var<storage, read> state_: array<vec4u>;
@group(0) @binding(15) var<storage, read> points_: array<vec4u>;
@group(0) @binding(17) var<storage, read> motions_: array<vec4u>;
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
		let v7 = signature_[7u].z;
		let v8 = v7 + v6;
		let v9 = points_[v8];
		local1[0u] = v9.x;
		local1[1u] = v9.y;
		local1[2u] = v9.z;
		let v10 = signature_[8u].z;
		let v11 = v10 + v6;
		let v12 = motions_[v11];
		local0[0u] = v12.x;
		local0[1u] = v12.y;
		local0[2u] = v12.z;
		let v13 = signature_[6u].x;
		let v14 = state_[v13];
		if (v6 < (signature_[6u].z - v14.x)) {
			let v15 = state_[v13];
			let v16 = (v15.y + v6);
			let v17 = (v14.x + v6);
			let v18 = signature_[0u].z;
			if (signature_[0u].w != 0u) {
				let v19 = v18 + v17;
				let v20 = points_[v8];
				point_[v19] = vec4u(v20.x, v20.y, v20.z, v16);
			}
			let v21 = signature_[1u].x;
			if (signature_[1u].y != 0u) {
				let v22 = v21 + v17;
				let v23 = local0[0u];
				let v24 = local0[1u];
				let v25 = local0[2u];
				motion_[v22] = vec4u(v23, v24, v25, v12.w);
			}
			let v26 = signature_[3u].z;
			if (signature_[3u].w != 0u) {
				let v27 = v26 + v17;
				let v28 = local1[0u];
				let v29 = local1[1u];
				let v30 = local1[2u];
				previous_point_[v27] = vec4u(v28, v29, v30, v16);
			}
			let v31 = signature_[4u].x;
			if (signature_[4u].y != 0u) {
				let v32 = v31 * 2u + v17;
				life_[v32] = vec2u(0u, v9.w);
			}
		}
	}
}
