@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(23) var<storage, read> rheologies_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(27) var<storage, read_write> bond_state_: array<vec4u>;
@group(0) @binding(28) var<storage, read_write> bond_traits_: array<vec4u>;
@group(0) @binding(29) var<storage, read_write> bond_flags_: array<u32>;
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
			let v9 = signature_[11u].z;
			let v10 = signature_[12u].z;
			let v11 = v10 + v6;
			let v12 = motion_[v11];
			let v13 = v9 + ((v12.w >> 24u) & 15u) * 3u;
			let v14 = signature_[13u].z;
			let v15 = v14 + v6 * 2u;
			let v16 = bond_state_[v15 + 1u];
			let v17 = rheologies_[v13];
			var v18 = u32();
			var v19 = true;
			if (!(bitcast<f32>(v17.x) == 0f)) {
				var v20 = 1u;
				if ((v16.w & 1u) == 0u) {
					let v21 = signature_[12u].x;
					let v22 = v21 + v6;
					let v23 = point_[v22];
					let v24 = (0.5f / (bitcast<f32>(signature_[1u].x) * 5f));
					let v25 = min(max((bitcast<f32>(v23.x) * v24), (-1e+09f)), 1e+09f);
					let v26 = min(max((bitcast<f32>(v23.y) * v24), (-1e+09f)), 1e+09f);
					let v27 = min(max((bitcast<f32>(v23.z) * v24), (-1e+09f)), 1e+09f);
					let v28 = u32(i32(floor(v25)));
					let v29 = u32(i32(floor(v26)));
					let v30 = u32(i32(floor(v27)));
					var v31 = 3e+38f;
					var v32 = 0u;
					var v33 = 0u;
					var v34 = u32();
					loop {
						let v35 = v31;
						let v36 = v32;
						let v37 = v33;
						let v38 = ((v37 & 1u) + v28);
						let v39 = (((v37 >> 1u) & 1u) + v29);
						let v40 = ((v37 >> 2u) + v30);
						let v41 = (((v38 >> 16u) ^ v38) * 2246822507u);
						let v42 = (((v41 >> 13u) ^ v41) * 3266489909u);
						let v43 = (((v42 >> 16u) ^ v42) + v39);
						let v44 = (((v43 >> 16u) ^ v43) * 2246822507u);
						let v45 = (((v44 >> 13u) ^ v44) * 3266489909u);
						let v46 = (((v45 >> 16u) ^ v45) + v40);
						let v47 = (((v46 >> 16u) ^ v46) * 2246822507u);
						let v48 = (((v47 >> 13u) ^ v47) * 3266489909u);
						let v49 = ((v48 >> 16u) ^ v48);
						let v50 = (v49 + 2654435769u);
						let v51 = (((v50 >> 16u) ^ v50) * 2246822507u);
						let v52 = (((v51 >> 13u) ^ v51) * 3266489909u);
						let v53 = ((v52 >> 16u) ^ v52);
						let v54 = (((((f32((v53 & 1023u)) + (-511.5f)) * 0.001953125f) * 0.4f) + f32(i32(v38))) - v25);
						let v55 = (((((f32(((v53 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.4f) + f32(i32(v39))) - v26);
						let v56 = (((((f32(((v52 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.4f) + f32(i32(v40))) - v27);
						let v57 = ((v56 * v56) + ((v54 * v54) + (v55 * v55)));
						let v58 = (v57 < v35);
						let v59 = select(v36, v49, v58);
						let v60 = (v37 + 1u);
						if (v60 == 8u) {
							v34 = v59;
							break;
						}
						else {
							v31 = select(v35, v57, v58);
							v32 = v59;
							v33 = v60;
							continue;
						}
					}
					let v61 = rheologies_[v13 + 1u];
					let v62 = signature_[14u].x;
					let v63 = v62 + v6;
					bond_state_[v15 + 1u].w = ((v34 & 4294901760u) | 3u);
					bond_traits_[v63] = vec4u(1065353216u, 0u, bitcast<u32>(bitcast<f32>(v61.z)), 0u);
					v20 = 3u;
				}
				let v64 = signature_[13u].x;
				let v65 = v64 * 2u + v6;
				let v66 = density_state_[v65];
				let v67 = bitcast<f32>(signature_[9u].z);
				let v68 = rheologies_[v13 + 1u];
				v18 = ((select(0u, 8u, (bitcast<f32>(v66.x) == 0f)) | v20) | select(0u, 4u, ((v67 * (max(bitcast<f32>(v66.y), 0f) * v67)) >= bitcast<f32>(v68.w))));
				v19 = false;
			}
			var v69 = v18;
			if v19 {
				if (v16.w != 0u) {
					let v70 = 0u * 0x01010101u;
					bond_state_[v15] = vec4u(v70, v70, v70, v70);
					bond_state_[v15 + 1u] = vec4u(v70, v70, v70, v70);
				}
				v69 = 0u;
			}
			let v71 = signature_[14u].z;
			let v72 = v71 * 4u + v6;
			bond_flags_[v72] = v69;
		}
	}
}
