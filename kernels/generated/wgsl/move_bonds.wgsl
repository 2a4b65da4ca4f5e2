@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(3) var<storage, read> destination_: array<u32>;
@group(0) @binding(4) var<storage, read_write> bonds_: array<vec4u>;
@group(0) @binding(5) var<storage, read> from_: array<vec4u>;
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
		var v9 = 4294967295u;
		if (v6 < v8.x) {
			let v10 = signature_[1u].z;
			let v11 = v10 * 4u + v6;
			let v12 = destination_[v11];
			v9 = v12;
		}
		if (v9 != 4294967295u) {
			let v13 = signature_[2u].z;
			let v14 = (signature_[3u].z == 0u);
			let v15 = v13 + u32(i32((select(v6, (v6 * 24u), v14) << 4u)) >> 4u);
			let v16 = (signature_[1u].x << 2u);
			let v17 = select(v16, 4u, v14);
			let v18 = signature_[1u].z;
			let v19 = signature_[2u].x;
			let v20 = (signature_[3u].w == 0u);
			let v21 = v19 + u32(i32((select(v9, (v9 * 24u), v20) << 4u)) >> 4u);
			let v22 = select(v16, 4u, v20);
			var v23 = 0u;
			loop {
				let v24 = v23;
				let v25 = ((v24 >> 3u) * 6u);
				let v26 = (v25 + 4u);
				let v27 = (v25 + 2u);
				let v28 = v15 + u32(i32((v25 * v17)) >> 2u);
				let v29 = from_[v28];
				let v30 = v15 + u32(i32((v27 * v17)) >> 2u);
				let v31 = from_[v30];
				let v32 = bitcast<f32>(v31.x);
				let v33 = bitcast<f32>(v31.y);
				let v34 = bitcast<f32>(v31.z);
				let v35 = bitcast<f32>(v31.w);
				let v36 = v15 + u32(i32((v26 * v17)) >> 2u);
				let v37 = from_[v36];
				let v38 = bitcast<f32>(v37.x);
				let v39 = bitcast<f32>(v37.y);
				let v40 = bitcast<f32>(v37.z);
				let v41 = bitcast<f32>(v37.w);
				let v42 = (v25 | 1u);
				let v43 = v15 + u32(i32((v42 * v17)) >> 2u);
				let v44 = from_[v43];
				let v45 = (v25 + 3u);
				let v46 = v15 + u32(i32((v45 * v17)) >> 2u);
				let v47 = from_[v46];
				let v48 = bitcast<f32>(v47.x);
				let v49 = bitcast<f32>(v47.y);
				let v50 = bitcast<f32>(v47.z);
				let v51 = bitcast<f32>(v47.w);
				let v52 = (v25 + 5u);
				let v53 = v15 + u32(i32((v52 * v17)) >> 2u);
				let v54 = from_[v53];
				let v55 = bitcast<f32>(v54.x);
				let v56 = bitcast<f32>(v54.y);
				let v57 = bitcast<f32>(v54.z);
				let v58 = bitcast<f32>(v54.w);
				var v59 = 4294967295u;
				if (v29.x < v8.x) {
					let v60 = v18 * 4u + v29.x;
					let v61 = destination_[v60];
					v59 = v61;
				}
				let v62 = (v59 == 4294967295u);
				let v63 = select(v59, v9, v62);
				let v64 = select(v32, 0f, v62);
				var v65 = 4294967295u;
				if (v29.y < v8.x) {
					let v66 = v18 * 4u + v29.y;
					let v67 = destination_[v66];
					v65 = v67;
				}
				let v68 = (v65 == 4294967295u);
				let v69 = select(v65, v9, v68);
				let v70 = select(v33, 0f, v68);
				var v71 = 4294967295u;
				if (v29.z < v8.x) {
					let v72 = v18 * 4u + v29.z;
					let v73 = destination_[v72];
					v71 = v73;
				}
				let v74 = (v71 == 4294967295u);
				let v75 = select(v71, v9, v74);
				let v76 = select(v34, 0f, v74);
				var v77 = 4294967295u;
				if (v29.w < v8.x) {
					let v78 = v18 * 4u + v29.w;
					let v79 = destination_[v78];
					v77 = v79;
				}
				let v80 = (v77 == 4294967295u);
				let v81 = select(v77, v9, v80);
				let v82 = select(v35, 0f, v80);
				var v83 = 4294967295u;
				if (v44.x < v8.x) {
					let v84 = v18 * 4u + v44.x;
					let v85 = destination_[v84];
					v83 = v85;
				}
				let v86 = (v83 == 4294967295u);
				let v87 = select(v83, v9, v86);
				let v88 = select(v48, 0f, v86);
				var v89 = 4294967295u;
				if (v44.y < v8.x) {
					let v90 = v18 * 4u + v44.y;
					let v91 = destination_[v90];
					v89 = v91;
				}
				let v92 = (v89 == 4294967295u);
				let v93 = select(v89, v9, v92);
				let v94 = select(v49, 0f, v92);
				var v95 = 4294967295u;
				if (v44.z < v8.x) {
					let v96 = v18 * 4u + v44.z;
					let v97 = destination_[v96];
					v95 = v97;
				}
				let v98 = (v95 == 4294967295u);
				let v99 = select(v95, v9, v98);
				let v100 = select(v50, 0f, v98);
				var v101 = 4294967295u;
				if (v44.w < v8.x) {
					let v102 = v18 * 4u + v44.w;
					let v103 = destination_[v102];
					v101 = v103;
				}
				let v104 = (v101 == 4294967295u);
				let v105 = v21 + u32(i32((v25 * v22)) >> 2u);
				let v106 = v21 + u32(i32((v42 * v22)) >> 2u);
				bonds_[v105] = vec4u(v63, v69, v75, v81);
				let v107 = v21 + u32(i32((v27 * v22)) >> 2u);
				bonds_[v106] = vec4u(v87, v93, v99, select(v101, v9, v104));
				let v108 = v21 + u32(i32((v45 * v22)) >> 2u);
				bonds_[v107] = vec4u(bitcast<u32>(v64), bitcast<u32>(v70), bitcast<u32>(v76), bitcast<u32>(v82));
				let v109 = v21 + u32(i32((v26 * v22)) >> 2u);
				bonds_[v108] = vec4u(bitcast<u32>(v88), bitcast<u32>(v94), bitcast<u32>(v100), bitcast<u32>(select(v51, 0f, v104)));
				let v110 = v21 + u32(i32((v52 * v22)) >> 2u);
				bonds_[v109] = vec4u(bitcast<u32>(v38), bitcast<u32>(v39), bitcast<u32>(v40), bitcast<u32>(v41));
				bonds_[v110] = vec4u(bitcast<u32>(v55), bitcast<u32>(v56), bitcast<u32>(v57), bitcast<u32>(v58));
				if (v24 >= 24u) {
					break;
				}
				else {
					v23 = (v24 + 8u);
					continue;
				}
			}
		}
	}
}
