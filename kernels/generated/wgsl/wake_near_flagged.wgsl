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
			let v9 = signature_[10u].x;
			let v10 = signature_[9u].z;
			let v11 = v10 + v6;
			let v12 = point_[v11];
			let v13 = (0.5f / (bitcast<f32>(signature_[1u].x) * 16f));
			let v14 = select(0.5f, min(max((bitcast<f32>(v12.z) * v13), (-1e+09f)), 1e+09f), (signature_[3u].x == 0u));
			let v15 = (floor(v14) + 0.5f);
			let v16 = (v14 - v15);
			let v17 = (0.5f - abs(v16));
			let v18 = min(max((bitcast<f32>(v12.y) * v13), (-1e+09f)), 1e+09f);
			let v19 = (floor(v18) + 0.5f);
			let v20 = (v18 - v19);
			let v21 = (0.5f - abs(v20));
			let v22 = min(max((bitcast<f32>(v12.x) * v13), (-1e+09f)), 1e+09f);
			let v23 = (floor(v22) + 0.5f);
			let v24 = (v22 - v23);
			let v25 = (0.5f - abs(v24));
			let v26 = u32(i32(floor(v23)));
			let v27 = (u32(i32(floor(v19))) * 2654435761u);
			let v28 = (u32(i32(floor(v15))) * 2246822507u);
			let v29 = (v28 + v26);
			let v30 = (v29 + v27);
			let v31 = (((v30 >> 16u) ^ v30) * 2246822507u);
			let v32 = (((v31 >> 13u) ^ v31) * 3266489909u);
			let v33 = ((v32 & 131071u) ^ (v32 >> 16u));
			let v34 = (v25 * 0f);
			let v35 = (v21 * 0f);
			let v36 = (v17 * 0f);
			let v37 = v9 * 4u + (v33 >> 5u);
			let v38 = restless_blocks_[v37];
			let v39 = max(v35, v36);
			let v40 = select(min((max(v34, v39) * 16f), 3e+38f), 3e+38f, (((1u << (v33 & 31u)) & v38) == 0u));
			let v41 = u32(i32(floor((v23 + select(1f, (-1f), (v24 < 0f))))));
			let v42 = (v28 + v41);
			let v43 = (v42 + v27);
			let v44 = (((v43 >> 16u) ^ v43) * 2246822507u);
			let v45 = (((v44 >> 13u) ^ v44) * 3266489909u);
			let v46 = ((v45 & 131071u) ^ (v45 >> 16u));
			let v47 = v9 * 4u + (v46 >> 5u);
			let v48 = restless_blocks_[v47];
			let v49 = select(min((max(v25, v39) * 16f), v40), v40, (((1u << (v46 & 31u)) & v48) == 0u));
			let v50 = (u32(i32(floor((v19 + select(1f, (-1f), (v20 < 0f)))))) * 2654435761u);
			let v51 = (v50 + v29);
			let v52 = (((v51 >> 16u) ^ v51) * 2246822507u);
			let v53 = (((v52 >> 13u) ^ v52) * 3266489909u);
			let v54 = ((v53 & 131071u) ^ (v53 >> 16u));
			let v55 = v9 * 4u + (v54 >> 5u);
			let v56 = restless_blocks_[v55];
			let v57 = max(v21, v36);
			let v58 = select(min((max(v34, v57) * 16f), v49), v49, (((1u << (v54 & 31u)) & v56) == 0u));
			let v59 = (v42 + v50);
			let v60 = (((v59 >> 16u) ^ v59) * 2246822507u);
			let v61 = (((v60 >> 13u) ^ v60) * 3266489909u);
			let v62 = ((v61 & 131071u) ^ (v61 >> 16u));
			let v63 = v9 * 4u + (v62 >> 5u);
			let v64 = restless_blocks_[v63];
			let v65 = select(min((max(v25, v57) * 16f), v58), v58, (((1u << (v62 & 31u)) & v64) == 0u));
			let v66 = (u32(i32(floor((v15 + select(1f, (-1f), (v16 < 0f)))))) * 2246822507u);
			let v67 = (v66 + v26);
			let v68 = (v67 + v27);
			let v69 = (((v68 >> 16u) ^ v68) * 2246822507u);
			let v70 = (((v69 >> 13u) ^ v69) * 3266489909u);
			let v71 = ((v70 & 131071u) ^ (v70 >> 16u));
			let v72 = v9 * 4u + (v71 >> 5u);
			let v73 = restless_blocks_[v72];
			let v74 = max(v35, v17);
			let v75 = select(min((max(v34, v74) * 16f), v65), v65, (((1u << (v71 & 31u)) & v73) == 0u));
			let v76 = (v66 + v41);
			let v77 = (v76 + v27);
			let v78 = (((v77 >> 16u) ^ v77) * 2246822507u);
			let v79 = (((v78 >> 13u) ^ v78) * 3266489909u);
			let v80 = ((v79 & 131071u) ^ (v79 >> 16u));
			let v81 = v9 * 4u + (v80 >> 5u);
			let v82 = restless_blocks_[v81];
			let v83 = select(min((max(v25, v74) * 16f), v75), v75, (((1u << (v80 & 31u)) & v82) == 0u));
			let v84 = (v67 + v50);
			let v85 = (((v84 >> 16u) ^ v84) * 2246822507u);
			let v86 = (((v85 >> 13u) ^ v85) * 3266489909u);
			let v87 = ((v86 & 131071u) ^ (v86 >> 16u));
			let v88 = v9 * 4u + (v87 >> 5u);
			let v89 = restless_blocks_[v88];
			let v90 = max(v21, v17);
			let v91 = select(min((max(v34, v90) * 16f), v83), v83, (((1u << (v87 & 31u)) & v89) == 0u));
			let v92 = (v76 + v50);
			let v93 = (((v92 >> 16u) ^ v92) * 2246822507u);
			let v94 = (((v93 >> 13u) ^ v93) * 3266489909u);
			let v95 = ((v94 & 131071u) ^ (v94 >> 16u));
			let v96 = v9 * 4u + (v95 >> 5u);
			let v97 = restless_blocks_[v96];
			if (select(min((max(v25, v90) * 16f), v91), v91, (((1u << (v95 & 31u)) & v97) == 0u)) < 2.2f) {
				let v98 = signature_[10u].z;
				let v99 = v98 + v6;
				calm_[v99].x = 0u;
			}
		}
	}
}
