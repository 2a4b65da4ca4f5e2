@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(19) var<storage, read> point_: array<vec4u>;
@group(0) @binding(20) var<storage, read> calm_: array<vec4u>;
@group(0) @binding(21) var<storage, read> tally_offsets_: array<u32>;
@group(0) @binding(22) var<storage, read_write> restless_blocks_: array<atomic<u32>>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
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
		let v7 = signature_[0u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[10u].z;
			let v10 = v9 * 4u + v6;
			let v11 = tally_offsets_[v10 + 1u];
			let v12 = tally_offsets_[v10];
			if (v11 == v12) {
				let v13 = signature_[10u].x;
				let v14 = v13 + v6;
				let v15 = calm_[v14];
				if ((v15.w & 3u) != 0u) {
					let v16 = signature_[9u].z;
					let v17 = v16 + v6;
					let v18 = point_[v17];
					let v19 = (0.5f / (bitcast<f32>(signature_[1u].x) * 16f));
					let v20 = ((u32(i32(floor(min(max((bitcast<f32>(v18.y) * v19), (-1e+09f)), 1e+09f)))) * 2654435761u) + u32(i32(floor(min(max((bitcast<f32>(v18.x) * v19), (-1e+09f)), 1e+09f)))));
					let v21 = (v20 + select(0u, (u32(i32(floor(min(max((bitcast<f32>(v18.z) * v19), (-1e+09f)), 1e+09f)))) * 2246822507u), (signature_[3u].x == 0u)));
					let v22 = (((v21 >> 16u) ^ v21) * 2246822507u);
					let v23 = (((v22 >> 13u) ^ v22) * 3266489909u);
					let v24 = ((v23 & 131071u) ^ (v23 >> 16u));
					let v25 = signature_[11u].x;
					let v26 = v25 * 4u + (v24 >> 5u);
					let v27 = u32(atomicLoad(&restless_blocks_[v26]));
					let v28 = (1u << (v24 & 31u));
					if ((v28 & v27) == 0u) {
						atomicOr(&restless_blocks_[v26], u32(v28));
					}
				}
			}
		}
	}
}
