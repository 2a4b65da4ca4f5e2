@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(19) var<storage, read> point_: array<vec4u>;
@group(0) @binding(20) var<storage, read> restless_blocks_: array<u32>;
@group(0) @binding(21) var<storage, read_write> calm_: array<vec4u>;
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
			let v10 = v9 + v6;
			let v11 = calm_[v10];
			if (!(bitcast<f32>(v11.x) < 1f)) {
				let v12 = signature_[10u].x;
				let v13 = signature_[9u].z;
				let v14 = v13 + v6;
				let v15 = point_[v14];
				let v16 = (0.5f / (bitcast<f32>(signature_[1u].x) * 16f));
				let v17 = select(0.5f, min(max((bitcast<f32>(v15.z) * v16), (-1e+09f)), 1e+09f), (signature_[3u].x == 0u));
				let v18 = (floor(v17) + 0.5f);
				let v19 = (v17 - v18);
				let v20 = (0.5f - abs(v19));
				let v21 = min(max((bitcast<f32>(v15.y) * v16), (-1e+09f)), 1e+09f);
				let v22 = (floor(v21) + 0.5f);
				let v23 = (v21 - v22);
				let v24 = (0.5f - abs(v23));
				let v25 = min(max((bitcast<f32>(v15.x) * v16), (-1e+09f)), 1e+09f);
				let v26 = (floor(v25) + 0.5f);
				let v27 = (v25 - v26);
				let v28 = (0.5f - abs(v27));
				let v29 = u32(i32(floor(v26)));
				let v30 = (u32(i32(floor(v22))) * 2654435761u);
				let v31 = (u32(i32(floor(v18))) * 2246822507u);
				let v32 = (v31 + v29);
				let v33 = (v32 + v30);
				let v34 = (((v33 >> 16u) ^ v33) * 2246822507u);
				let v35 = (((v34 >> 13u) ^ v34) * 3266489909u);
				let v36 = ((v35 & 131071u) ^ (v35 >> 16u));
				let v37 = (v28 * 0f);
				let v38 = (v24 * 0f);
				let v39 = (v20 * 0f);
				let v40 = v12 * 4u + (v36 >> 5u);
				let v41 = restless_blocks_[v40];
				let v42 = max(v38, v39);
				let v43 = select(min((max(v37, v42) * 16f), 3e+38f), 3e+38f, (((1u << (v36 & 31u)) & v41) == 0u));
				let v44 = u32(i32(floor((v26 + select(1f, (-1f), (v27 < 0f))))));
				let v45 = (v31 + v44);
				let v46 = (v45 + v30);
				let v47 = (((v46 >> 16u) ^ v46) * 2246822507u);
				let v48 = (((v47 >> 13u) ^ v47) * 3266489909u);
				let v49 = ((v48 & 131071u) ^ (v48 >> 16u));
				let v50 = v12 * 4u + (v49 >> 5u);
				let v51 = restless_blocks_[v50];
				let v52 = select(min((max(v28, v42) * 16f), v43), v43, (((1u << (v49 & 31u)) & v51) == 0u));
				let v53 = (u32(i32(floor((v22 + select(1f, (-1f), (v23 < 0f)))))) * 2654435761u);
				let v54 = (v53 + v32);
				let v55 = (((v54 >> 16u) ^ v54) * 2246822507u);
				let v56 = (((v55 >> 13u) ^ v55) * 3266489909u);
				let v57 = ((v56 & 131071u) ^ (v56 >> 16u));
				let v58 = v12 * 4u + (v57 >> 5u);
				let v59 = restless_blocks_[v58];
				let v60 = max(v24, v39);
				let v61 = select(min((max(v37, v60) * 16f), v52), v52, (((1u << (v57 & 31u)) & v59) == 0u));
				let v62 = (v45 + v53);
				let v63 = (((v62 >> 16u) ^ v62) * 2246822507u);
				let v64 = (((v63 >> 13u) ^ v63) * 3266489909u);
				let v65 = ((v64 & 131071u) ^ (v64 >> 16u));
				let v66 = v12 * 4u + (v65 >> 5u);
				let v67 = restless_blocks_[v66];
				let v68 = select(min((max(v28, v60) * 16f), v61), v61, (((1u << (v65 & 31u)) & v67) == 0u));
				let v69 = (u32(i32(floor((v18 + select(1f, (-1f), (v19 < 0f)))))) * 2246822507u);
				let v70 = (v69 + v29);
				let v71 = (v70 + v30);
				let v72 = (((v71 >> 16u) ^ v71) * 2246822507u);
				let v73 = (((v72 >> 13u) ^ v72) * 3266489909u);
				let v74 = ((v73 & 131071u) ^ (v73 >> 16u));
				let v75 = v12 * 4u + (v74 >> 5u);
				let v76 = restless_blocks_[v75];
				let v77 = max(v38, v20);
				let v78 = select(min((max(v37, v77) * 16f), v68), v68, (((1u << (v74 & 31u)) & v76) == 0u));
				let v79 = (v69 + v44);
				let v80 = (v79 + v30);
				let v81 = (((v80 >> 16u) ^ v80) * 2246822507u);
				let v82 = (((v81 >> 13u) ^ v81) * 3266489909u);
				let v83 = ((v82 & 131071u) ^ (v82 >> 16u));
				let v84 = v12 * 4u + (v83 >> 5u);
				let v85 = restless_blocks_[v84];
				let v86 = select(min((max(v28, v77) * 16f), v78), v78, (((1u << (v83 & 31u)) & v85) == 0u));
				let v87 = (v70 + v53);
				let v88 = (((v87 >> 16u) ^ v87) * 2246822507u);
				let v89 = (((v88 >> 13u) ^ v88) * 3266489909u);
				let v90 = ((v89 & 131071u) ^ (v89 >> 16u));
				let v91 = v12 * 4u + (v90 >> 5u);
				let v92 = restless_blocks_[v91];
				let v93 = max(v24, v20);
				let v94 = select(min((max(v37, v93) * 16f), v86), v86, (((1u << (v90 & 31u)) & v92) == 0u));
				let v95 = (v79 + v53);
				let v96 = (((v95 >> 16u) ^ v95) * 2246822507u);
				let v97 = (((v96 >> 13u) ^ v96) * 3266489909u);
				let v98 = ((v97 & 131071u) ^ (v97 >> 16u));
				let v99 = v12 * 4u + (v98 >> 5u);
				let v100 = restless_blocks_[v99];
				let v101 = select(min((max(v28, v93) * 16f), v94), v94, (((1u << (v98 & 31u)) & v100) == 0u));
				if (v101 == 0f) {
					let v102 = calm_[v10];
					calm_[v10].z = bitcast<u32>(bitcast<f32>(v102.y));
				}
				var v103 = 0u;
				if (!(v101 < 5f)) {
					var v104 = 1u;
					if (!(v101 < 3e+38f)) {
						v104 = signature_[11u].x;
					}
					v103 = v104;
				}
				let v105 = calm_[v10];
				calm_[v10].w = (v105.w | v103);
			}
		}
	}
}
